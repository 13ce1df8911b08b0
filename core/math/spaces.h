// The six spaces, and points and transforms that know which space they belong to.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/math/linear.h"

namespace sixspaces {

enum class Space { Model, World, View, Clip, Ndc, Device };

inline constexpr std::array allSpaces{Space::Model, Space::World, Space::View,
                                      Space::Clip,  Space::Ndc,   Space::Device};

constexpr std::size_t indexOf(Space space) {
    return static_cast<std::size_t>(space);
}

/// As in files and on the command line.
constexpr std::string_view keyOf(Space space) {
    return std::array<std::string_view, 6>{"model", "world", "view", "clip", "ndc", "device"}[indexOf(space)];
}

/// As in a heading.
constexpr std::string_view titleOf(Space space) {
    return std::array<std::string_view, 6>{"Model", "World", "View", "Clip", "NDC", "Device"}[indexOf(space)];
}

/// Homogeneous coordinates (x, y, z, w) in one space.
template <Space In>
struct Point {
    Vec4 xyzw;
};

/// Name one `toFromFrom`, so that neighbours in a product match: `clipFromView * viewFromWorld`.
/// A product in the wrong order does not compile.
template <Space To, Space From>
struct Transform {
    Mat4 matrix = Mat4::Identity();

    Point<To> operator*(const Point<From>& point) const { return {product(matrix, point.xyzw)}; }

    template <Space Earlier>
    Transform<To, Earlier> operator*(const Transform<From, Earlier>& earlier) const {
        return {product(matrix, earlier.matrix)};
    }

    /// Absent when the transform flattens space, as a zero scale does.
    std::optional<Transform<From, To>> inverse() const {
        if (const auto inverted = sixspaces::inverse(matrix)) return Transform<From, To>{*inverted};
        return std::nullopt;
    }
};

/// The perspective divide: the one step that is not a matrix. It fails for a point in the eye's plane.
inline std::optional<Point<Space::Ndc>> divide(const Point<Space::Clip>& point) {
    if (const auto ndc = dividedByW(point.xyzw)) return Point<Space::Ndc>{position(*ndc)};
    return std::nullopt;
}

} // namespace sixspaces
