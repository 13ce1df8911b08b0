// Projection matrices: each takes a view volume to the volume that clipping keeps.
#pragma once

#include "core/math/convention.h"
#include "core/math/spaces.h"

namespace sixspaces {

using ClipFromView = Transform<Space::Clip, Space::View>;

/// A rectangle across the line of sight, in view space. Opposite sides must differ; swapping them mirrors.
struct Window {
    double left = -1;
    double right = 1;
    double bottom = -1;
    double top = 1;

    Window scaled(double factor) const { return {left * factor, right * factor, bottom * factor, top * factor}; }
    bool operator==(const Window&) const = default;
};

/// Distances along the line of sight, in every convention. They are not z coordinates.
struct Distances {
    double toNear = 0.1;
    double toFar = 100;

    bool operator==(const Distances&) const = default;
};

/// The centred window that a vertical field of view (between 0° and 180°) covers at a distance.
Window windowAt(double distance, double fovyDegrees, double aspect);

/// A centred frustum, as gluPerspective. Needs 0 < near < far; far may be infinite.
ClipFromView perspective(double fovyDegrees, double aspect, const Distances& distances, const DepthRange& depth,
                         const Convention& convention);

/// The same through any window on the near plane, as glFrustum.
ClipFromView frustum(const Window& window, const Distances& distances, const DepthRange& depth,
                     const Convention& convention);

/// A box, as glOrtho. Near may be zero or negative, but must differ from far.
ClipFromView ortho(const Window& window, const Distances& distances, const DepthRange& depth,
                   const Convention& convention);

/// Slides x and y by factor · (distance beyond `pivotDistance`) · (cos, sin). Followed by `ortho`, a factor
/// of 1 is the cavalier projection and 0.5 the cabinet.
Transform<Space::View, Space::View> obliqueShear(double degrees, double factor, double pivotDistance,
                                                 const Convention& convention);

/// Two dimensions: the window goes to −1…1 and z is left alone.
ClipFromView flatWindow(const Window& window, const Convention& convention);

/// Mper: similar triangles onto the plane z = d, which must not be 0. Depth is lost, so there is no inverse.
Mat4 ontoPlane(double d);

/// The same, followed by a window on that plane.
ClipFromView planePerspective(const Window& window, double d, const Convention& convention);

} // namespace sixspaces
