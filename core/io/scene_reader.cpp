#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/io/json_text.h"
#include "core/io/scene_json.h"
#include "core/scene/limits.h"
#include "core/scene/settings.h"
#include "core/scene/validation.h"
#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

Value valueFrom(const Json& json, const Setting& setting) {
    switch (setting.kind()) {
    case ValueKind::Number: return json.is_string() ? setting.parse(asText(json)) : asNumber(json);
    case ValueKind::Vector: return Vec3(asNumbers(json, 3).data());
    case ValueKind::Matrix: return asMatrix(json);
    case ValueKind::Flag: return asFlag(json);
    case ValueKind::Text: break;
    }
    return asText(json);
}

void assign(Scene& scene, const Setting& setting, const Json& json) {
    atPlace(setting.key(), [&] { setting.set(scene, valueFrom(json, setting)); });
}

/// Sets each parameter that the JSON object has a value for, and refuses keys that are none of them or `others`.
void assignAll(Scene& scene, const std::string& place, const Json& json, const std::vector<Parameter>& parameters,
               std::vector<std::string> others = {}) {
    for (const Parameter& parameter : parameters) others.push_back(parameter.name());
    atPlace(place, [&] { allowOnlyKeys(json, others); });
    for (const Parameter& parameter : parameters) {
        if (json.contains(parameter.name())) assign(scene, {parameter}, json[parameter.name()]);
    }
}

/// A section's type, which may go without saying where only one type has the keys given.
std::optional<Json> typeIn(const std::string& section, const Json& json) {
    if (section != "camera" && section != "projection") return std::nullopt;
    if (json.contains("type")) return json["type"];
    if (json.contains("matrix")) return "matrix";
    const auto hasAny = [&](const std::vector<std::string>& keys) {
        return section == "camera" &&
               std::ranges::any_of(keys, [&](const std::string& key) { return json.contains(key); });
    };
    if (hasAny({"position", "yaw", "pitch", "roll"})) return "pose";
    if (hasAny({"distance", "azimuth", "elevation"})) return "orbit";
    return std::nullopt;
}

void readSection(Scene& scene, const std::string& section, const Json& json) {
    atPlace(section, [&] { asObject(json); });
    if (const auto type = typeIn(section, json)) assign(scene, findSetting(scene, section + ".type"), *type);
    // A key that belongs to another type gets a better message than "unknown".
    for (const Parameter& parameter : sceneParameters()) {
        if (parameter.key == section + "." + parameter.name() && json.contains(parameter.name()))
            findSetting(scene, parameter.key);
    }
    std::vector<Parameter> parameters = sectionParameters(scene, section);
    std::erase_if(parameters, [](const Parameter& parameter) { return parameter.derived; });
    assignAll(scene, section, json, parameters);
}

void readProjection(Scene& scene, const Json& json) {
    readSection(scene, "projection", json);
    std::vector<std::string> missing;
    for (const Parameter& parameter : sectionParameters(scene, "projection")) {
        const bool hasNoDefault =
            parameter.kind == ValueKind::Matrix ||
            (parameter.unit == Unit::Length && parameter.name() != "near" && parameter.name() != "far");
        if (hasNoDefault && !json.contains(parameter.name())) missing.push_back(parameter.name());
    }
    if (!missing.empty()) {
        throw InputError("projection",
                         fmt::format("type {} also needs {}", keyOf(scene.projection.type), listed(missing)));
    }
}

std::vector<Index> readPath(const Json& json, std::size_t fewest, std::size_t vertexCount) {
    if (asList(json).size() < fewest) throw InputError(fmt::format("this needs at least {} vertices", fewest));
    std::vector<Index> path;
    path.reserve(json.size());
    for (const Json& item : json) {
        const std::size_t index = asIndex(item);
        if (index >= vertexCount) {
            throw InputError(
                fmt::format("there is no vertex {}: the object has {}, counted from 0", index, vertexCount));
        }
        path.push_back(static_cast<Index>(index));
    }
    return path;
}

/// Calls `read` with each item of the list under `key`, naming the item in any complaint.
template <typename Read>
void forEachItem(const Json& object, const std::string& place, const char* key, const Read& read) {
    if (!object.contains(key)) return;
    const Json& list = object[key];
    atPlace(place + "." + key, [&] { asList(list); });
    std::size_t index = 0;
    try {
        for (; index < list.size(); ++index) read(list[index]);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}.{}.{}", place, key, index), error.what());
    }
}

SharedMesh readInlineMesh(const Json& json, const std::string& place) {
    MeshData data;
    forEachItem(json, place, "vertices",
                [&](const Json& item) { data.vertices.emplace_back(asNumbers(item, 3).data()); });
    forEachItem(json, place, "faces",
                [&](const Json& item) { data.addFace(readPath(item, 3, data.vertices.size())); });
    forEachItem(json, place, "lines",
                [&](const Json& item) { data.addLine(readPath(item, 2, data.vertices.size())); });
    return atPlace(place, [&] { return std::make_shared<const Mesh>(std::move(data)); });
}

