#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "core/io/json_text.h"
#include "core/io/scene_json.h"
#include "core/scene/differences.h"
#include "core/scene/parameters.h"
#include "core/scene/settings.h"
#include "core/text/numbers.h"

// Laid out by hand, a section or a step to a line, so that a saved file is pleasant to edit.

namespace sixspaces {
namespace {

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

std::string objectText(const Scene& scene, std::size_t index, const Scene& before, const WrittenPath& writtenPath) {
    const Object& object = scene.objects[index];
    Entries first = entriesOf(scene, objectParameters(scene, index));
    Entries lines(1);
    const auto* file = std::get_if<ModelFile>(&object.source);
    if (const auto* shape = std::get_if<Shape>(&object.source)) {
        first.insert(first.begin() + 1, "\"shape\": " + jsonText(shape->kind->key));
    } else if (file != nullptr) {
        first.insert(first.begin() + 1, "\"file\": " + jsonText(writtenPath(file->path)));
    } else if (const auto same = std::ranges::find(before.objects, object.mesh, &Object::mesh);
               same != before.objects.end()) {
        first.insert(first.begin() + 1, "\"mesh_of\": " + jsonText(same->name));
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

/// Every section but the objects, with its value.
std::vector<std::pair<std::string, std::string>> settingSections(const Scene& scene) {
    std::vector<std::pair<std::string, std::string>> sections;
    for (const std::string& name : sectionKeys()) {
        if (name == "objects") continue;
        const bool isNamed = name == "convention" && scene.conventionKey != "custom";
        const bool isUsual = name == "raster" && scene.raster == RasterState{};
        sections.emplace_back(name, isNamed   ? jsonText(scene.conventionKey)
                                    : isUsual ? "{}"
                                              : braced(entriesOf(scene, sectionParameters(scene, name))));
    }
    return sections;
}

std::string objectsEntry(const Scene& scene, const Scene& before, const WrittenPath& writtenPath) {
    Entries objects;
    for (std::size_t index = 0; index < scene.objects.size(); ++index)
        objects.push_back(objectText(scene, index, before, writtenPath));
    return fmt::format("\"objects\": [\n{}\n  ]", fmt::join(objects, ",\n"));
}

/// Whether setting keys is enough to turn the one into the other.
bool isSameButForValues(const Object& a, const Object& b) {
    return a.name == b.name && a.source == b.source && a.mesh == b.mesh &&
           std::ranges::equal(a.transform, b.transform, {}, &TransformStep::kind, &TransformStep::kind);
}

} // namespace

std::string braced(const Entries& entries) {
    return fmt::format("{{{}}}", fmt::join(entries, ", "));
}

Entries sectionEntries(const Scene& scene, const WrittenPath& writtenPath) {
    Entries entries;
    for (const auto& [name, value] : settingSections(scene)) {
        if (value != "{}") entries.push_back(fmt::format("\"{}\": {}", name, value));
    }
    if (!scene.objects.empty()) entries.insert(entries.begin() + 1, objectsEntry(scene, {}, writtenPath));
    return entries;
}

Entries changeEntries(const Scene& before, const Scene& after, const WrittenPath& writtenPath) {
    Entries entries;
    const auto earlier = settingSections(before);
    for (const auto& section : settingSections(after)) {
        if (std::ranges::count(earlier, section) == 0)
            entries.push_back(fmt::format("\"{}\": {}", section.first, section.second));
    }
    if (!std::ranges::equal(before.objects, after.objects, isSameButForValues)) {
        entries.push_back(objectsEntry(after, before, writtenPath));
    } else if (before.objects != after.objects) {
        std::vector<std::string> assignments;
        for (const Difference& change : differences(before, after)) {
            if (change.parameter.key.starts_with("objects."))
                assignments.push_back(change.parameter.key + "=" + typedText(change.after));
        }
        entries.push_back("\"set\": " + assignmentsText(assignments));
    }
    return entries;
}

std::string assignmentsText(const std::vector<std::string>& assignments) {
    Entries entries;
    for (const std::string& assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        entries.push_back(jsonText(assignment.substr(0, equals)) + ": " + jsonText(assignment.substr(equals + 1)));
    }
    return braced(entries);
}

} // namespace sixspaces
