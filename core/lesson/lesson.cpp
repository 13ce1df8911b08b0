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

constexpr std::size_t mostChoices = 8;

void checkLength(std::string_view text) {
    if (text.size() > limits::noteBytes)
        throw InputError(fmt::format("a step's text may have at most {} characters", limits::noteBytes));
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
        // Whether it meets the goal is not asked: that may depend on a model file, and the lesson must still open.
        withSettings(step.scene, step.goal->solution);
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

std::vector<Choice> parseChoices(std::string_view text) {
    std::vector<Choice> choices;
    for (std::string_view line : linesOf(text)) {
        line = trimmed(line);
        if (line.empty()) continue;
        const bool right = line.starts_with("* ");
        if (right) line.remove_prefix(1);
        const std::size_t bar = std::min(line.find(" | "), line.size());
        choices.push_back({std::string(trimmed(line.substr(0, bar))),
                           std::string(trimmed(line.substr(std::min(bar + 3, line.size())))), right});
    }
    if (!choices.empty() && std::ranges::none_of(choices, &Choice::right))
        throw InputError("put * and a space before the right answer");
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
