#include "core/lesson/lesson.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/lesson/quantities.h"
#include "core/scene/limits.h"
#include "core/scene/settings.h"
#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

constexpr std::size_t mostControls = 10;
constexpr std::size_t mostChoices = 8;

void checkLength(std::string_view text) {
    if (text.size() > limits::noteBytes)
        throw InputError(fmt::format("a step's text may have at most {} characters", limits::noteBytes));
}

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

/// Calls `visit(parameter, before, after)` for each key that both scenes have, with different values.
template <typename Visit>
void forEachDifference(const Scene& before, const Scene& after, const Visit& visit) {
    const auto valueIn = [](const Parameter& parameter, const Scene& scene) {
        return parameter.isAutomaticIn(scene) ? Value(std::string(automatic)) : parameter.get(scene);
    };
    std::map<std::string, Value> earlier;
    for (const Parameter& parameter : parametersOf(before)) earlier[parameter.key] = valueIn(parameter, before);
    for (const Parameter& parameter : parametersOf(after)) {
        const auto was = earlier.find(parameter.key);
        const Value value = valueIn(parameter, after);
        if (was != earlier.end() && was->second != value) visit(parameter, was->second, value);
    }
}

} // namespace

void changeGhost(Display& display, const std::function<void(Scene&)>& change) {
    if (!display.ghost) return;
    Scene ghost = *display.ghost;
    change(ghost);
    display.ghost = std::make_shared<const Scene>(std::move(ghost));
}

void changeEveryScene(Lesson& lesson, const std::function<void(Scene&)>& change) {
    for (LessonStep& step : lesson.steps) {
        change(step.scene);
        changeGhost(step.display, change);
    }
}

void validate(const LessonStep& step) {
    checkLength(step.title);
    checkLength(step.text);
    if (step.controls.size() > mostControls)
        throw InputError("controls", fmt::format("a step may have at most {}", mostControls));
    for (const std::string& key : step.controls) {
        const Parameter parameter = atPlace("controls", [&] { return findSetting(step.scene, key).parameter; });
        if (parameter.kind == ValueKind::Text && parameter.choices.empty())
            throw InputError("controls", inQuotes(key) + " is a text, which has no slider");
    }

    if (step.choices.size() > mostChoices)
        throw InputError("choices", fmt::format("a question may have at most {}", mostChoices));
    for (const Choice& choice : step.choices) checkLength(choice.text + choice.feedback);
    if (!step.choices.empty() && std::ranges::none_of(step.choices, &Choice::right))
        throw InputError("choices", "none is marked as right");

    if (!step.goal) return;
    checkLength(step.goal->done);
    atPlace("goal", [&] {
        holds(step.goal->until, Snapshot(step.scene, step.display.followed), step.display);
        const Snapshot solved(withSettings(step.scene, step.goal->solution), step.display.followed);
        if (!step.goal->solution.empty() && !meets(*step.goal, solved, step.display))
            throw InputError("its solution does not meet it");
    });
}

void checkLessonSize(std::size_t steps, std::size_t objects) {
    if (steps > limits::lessonSteps)
        throw InputError(fmt::format("a lesson may have at most {} steps", limits::lessonSteps));
    if (objects > limits::lessonObjects) {
        throw InputError(
            fmt::format("a lesson may have at most {} objects, counted in every step", limits::lessonObjects));
    }
}

LessonStep recorded(LessonStep step, const Scene& scene, Display display) {
    const auto observers = std::exchange(display.observers, {});
    for (const CardId card : display.shownCards()) {
        Observer& observer = display.observerOf(card) = observers[Display::observerSlot(card)];
        observer.framedByHand = observer.turnedByHand = !observer.subject.empty();
    }
    if (display.morph > 0) { // it is seen from between its two ends
        for (const std::size_t end : {indexOf(display.stage), indexOf(display.stage) + 1})
            display.observers[end] = observers[end];
    }
    display.theirs.reset();
    step.scene = scene;
    step.display = std::move(display);
    std::erase_if(step.controls, [&](const std::string& key) { return !hasSetting(scene, key); });
    return step;
}

bool isSameView(Display a, Display b) {
    for (Display* display : {&a, &b}) {
        if (display->layout != Layout::Step) display->stage = {};
        for (Observer& observer : display->observers) {
            observer.subject.clear();
            if (!observer.framedByHand) observer = observer.turnedByHand ? Observer{observer.bearing} : Observer{};
        }
    }
    return a == b;
}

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

std::vector<std::string> differences(const Scene& before, const Scene& after) {
    std::vector<std::string> assignments;
    forEachDifference(before, after, [&](const Parameter& parameter, const Value&, const Value& value) {
        assignments.push_back(parameter.key + "=" + typedText(value));
    });
    return assignments;
}

std::vector<std::string> changedNumbers(const Scene& before, const Scene& after) {
    std::vector<std::string> keys;
    forEachDifference(before, after, [&](const Parameter& parameter, const Value& was, const Value& value) {
        if (parameter.kind == ValueKind::Number) keys.push_back(parameter.key);
        for (int axis = 0; parameter.kind == ValueKind::Vector && axis < 3; ++axis) {
            if (std::get<Vec3>(was)[axis] != std::get<Vec3>(value)[axis])
                keys.push_back(Setting{parameter, axis}.key());
        }
    });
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

std::vector<Choice> parseChoices(std::string_view text) {
    std::vector<Choice> choices;
    for (std::string_view line : linesOf(text)) {
        line = trimmed(line);
        if (line.empty()) continue;
        const bool right = line.starts_with('*') && !line.starts_with("**");
        if (right) line.remove_prefix(1);
        const std::size_t bar = std::min(line.find(" | "), line.size());
        choices.push_back({std::string(trimmed(line.substr(0, bar))),
                           std::string(trimmed(line.substr(std::min(bar + 3, line.size())))), right});
    }
    if (!choices.empty() && std::ranges::none_of(choices, &Choice::right))
        throw InputError("put * before the right answer");
    return choices;
}

std::string choicesText(const std::vector<Choice>& choices) {
    std::string text;
    for (const Choice& choice : choices) {
        text += fmt::format("{}{}{}{}\n", choice.right ? "* " : "", choice.text,
                            choice.feedback.empty() ? "" : " | ", choice.feedback);
    }
    return text;
}

} // namespace sixspaces
