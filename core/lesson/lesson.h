// A lesson: a list of steps, each complete in itself, so that they can be visited in any order.
#pragma once

#include <functional>

#include "core/diagram/snapshot.h"

namespace sixspaces {

inline constexpr std::size_t mostControls = 10;

/// "A", "B", "C"
inline std::string letterOfChoice(std::size_t index) {
    return {static_cast<char>('A' + index)};
}

struct Choice {
    std::string text;
    std::string feedback; ///< Said to whoever picks it.
    bool right = false;

    bool operator==(const Choice&) const = default;
};

struct Goal {
    std::string until;                 ///< A condition on the live scene, such as "cut.near > 0".
    std::string done;                  ///< Said once it holds.
    std::vector<std::string> solution; ///< Each "KEY=VALUE". One way to meet it; may be empty.

    bool operator==(const Goal&) const = default;
};

/// Its texts are Markdown, in which {{clip.w}} stands for a number of the live scene.
struct LessonStep {
    std::string title;
    std::string text;
    Scene scene;
    Display display;
    std::vector<std::string> controls; ///< The keys that get a slider.
    std::vector<Choice> choices;       ///< The answers to a question that the text asks.
    std::optional<Goal> goal;
};

struct Lesson {
    std::string title;
    std::vector<LessonStep> steps;
};

/// Applies one change to the scene of every step, and of every ghost.
void changeEveryScene(Lesson& lesson, const std::function<void(Scene&)>& change);
void changeGhost(Display& display, const std::function<void(Scene&)>& change);

/// Throws InputError for a step that could not be shown, or saved and opened again.
void validate(const LessonStep& step);
void checkLessonSize(std::size_t steps, std::size_t objects);

/// The step's texts and goal, over this scene exactly as it is being looked at. Controls that the scene lacks are
/// dropped.
LessonStep recorded(LessonStep step, const Scene& scene, Display display);

/// Leaving aside how panes have framed themselves, and which is current among several.
bool isSameView(Display a, Display b);

/// One to a line, as typed in the window: "* the right answer | its feedback". Throws InputError.
std::vector<Choice> parseChoices(std::string_view text);
std::string choicesText(const std::vector<Choice>& choices);

} // namespace sixspaces
