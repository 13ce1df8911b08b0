// The transforms that place a model in the world.
#pragma once

#include "core/math/linear.h"

namespace sixspaces {

double radiansFromDegrees(double degrees);
double degreesFromRadians(double radians);

/// Exact where the textbook's are: cos 90° is 0, not 6e-17, and sin 30° is 0.5.
double sinDegrees(double degrees);
double cosDegrees(double degrees);
double tanDegrees(double degrees);

Mat4 translation(const Vec3& offset);

/// A negative factor mirrors, and a zero factor flattens.
Mat4 scaling(const Vec3& factors);

/// About an axis through the origin, of any length but zero. +90° about z sends +x to +y; about x, +y to +z;
/// and about y, +z to +x.
Mat4 rotation(double degrees, const Vec3& axis);

/// What carries normals when `matrix` carries points: the inverse transpose of its upper 3×3 block.
/// The matrix itself would tilt them off the surface under an uneven scale. Absent if the block is singular.
std::optional<Mat3> normalMatrix(const Mat4& matrix);

} // namespace sixspaces
