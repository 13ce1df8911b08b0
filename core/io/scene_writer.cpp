#include <fmt/format.h>

#include <cmath>

#include "core/io/display_json.h"
#include "core/io/json_text.h"
#include "core/io/scene_file.h"
#include "core/scene/parameters.h"
#include "core/text/numbers.h"

// Laid out by hand, a section or a step to a line, so that a saved file is pleasant to edit.

namespace sixspaces {
namespace {

using Entries = std::vector<std::string>;

std::string valueText(const Value& value) {
    if (const auto* number = std::get_if<double>(&value))
        return std::isinf(*number) ? "\"inf\"" : exactText(*number);
    if (const auto* vector = std::get_if<Vec3>(&value)) return jsonList(*vector);
    if (const auto* matrix = std::get_if<Mat4>(&value)) return jsonRows(*matrix);
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    return jsonText(std::get<std::string>(value));
}

Entries entriesOf(const Scene& scene, const std::vector<Parameter>& parameters) {
    Entries entries;
    for (const Parameter& parameter : parameters) {
        const Value value = parameter.get(scene);
        const bool goesWithoutSaying =
            value == Value(false) || value == Value(std::string()) || parameter.key == "camera.type";
        if (goesWithoutSaying || parameter.derived || parameter.isAutomaticIn(scene)) continue;
        entries.push_back(fmt::format("\"{}\": {}", parameter.name(), valueText(value)));
    }
    return entries;
}

std::string braced(const Entries& entries) {
    return fmt::format("{{{}}}", fmt::join(entries, ", "));
}

template <typename Item>
std::string listOf(const char* key, std::size_t count, std::size_t perLine, const Item& item) {
    std::string text = fmt::format("\"{}\": [", key);
    for (std::size_t index = 0; index < count; ++index) {
        if (index > 0) text += index % perLine == 0 ? ",\n       " : ", ";
        text += item(index);
    }
    return text += ']';
}

void addMesh(Entries& lines, const Mesh& mesh) {
    const auto indices = [](const auto& list) { return fmt::format("[{}]", fmt::join(list, ", ")); };
    lines.push_back(listOf("vertices", mesh.vertices().size(), 3,
                           [&](std::size_t at) { return jsonList(mesh.vertices()[at]); }));
    if (mesh.faceCount() > 0) {
        lines.push_back(
            listOf("faces", mesh.faceCount(), 5, [&](std::size_t at) { return indices(mesh.face(at)); }));
    }
    if (!mesh.segments().empty()) {
        lines.push_back(listOf("lines", mesh.segments().size(), 8,
                               [&](std::size_t at) { return indices(mesh.segments()[at]); }));
    }
}

std::string objectText(const Scene& scene, std::size_t index, const WrittenPath& writtenPath) {
    const Object& object = scene.objects[index];
    Entries first = entriesOf(scene, objectParameters(scene, index));
    Entries lines(1);
    const auto* file = std::get_if<ModelFile>(&object.source);
    if (const auto* shape = std::get_if<Shape>(&object.source)) {
        first.insert(first.begin() + 1, "\"shape\": " + jsonText(shape->kind->key));
    } else if (file != nullptr) {
        first.insert(first.begin() + 1, "\"file\": " + jsonText(writtenPath(file->path)));
    } else {
        addMesh(lines, *object.mesh);
    }
    lines.front() = fmt::format("{}", fmt::join(first, ", "));
    if (!object.transform.empty()) {
        lines.insert(lines.begin() + 1, listOf("transform", object.transform.size(), 3, [&](std::size_t step) {
                         return braced(entriesOf(scene, stepParameters(scene, index, step)));
                     }));
    }
    return fmt::format("    {{{}}}", fmt::join(lines, ",\n     "));
}

} // namespace

std::string writeScene(const SceneFile& file, const WrittenPath& writtenPath) {
    const Scene& scene = file.scene;
    const auto section = [&](const char* name) { return entriesOf(scene, sectionParameters(scene, name)); };
    Entries lines{fmt::format("\"version\": {}", sceneFormatVersion)};
    lines.push_back("\"convention\": " + (scene.conventionKey == "custom" ? braced(section("convention"))
                                                                          : jsonText(scene.conventionKey)));

    Entries objects;
    for (std::size_t index = 0; index < scene.objects.size(); ++index)
        objects.push_back(objectText(scene, index, writtenPath));
    if (!objects.empty()) lines.push_back(fmt::format("\"objects\": [\n{}\n  ]", fmt::join(objects, ",\n")));

    const auto addSection = [&](const char* name, const Entries& entries) {
        if (!entries.empty()) lines.push_back(fmt::format("\"{}\": {}", name, braced(entries)));
    };
    for (const char* name : {"camera", "projection", "viewport", "framebuffer"}) addSection(name, section(name));
    if (scene.raster != RasterState{}) addSection("raster", section("raster"));
    addSection("display", displayEntries(file.display, scene));
    return fmt::format("{{\n  {}\n}}\n", fmt::join(lines, ",\n  "));
}

} // namespace sixspaces
