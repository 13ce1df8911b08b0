// What dragging a handle does to the scene.
#pragma once

#include "core/diagram/diagram.h"
#include "core/scene/scene.h"

namespace sixspaces {

/// `scene` is as it was when the drag began, and `move` is in the pane's coordinates. New values are multiples of
/// `grain`, so that they stay short. The result may be impossible.
Scene withHandleMoved(Scene scene, const Handle& handle, const Vec3& move, double grain);

} // namespace sixspaces
