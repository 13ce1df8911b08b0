// Clipping, done on homogeneous coordinates before the divide. Afterwards it would be too late: dividing by a
// negative w puts a point from behind the eye on the screen, mirrored.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/math/convention.h"
#include "core/math/linear.h"

namespace sixspaces {

/// Named for where they lie in the picture, whichever way the convention's axes run.
enum class Plane { Left, Right, Bottom, Top, Near, Far };

std::string_view nameOf(Plane plane);

/// One bit for each plane that a point lies outside.
using Outcode = std::uint8_t;

constexpr Outcode bitOf(Plane plane) {
    return static_cast<Outcode>(1U << static_cast<unsigned>(plane));
}

std::vector<Plane> planesIn(Outcode outcode);

/// The part of a segment from a to b that is kept, as fractions of the way along it.
struct Interval {
    double from = 0;
    double to = 1;
};

/// The region that clipping keeps: in OpenGL, −w ≤ x, y, z ≤ w. The boundary is inside, to within 1e-12·|w|.
class ClipVolume {
public:
    /// `wSign` is the sign of w in front of the eye. Without a depth range only the four sides clip.
    ClipVolume(const Convention& convention, double wSign, const std::optional<DepthRange>& depth);

    /// With only the first `count` planes, to clip one plane at a time.
    ClipVolume firstPlanes(std::size_t count) const;

    std::span<const Plane> planes() const;
    double wSign() const { return wSign_; }

    /// Dotted with a clip-space point, this is positive on the side that is kept.
    const Vec4& coefficients(Plane plane) const { return coefficients_[static_cast<std::size_t>(plane)]; }

    bool isBehindEye(const Vec4& point) const { return point.w() * wSign_ <= 0; }
    Outcode outcode(const Vec4& point) const;
    bool contains(const Vec4& point) const { return !isBehindEye(point) && outcode(point) == 0; }

    /// Liang–Barsky, against every plane but the `skipped`. Absent when nothing is left.
    std::optional<Interval> clipSegment(const Vec4& a, const Vec4& b, Outcode skipped = 0) const;

    /// Sutherland–Hodgman. Corners keep their order; the result is empty when nothing is left.
    std::vector<Vec4> clipPolygon(std::vector<Vec4> corners) const;
    std::vector<Vec4> clipPolygon(const std::vector<Vec4>& corners, Plane plane) const;

    /// Positive inside, negative outside, and exactly 0 on the boundary.
    double distance(Plane plane, const Vec4& point) const {
        constexpr double boundaryTolerance = 1e-12;
        const double value = coefficients(plane).dot(point);
        return std::abs(value) <= boundaryTolerance * std::abs(point.w()) ? 0 : value;
    }

    bool operator==(const ClipVolume&) const = default;

private:
    std::array<Vec4, 6> coefficients_;
    std::size_t planeCount_;
    double wSign_;
};

} // namespace sixspaces