void readSteps(Scene& scene, const std::string& place, const Json& json) {
    const std::size_t object = scene.objects.size() - 1;
    std::vector<TransformStep>& steps = scene.objects.back().transform;
    forEachItem(json, place, "transform", [&](const Json& item) {
        if (steps.size() == limits::stepsPerObject) {
            throw InputError(fmt::format("an object may have at most {} steps", limits::stepsPerObject));
        }
        allowOnlyKeys(item, {"translate", "rotate", "axis", "scale", "matrix"});
        std::vector<StepKind> kinds;
        for (const StepKind kind : {StepKind::Translate, StepKind::Rotate, StepKind::Scale, StepKind::Matrix}) {
            if (item.contains(keyOf(kind))) kinds.push_back(kind);
        }
        if (kinds.size() != 1)
            throw InputError("a step is one of translate, rotate, scale or matrix; each needs its own { }");
        if (item.contains("rotate") != item.contains("axis"))
            throw InputError("rotate and axis must be given together");
        steps.push_back(TransformStep::neutral(kinds.front()));
    });
    for (std::size_t step = 0; step < steps.size(); ++step) {
        Json item = json["transform"][step];
        if (item.contains("scale") && item["scale"].is_primitive()) item["scale"] = Json(3, Json(item["scale"]));
        assignAll(scene, fmt::format("{}.transform.{}", place, step), item, stepParameters(scene, object, step));
    }
}

void readObject(Scene& scene, const Json& json, const Scene& before, const LoadModel& loadModel) {
    const std::string place = fmt::format("objects.{}", scene.objects.size());
    atPlace(place, [&] {
        allowOnlyKeys(json, {"name", "shape", "size", "divisions", "file", "vertices", "faces", "lines", "mesh_of",
                             "transform", "parent", "colour", "hidden"});
        if (json.count("shape") + json.count("file") + json.count("vertices") + json.count("mesh_of") != 1) {
            throw InputError("an object needs exactly one of shape, file and vertices");
        }
    });
    Object& object = scene.objects.emplace_back();
    std::vector<std::string> ownKeys{"transform"};
    if (json.contains("shape")) {
        object.source = atPlace(place + ".shape", [&] { return shapeNamed(asText(json["shape"])); });
        ownKeys.emplace_back("shape");
    } else if (json.contains("file")) {
        object.source = ModelFile{atPlace(place + ".file", [&] { return asText(json["file"]); })};
        if (!loadModel) throw InputError(place + ".file", "model files cannot be loaded here");
        atPlace(place + ".file", [&] { loadModel(object); });
        ownKeys.emplace_back("file");
    } else if (json.contains("mesh_of")) {
        object.mesh = atPlace(place + ".mesh_of",
                              [&] { return before.objects[before.indexOf(asText(json["mesh_of"]))].mesh; });
        ownKeys.emplace_back("mesh_of");
    } else {
        object.mesh = readInlineMesh(json, place);
        ownKeys.insert(ownKeys.end(), {"vertices", "faces", "lines"});
    }
    assignAll(scene, place, json, objectParameters(scene, scene.objects.size() - 1), ownKeys);
    if (!object.mesh) object.mesh = meshOf(std::get<Shape>(object.source));
    readSteps(scene, place, json);
}

void readObjects(Scene& scene, const Json& json, const Scene& before, const LoadModel& loadModel) {
    if (atPlace("objects", [&] { return asList(json).size(); }) > limits::objects) {
        throw InputError("objects", fmt::format("a scene may have at most {} objects", limits::objects));
    }
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    for (const Json& item : json) {
        readObject(scene, item, before, loadModel);
        vertices += scene.objects.back().mesh->vertices().size();
        triangles += scene.objects.back().mesh->triangleCount();
        atPlace("objects", [&] { checkGeometrySize(vertices, triangles); });
    }
    std::set<std::string> names;
    for (const Object& object : scene.objects) names.insert(object.name);
    for (std::size_t index = 0, number = 0; index < json.size(); ++index) {
        if (json[index].contains("name")) continue;
        std::string& name = scene.objects[index].name;
        for (number = std::max(number, index); !names.insert(name).second; ++number)
            name = fmt::format("object {}", number);
    }
}

} // namespace

const std::vector<std::string>& sectionKeys() {
    static const std::vector<std::string> keys{"convention", "objects",     "camera", "projection",
                                               "viewport",   "framebuffer", "raster"};
    return keys;
}

Scene readSections(Scene scene, const Json& json, const LoadModel& loadModel) {
    Scene fresh; // whatever a section leaves out is at its default
    if (!json.contains("convention")) {
        fresh.convention = scene.convention;
        fresh.conventionKey = scene.conventionKey;
    } else if (json["convention"].is_object()) {
        readSection(fresh, "convention", json["convention"]);
    } else {
        assign(fresh, findSetting(fresh, "convention"), json["convention"]);
    }
    const auto replace = [&](const std::string& section, auto member) {
        if (!json.contains(section)) {
            fresh.*member = scene.*member;
        } else if (section == "projection") {
            readProjection(fresh, json[section]);
        } else {
            readSection(fresh, section, json[section]);
        }
    };
    replace("camera", &Scene::camera);
    replace("projection", &Scene::projection);
    replace("viewport", &Scene::viewport);
    replace("framebuffer", &Scene::framebuffer);
    replace("raster", &Scene::raster);
    validate(fresh); // before any model takes time to load
    if (json.contains("objects")) {
        readObjects(fresh, json["objects"], scene, loadModel);
    } else {
        fresh.objects = std::move(scene.objects);
    }
    validate(fresh);
    return fresh;
}

std::vector<std::string> readAssignments(const Json& json) {
    std::vector<std::string> assignments;
    for (const auto& item : asObject(json).items()) {
        const Json& value = item.value();
        const std::string text = atPlace(item.key(), [&] {
            if (value.is_string()) return asText(value);
            if (value.is_boolean()) return typedText(asFlag(value));
            if (!value.is_array()) return typedText(asNumber(value));
            return typedText(value.size() == 4 ? Value(asMatrix(value)) : Value(Vec3(asNumbers(value, 3).data())));
        });
        assignments.push_back(item.key() + "=" + text);
    }
    return assignments;
}

} // namespace sixspaces
