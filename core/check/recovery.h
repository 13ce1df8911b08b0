// Says what a matrix is, with no scene to compare it with, by recovering the parameters that would make it.
#pragma once

#include "core/check/diagnosis.h"

namespace sixspaces {

struct Recovery {
    std::vector<Finding> findings; ///< Each has the cause "description".
    Scene scene;                   ///< With those parameters; or with a typed matrix, where none would do.
};

/// The scene gives the handedness for a view matrix, and which convention to prefer for a projection.
Recovery recover(Scene scene, std::size_t object, const Submission& submission);

} // namespace sixspaces
