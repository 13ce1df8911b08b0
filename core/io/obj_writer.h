// A scene's meshes, as they are in any one space.
#pragma once

#include <functional>

#include "core/math/spaces.h"
#include "core/scene/scene.h"

namespace sixspaces {

/// One object, or all that are not hidden. Clip space has four numbers to a vertex. From NDC on, what clipping
/// removes is gone, since a divide would scramble it.
void writeObj(const Scene& scene, std::optional<std::size_t> object, Space space,
              const std::function<void(std::string_view)>& write);

} // namespace sixspaces
