#include "core/lesson/controls.h"

#include "core/lesson/lesson.h"
#include "core/scene/differences.h"
#include "core/scene/settings.h"

namespace sixspaces {

std::vector<std::pair<std::string, std::string>> sliderKeys(const Scene& scene, std::size_t object) {
    std::vector<std::pair<std::string, std::string>> keys;
    const auto offer = [&](const std::string& owner, const Parameter& parameter) {
        if (!parameter.range || !parameter.appliesTo(scene)) return;
        const std::string title = owner + ": " + parameter.label;
        if (parameter.kind == ValueKind::Number) keys.emplace_back(parameter.key, title);
        for (int axis = 0; parameter.kind == ValueKind::Vector && axis < 3; ++axis)
            keys.emplace_back(Setting{parameter, axis}.key(), title + " " + "xyz"[axis]);
    };
    for (std::size_t step = 0; object < scene.objects.size() && step < scene.objects[object].transform.size();
         ++step)
        offer(scene.objects[object].name, stepParameters(scene, object, step).front());
    for (const Parameter& parameter : sceneParameters())
        offer(parameter.key.substr(0, parameter.key.find('.')), parameter);
    return keys;
}

std::vector<std::string> changedNumbers(const Scene& before, const Scene& after) {
    std::vector<std::string> keys;
    for (const auto& [parameter, was, value] : differences(before, after)) {
        if (parameter.kind == ValueKind::Number) keys.push_back(parameter.key);
        for (int axis = 0; parameter.kind == ValueKind::Vector && axis < 3; ++axis) {
            if (std::get<Vec3>(was)[axis] != std::get<Vec3>(value)[axis])
                keys.push_back(Setting{parameter, axis}.key());
        }
    }
    constexpr std::size_t fewEnoughToFollow = 4;
    if (keys.size() > fewEnoughToFollow) keys.clear();
    return keys;
}

std::vector<std::string> controlsFor(const Scene& scene, const Display& display) {
    const bool goesBySpace = display.layout == Layout::Pipeline || display.layout == Layout::Step;
    const Space space = goesBySpace ? allSpaces[indexOf(display.stage) + (display.morph > 0 ? 1 : 0)]
                        : display.layout == Layout::Basis ? Space::View
                                                          : Space::Clip;
    std::vector<Parameter> parameters;
    if (space > Space::World) {
        parameters = sectionParameters(scene, space == Space::View     ? "camera"
                                              : space == Space::Device ? "viewport"
                                                                       : "projection");
    } else if (const std::size_t object = display.followed.object; object < scene.objects.size()) {
        for (std::size_t step = 0; step < scene.objects[object].transform.size(); ++step)
            parameters.push_back(stepParameters(scene, object, step).front());
    }

    std::vector<std::string> keys;
    std::size_t rows = 0;
    for (const Parameter& parameter : parameters) {
        if (parameter.advanced || !parameter.range) continue;
        rows += parameter.kind == ValueKind::Vector ? 3 : 1;
        if (rows <= mostControls) keys.push_back(parameter.key);
    }
    return keys;
}

} // namespace sixspaces
