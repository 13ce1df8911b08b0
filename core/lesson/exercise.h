// Questions that can be done by hand, with their keys.
#pragma once

#include "core/diagram/display.h"
#include "core/text/numbers.h"

namespace sixspaces {

struct Answer {
    std::string key;   ///< As in JSON.
    std::string title; ///< As a student is asked for it.
    std::vector<Fraction> values;
};

/// One line of a worked key.
struct Working {
    std::string sentence;
    std::string mathematics; ///< LaTeX; may be empty.
};

struct Exercise {
    Scene scene;
    Vec3 point; ///< In model space.
    std::string question;
    std::vector<Answer> answers;
    std::vector<Working> solution;
    CardId questionCard = CardId::World; ///< Shows what is given, and nothing of the answer.
    std::vector<CardId> keyCards;

    /// For the question's figure, or the key's.
    Display display(bool forKey) const;
    /// For the window, with what is asked for hidden until it is clicked.
    Display displayToExplore() const;
};

class Dice;

struct ExerciseKind {
    std::string_view key;
    std::string_view title;
    /// Fills in an exercise whose scene has its convention. False if the numbers turned out awkward.
    bool (*draft)(Exercise&, Dice&);
};

std::span<const ExerciseKind> exerciseKinds();

inline constexpr long long largestDenominator = 50;

/// All different, and the same on every platform; asking for more only adds to the end. Only the scene's convention
/// is used. Throws InputError.
std::vector<Exercise> makeExercises(const ExerciseKind& kind, std::uint64_t seed, std::size_t count,
                                    const Scene& like);

struct Marking {
    bool right = false;
    std::string sentence; ///< Which components are wrong, without giving them away.
};

Marking mark(const Answer& answer, std::string_view typed);

/// "(1, −2/3, 4)"
std::string answerText(const Answer& answer);

} // namespace sixspaces
