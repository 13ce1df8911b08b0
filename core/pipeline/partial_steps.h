// Each step of the pipeline, part of the way done. At 0 it is the identity, and at 1 exactly the step.
#pragma once

#include "core/pipeline/pipeline.h"

namespace sixspaces {

/// The object's steps one by one, and then its ancestors': rotations as rotations, the rest in a straight line.
Mat4 partialModelMatrix(const Scene& scene, std::size_t object, double part);

/// The world swings rigidly, while the eye goes straight to the origin.
Mat4 partialViewMatrix(const Mat4& view, double part);

/// Every point in a straight line.
Mat4 blended(const Mat4& from, const Mat4& to, double part);

} // namespace sixspaces
