#include "core/lesson/exercise.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/cards/covers.h"
#include "core/lesson/dice.h"
#include "core/scene/limits.h"
#include "core/text/expression.h"
#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {

Display Exercise::display(bool forKey) const {
    return {.layout = layoutFor(scene.projection),
            .panes = forKey ? keyCards : std::vector{questionCard},
            .followed = {.vertex = std::nullopt, .point = position(point)},
            .fractions = true};
}

Display Exercise::displayToExplore() const {
    Display shown = display(true);
    shown.hidden = {"V", "P", "clip", "ndc", "device"};
    if (questionCard == CardId::World) shown.hidden.insert({"M", "world", "view"});
    return shown;
}

std::vector<Exercise> makeExercises(const ExerciseKind& kind, std::uint64_t seed, std::size_t count,
                                    const Scene& like) {
    if (count < 1 || count > limits::exercises)
        throw InputError(fmt::format("the count must be from 1 to {}", limits::exercises));
    constexpr int mostTries = 200'000;
    Dice dice(seed);
    std::vector<Exercise> exercises;
    std::set<std::string> asked;
    for (int tries = 0; exercises.size() < count; ++tries) {
        if (tries == mostTries)
            throw InputError(fmt::format("only {} different questions of this kind were found", exercises.size()));
        Exercise exercise{.scene = {.convention = like.convention, .conventionKey = like.conventionKey}};
        exercise.scene.camera.target = {0, 0, like.convention.forwardZ()}; // so that V does nothing
        if (!kind.draft(exercise, dice) || !asked.insert(exercise.question).second) continue;
        exercises.push_back(std::move(exercise));
        tries = 0;
    }
    return exercises;
}

Marking mark(const Answer& answer, std::string_view typed) {
    std::vector<double> numbers;
    try {
        numbers = parseNumbers(typed);
    } catch (const InputError& error) {
        return {false, error.what()};
    }
    const std::vector<Fraction>& values = answer.values;
    const bool mayLackW = values.size() == 4 && values.back().numerator == 1 && values.back().denominator == 1 &&
                          (answer.key == "world" || answer.key == "view");
    if (mayLackW && numbers.size() == 3) numbers.push_back(1);
    if (numbers.size() != values.size())
        return {false,
                fmt::format("this needs {}, and you gave {}", counted(values.size(), "number"), numbers.size())};

    std::vector<std::string> wrong;
    bool onlyRounded = true;
    bool onlySigns = true;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const double wanted =
            static_cast<double>(values[index].numerator) / static_cast<double>(values[index].denominator);
        if (std::abs(numbers[index] - wanted) < 1e-9) continue;
        wrong.push_back(values.size() == 1 ? "it" : std::string(1, "xyzw"[index]));
        onlyRounded = onlyRounded && std::abs(numbers[index] - wanted) < 0.0051;
        onlySigns = onlySigns && std::abs(numbers[index] + wanted) < 1e-9;
    }
    if (wrong.empty()) return {true, "right"};
    const bool many = wrong.size() > 1;
    if (onlyRounded)
        return {false, fmt::format("{} {} close: give the exact fraction", listed(wrong), many ? "are" : "is")};
    if (onlySigns) return {false, fmt::format("{} {} the wrong sign", listed(wrong), many ? "have" : "has")};
    return {false, fmt::format("{} {} wrong", listed(wrong), many ? "are" : "is")};
}

std::string answerText(const Answer& answer) {
    std::vector<std::string> texts;
    texts.reserve(answer.values.size());
    for (const Fraction& value : answer.values) texts.push_back(replaced(fractionText(value), "-", "−"));
    return texts.size() == 1 ? texts.front() : fmt::format("({})", fmt::join(texts, ", "));
}

} // namespace sixspaces
