#include "core/scene/differences.h"

#include <algorithm>
#include <map>

namespace sixspaces {
namespace {

std::vector<Parameter> parametersOf(const Scene& scene) {
    std::vector<Parameter> all;
    for (const Parameter& parameter : sceneParameters()) {
        if (parameter.appliesTo(scene) && !parameter.derived) all.push_back(parameter);
    }
    for (std::size_t object = 0; object < scene.objects.size(); ++object) {
        std::ranges::move(objectParameters(scene, object), std::back_inserter(all));
        for (std::size_t step = 0; step < scene.objects[object].transform.size(); ++step)
            std::ranges::move(stepParameters(scene, object, step), std::back_inserter(all));
    }
    return all;
}

Value valueIn(const Parameter& parameter, const Scene& scene) {
    return parameter.isAutomaticIn(scene) ? Value(std::string(automatic)) : parameter.get(scene);
}

} // namespace

std::vector<Difference> differences(const Scene& before, const Scene& after) {
    std::map<std::string, Value> earlier;
    for (const Parameter& parameter : parametersOf(before)) earlier[parameter.key] = valueIn(parameter, before);
    std::vector<Difference> found;
    for (const Parameter& parameter : parametersOf(after)) {
        const auto was = earlier.find(parameter.key);
        const Value value = valueIn(parameter, after);
        if (was != earlier.end() && was->second != value) found.push_back({parameter, was->second, value});
    }
    return found;
}

} // namespace sixspaces
