// Each matrix as a product of simpler ones.
#pragma once

#include <string>
#include <vector>

#include "core/pipeline/pipeline.h"

namespace sixspaces {

struct Factor {
    std::string name;
    Mat4 matrix;
};

/// Of the step that leads to `space`, the first acting first. Empty where that step is not a matrix.
std::vector<Factor> factorsOf(const Scene& scene, std::size_t object, Space space);

} // namespace sixspaces
