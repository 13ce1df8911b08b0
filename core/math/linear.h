// Vectors and matrices. A matrix acts on the column vector to its right, as on paper.
#pragma once

#include <Eigen/Core>
#include <Eigen/Geometry>
#include <array>
#include <optional>
#include <span>

namespace sixspaces {

using Vec2 = Eigen::Vector2d;
using Vec3 = Eigen::Vector3d;
using Vec4 = Eigen::Vector4d;
using Mat3 = Eigen::Matrix3d;
using Mat4 = Eigen::Matrix4d;
using Box2 = Eigen::AlignedBox2d;
using Box3 = Eigen::AlignedBox3d;

/// Matrix products in which terms that cancel give exactly 0. Left as 1e-17, such a result would be shown as
/// a real number, and a point in the eye's plane would seem to have a w that one can divide by.
Mat4 product(const Mat4& left, const Mat4& right);
Vec4 product(const Mat4& matrix, const Vec4& vector);

/// Absent for a singular matrix. The test does not depend on units: a scale by 1e-9 has an inverse.
std::optional<Mat4> inverse(const Mat4& matrix);

/// A position: w = 1, so translations move it.
inline Vec4 position(const Vec3& xyz) {
    return {xyz.x(), xyz.y(), xyz.z(), 1};
}

/// The position that homogeneous coordinates stand for. Absent where w = 0, which is a direction.
std::optional<Vec3> dividedByW(const Vec4& homogeneous);

/// Bits 0, 1 and 2 of the index choose the high end of x, y and z.
std::array<Vec3, 8> cornersOf(const Box3& box);

Box3 boundsOf(std::span<const Vec3> points);

} // namespace sixspaces
