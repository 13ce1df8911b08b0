#include "core/math/linear.h"

#include <Eigen/LU>
#include <algorithm>
#include <limits>

namespace sixspaces {
namespace {

/// A sum this small beside the sizes of its terms is all rounding error.
constexpr double roundingError = 4 * std::numeric_limits<double>::epsilon();

/// The sum of the sizes of the determinant's 24 terms.
double determinantTermSizes(const Mat4& matrix) {
    std::array<int, 4> column{0, 1, 2, 3};
    double sum = 0;
    do {
        sum += std::abs(matrix(0, column[0]) * matrix(1, column[1]) * matrix(2, column[2]) * matrix(3, column[3]));
    } while (std::ranges::next_permutation(column).found);
    return sum;
}

} // namespace

Vec4 product(const Mat4& matrix, const Vec4& vector) {
    Vec4 sums = matrix * vector;
    const Vec4 termSizes = matrix.cwiseAbs() * vector.cwiseAbs();
    for (int row = 0; row < 4; ++row) {
        if (std::abs(sums[row]) <= roundingError * termSizes[row] && std::isfinite(sums[row])) sums[row] = 0;
    }
    return sums;
}

Mat4 product(const Mat4& left, const Mat4& right) {
    Mat4 result;
    for (int column = 0; column < 4; ++column) result.col(column) = product(left, Vec4(right.col(column)));
    return result;
}

std::optional<Mat4> inverse(const Mat4& matrix) {
    if (std::abs(matrix.determinant()) <= 4 * roundingError * determinantTermSizes(matrix)) return std::nullopt;
    const Mat4 result = matrix.inverse();
    if (!result.allFinite()) return std::nullopt;
    const Mat4 noise = roundingError * result.cwiseAbs() * matrix.cwiseAbs() * result.cwiseAbs();
    return Mat4((result.cwiseAbs().array() <= noise.array() && noise.array().isFinite()).select(0, result));
}

std::optional<Vec3> dividedByW(const Vec4& homogeneous) {
    if (homogeneous.w() == 0) return std::nullopt;
    Vec3 result = homogeneous.head<3>() / homogeneous.w();
    constexpr double asGoodAsInfinite = 1e290; // leaves the viewport room to scale the result
    if (!(result.cwiseAbs().maxCoeff() < asGoodAsInfinite)) return std::nullopt;
    return result;
}

std::array<Vec3, 8> cornersOf(const Box3& box) {
    std::array<Vec3, 8> corners;
    for (int index = 0; index < 8; ++index) corners[index] = box.corner(static_cast<Box3::CornerType>(index));
    return corners;
}

Box3 boundsOf(std::span<const Vec3> points) {
    Box3 bounds;
    for (const Vec3& point : points) bounds.extend(point);
    return bounds;
}

} // namespace sixspaces
