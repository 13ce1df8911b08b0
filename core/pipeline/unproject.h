// The pipeline backwards, from a pixel.
#pragma once

#include <optional>

#include "core/pipeline/pipeline.h"

namespace sixspaces {

struct Ray {
    Vec3 origin;
    Vec3 direction; ///< Of unit length.
};

/// The point of view space that lands on these device coordinates. Absent where the projection has no inverse,
/// or the depth is that of infinity.
std::optional<Vec3> viewPointAt(const Pipeline& pipeline, const Vec2& pixel, double depth);

/// Everything that lands on a pixel, in view space. It starts on the near plane; without one, in the eye's plane.
std::optional<Ray> viewRayThrough(const Scene& scene, const Pipeline& pipeline, const Vec2& pixel);

struct Unprojection {
    Ray ray;                   ///< In world space.
    std::optional<Vec3> world; ///< The point at the given depth.
};

/// Throws InputError if a matrix on the way has no inverse, or the depth is not one that a buffer could hold.
Unprojection unproject(const Scene& scene, const Vec2& pixel, std::optional<double> depth);

} // namespace sixspaces
