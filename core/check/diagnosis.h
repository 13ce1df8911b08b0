// Judges a student's matrices against the intended scene, and names what went wrong.
#pragma once

#include "core/check/pasted.h"
#include "core/scene/scene.h"

namespace sixspaces {

enum class Verdict { Correct, Equivalent, Wrong };

constexpr std::string_view keyOf(Verdict verdict) {
    return std::array<std::string_view, 3>{"correct", "equivalent", "wrong"}[static_cast<std::size_t>(verdict)];
}

struct Finding {
    std::string stage;
    std::string cause;
    std::string message;
    /// From 1. Findings that share it go together, and those that do not are alternatives for the same matrix.
    std::size_t explanation = 1;
    std::string subject; ///< The matrix that was pasted, or the object's name.
};

struct Diagnosis {
    Verdict verdict = Verdict::Correct;
    std::vector<Finding> findings;
    std::vector<std::string> notes; ///< How each paste was read; or that all is well.

    bool startsAlternative(std::size_t index) const {
        return index > 0 && findings[index].explanation > findings[index - 1].explanation;
    }
};

using Submission = std::vector<std::pair<Role, Pasted>>;

struct Comparison {
    Diagnosis diagnosis;
    std::optional<Scene> theirs; ///< The scene as the pasted matrices would draw it, if that is possible.
};

Comparison compare(const Scene& intended, std::size_t object, const Submission& submission);

} // namespace sixspaces
