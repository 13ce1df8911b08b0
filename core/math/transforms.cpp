#include "core/math/transforms.h"

#include <cmath>
#include <numbers>

namespace sixspaces {

double radiansFromDegrees(double degrees) {
    return degrees * (std::numbers::pi / 180);
}

double degreesFromRadians(double radians) {
    return radians * (180 / std::numbers::pi);
}

double sinDegrees(double degrees) {
    // Fold into −90°…90° while still in degrees, where folding is exact.
    double folded = std::remainder(degrees, 360.0);
    if (std::abs(folded) > 90) folded = std::copysign(180.0, folded) - folded;
    if (std::abs(folded) == 30) return folded / 60;
    return std::sin(radiansFromDegrees(folded));
}

double cosDegrees(double degrees) {
    return sinDegrees(90 - std::abs(std::remainder(degrees, 360.0)));
}

double tanDegrees(double degrees) {
    return sinDegrees(degrees) / cosDegrees(degrees);
}

Mat4 translation(const Vec3& offset) {
    // clang-format off
    return Mat4{{1, 0, 0, offset.x()},
                {0, 1, 0, offset.y()},
                {0, 0, 1, offset.z()},
                {0, 0, 0, 1         }};
    // clang-format on
}

Mat4 scaling(const Vec3& factors) {
    // clang-format off
    return Mat4{{factors.x(), 0,           0,           0},
                {0,           factors.y(), 0,           0},
                {0,           0,           factors.z(), 0},
                {0,           0,           0,           1}};
    // clang-format on
}

Mat4 rotation(double degrees, const Vec3& axis) {
    // Rodrigues: keep the part of a vector that lies along the axis, and turn the part that lies across it.
    const Vec3 a = axis.stableNormalized();
    const Mat3 along = a * a.transpose();
    const Mat3 across = Mat3::Identity() - along;
    // clang-format off
    const Mat3 crossWithAxis{{ 0,     -a.z(),  a.y()},
                             { a.z(),  0,     -a.x()},
                             {-a.y(),  a.x(),  0    }};
    // clang-format on
    Mat4 result = Mat4::Identity();
    result.topLeftCorner<3, 3>() = along + cosDegrees(degrees) * across + sinDegrees(degrees) * crossWithAxis;
    return result;
}

std::optional<Mat3> normalMatrix(const Mat4& matrix) {
    Mat4 linearPart = Mat4::Identity();
    linearPart.topLeftCorner<3, 3>() = matrix.topLeftCorner<3, 3>();
    if (const auto inverted = inverse(linearPart)) return Mat3(inverted->topLeftCorner<3, 3>().transpose());
    return std::nullopt;
}

} // namespace sixspaces
