// The view matrix: the world as seen from the camera.
#pragma once

#include "core/math/convention.h"
#include "core/math/spaces.h"

namespace sixspaces {

/// Three unit vectors at right angles, in world space.
struct CameraBasis {
    Vec3 side;    ///< s: the picture's right
    Vec3 up;      ///< u: the picture's up
    Vec3 forward; ///< f: the line of sight
};

/// `upHint` only says which way is roughly up: it need not be of unit length or at right angles to the gaze.
/// Absent when the eye is at the target, or the hint is zero or along the line of sight.
std::optional<CameraBasis> cameraBasis(const Vec3& eye, const Vec3& target, const Vec3& upHint,
                                       const Convention& convention);

/// Moves the eye to the origin, then turns the basis onto the axes.
Transform<Space::View, Space::World> lookAt(const Vec3& eye, const CameraBasis& basis,
                                            const Convention& convention);

} // namespace sixspaces
