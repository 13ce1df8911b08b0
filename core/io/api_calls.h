// The calls that would give a scene's matrices in a real program.
#pragma once

#include <string>
#include <vector>

#include "core/scene/scene.h"

namespace sixspaces {

/// For the camera, the projection and the viewport, in that order. Numbers have at most six digits.
std::vector<std::string> apiCalls(const Scene& scene);

} // namespace sixspaces
