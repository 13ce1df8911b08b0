#include "core/math/clipping.h"

#include <algorithm>

namespace sixspaces {
namespace {

constexpr std::array allPlanes{Plane::Left, Plane::Right, Plane::Bottom, Plane::Top, Plane::Near, Plane::Far};

} // namespace

std::string_view nameOf(Plane plane) {
    constexpr std::array<std::string_view, 6> names{"left", "right", "bottom", "top", "near", "far"};
    return names[static_cast<std::size_t>(plane)];
}

std::vector<Plane> planesIn(Outcode outcode) {
    std::vector<Plane> planes;
    for (const Plane plane : allPlanes) {
        if ((outcode & bitOf(plane)) != 0) planes.push_back(plane);
    }
    return planes;
}

ClipVolume::ClipVolume(const Convention& convention, double wSign, const std::optional<DepthRange>& depth)
    : planeCount_(depth ? 6 : 4), wSign_(wSign) {
    const double up = convention.upY();
    const DepthRange range = depth.value_or(DepthRange{});
    const double away = range.direction();
    // clang-format off
    coefficients_ = {{{ 1,  0,   0,     1},                     // left:    x ≥ −w
                      {-1,  0,   0,     1},                     // right:   x ≤  w
                      { 0,  up,  0,     1},                     // bottom:  y ≥ −w
                      { 0, -up,  0,     1},                     // top:     y ≤  w
                      { 0,  0,   away, -away * range.atNear},   // near:    z ≥ −w
                      { 0,  0,  -away,  away * range.atFar}}};  // far:     z ≤  w
    // clang-format on
    for (Vec4& plane : coefficients_) plane *= wSign; // a negative w turns every inequality round
}

ClipVolume ClipVolume::firstPlanes(std::size_t count) const {
    ClipVolume partial = *this;
    partial.planeCount_ = std::min(count, planeCount_);
    return partial;
}

std::span<const Plane> ClipVolume::planes() const {
    return {allPlanes.data(), planeCount_};
}

Outcode ClipVolume::outcode(const Vec4& point) const {
    Outcode code = 0;
    for (const Plane plane : planes()) {
        if (distance(plane, point) < 0) code |= bitOf(plane);
    }
    return code;
}

std::optional<Interval> ClipVolume::clipSegment(const Vec4& a, const Vec4& b, Outcode skipped) const {
    Interval kept;
    for (const Plane plane : planes()) {
        if ((skipped & bitOf(plane)) != 0) continue;
        const double fromA = distance(plane, a);
        const double fromB = distance(plane, b);
        if (fromA < 0 && fromB < 0) return std::nullopt;
        if (fromA < 0) kept.from = std::max(kept.from, fromA / (fromA - fromB));
        if (fromB < 0) kept.to = std::min(kept.to, fromA / (fromA - fromB));
    }
    if (kept.from >= kept.to) return std::nullopt;
    return kept;
}

std::vector<Vec4> ClipVolume::clipPolygon(const std::vector<Vec4>& corners, Plane plane) const {
    std::vector<Vec4> kept;
    kept.reserve(corners.size() + 1);
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec4& here = corners[index];
        const Vec4& next = corners[(index + 1) % corners.size()];
        const double fromHere = distance(plane, here);
        const double fromNext = distance(plane, next);
        if (fromHere >= 0) kept.push_back(here);
        const bool crosses = (fromHere > 0 && fromNext < 0) || (fromHere < 0 && fromNext > 0);
        if (crosses) kept.emplace_back(here + fromHere / (fromHere - fromNext) * (next - here));
    }
    if (kept.size() < 3) kept.clear();
    return kept;
}

std::vector<Vec4> ClipVolume::clipPolygon(std::vector<Vec4> corners) const {
    for (const Plane plane : planes()) corners = clipPolygon(corners, plane);
    return corners;
}

} // namespace sixspaces
