// What makes a scene impossible, and why. Nothing is ever quietly corrected.
#pragma once

#include <optional>
#include <string>

#include "core/scene/scene.h"

namespace sixspaces {

struct Problem {
    std::string key;      ///< The parameter to change.
    std::string sentence; ///< What broke and why.

    bool operator==(const Problem&) const = default;
};

/// A singular matrix, such as a zero scale, is not a problem: it can be drawn, and only lacks an inverse.
std::optional<Problem> findProblem(const Scene& scene);

/// Throws the problem, if there is one, as an InputError.
void validate(const Scene& scene);

} // namespace sixspaces
