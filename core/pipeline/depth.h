// How finely a depth buffer can tell two distances apart.
#pragma once

#include "core/pipeline/pipeline.h"

namespace sixspaces {

/// The device depth, 0…1, of a point on the line of sight.
double depthAtDistance(const Scene& scene, const Pipeline& pipeline, double distance);

/// What a buffer holds for an NDC z. That z is a float on its way there, as in a real pipeline.
double storedDepth(double ndcZ, DepthFormat format, const Convention& convention);

/// The distance between two surfaces that one step of the buffer stands for. Any closer, and they may fight.
double smallestGap(const Scene& scene, const Pipeline& pipeline, double distance, DepthFormat format);

} // namespace sixspaces
