#include "core/diagram/occlusion.h"

#include <algorithm>
#include <polyclipping/clipper.hpp>

namespace sixspaces {
namespace {

constexpr int gridSide = 64;
constexpr double unitsPerPixel = 4096; // Clipper works in whole numbers

/// Its z is twice the signed area on the screen.
Vec3 normalOf(const Facet& facet) {
    Vec3 normal = Vec3::Zero();
    for (std::size_t index = 2; index < facet.size(); ++index)
        normal += (facet[index - 1] - facet[0]).cross(facet[index] - facet[0]);
    return normal;
}

template <typename Corner>
ClipperLib::Path pathOf(const std::vector<Corner>& corners) {
    ClipperLib::Path path;
    for (const Corner& corner : corners)
        path.emplace_back(std::llround(corner.x() * unitsPerPixel), std::llround(corner.y() * unitsPerPixel));
    return path;
}

/// Without the slivers that rounding leaves between neighbours.
Region regionOf(ClipperLib::Clipper& clipper, ClipperLib::ClipType operation) {
    ClipperLib::Paths paths;
    clipper.Execute(operation, paths, ClipperLib::pftNonZero, ClipperLib::pftNonZero);
    Region region;
    for (const ClipperLib::Path& path : paths) {
        std::vector<Vec2> outline;
        Box2 box;
        for (const ClipperLib::IntPoint& point : path)
            box.extend(outline.emplace_back(Vec2(point.X, point.Y) / unitsPerPixel));
        const double area = std::abs(ClipperLib::Area(path)) / (unitsPerPixel * unitsPerPixel);
        if (area > 0.004 * box.diagonal().norm()) region.push_back(std::move(outline));
    }
    return region;
}

/// Foretells Clipper's work on some outlines, which grows with how many lie on top of one another.
class Crowding {
public:
    void add(const Facet& outline) {
        Box2 box;
        for (const Vec3& corner : outline) box.extend(corner.head<2>());
        whole_.extend(box);
        boxArea_ += box.volume();
        ++count_;
    }

    std::size_t work() const {
        const double layers = boxArea_ > 0 ? boxArea_ / whole_.volume() : 0;
        return static_cast<std::size_t>(count_ * layers * (40 + 4 * layers));
    }

private:
    Box2 whole_;
    double boxArea_ = 0;
    double count_ = 0;
};

/// Narrows `kept` to where plane · (x, y, z, 1) ≥ 0 along a segment. False if nothing is left.
bool keepAbove(Interval& kept, const Vec3& from, const Vec3& to, const Vec4& plane) {
    const double atFrom = plane.dot(position(from));
    const double atTo = plane.dot(position(to));
    if (atFrom < 0 && atTo < 0) return false;
    if (atFrom < 0) kept.from = std::max(kept.from, atFrom / (atFrom - atTo));
    if (atTo < 0) kept.to = std::min(kept.to, atFrom / (atFrom - atTo));
    return kept.from < kept.to;
}

} // namespace

Facet partAbove(const Facet& facet, const Vec4& plane) {
    Facet kept;
    kept.reserve(facet.size() + 1);
    for (std::size_t index = 0; index < facet.size(); ++index) {
        const Vec3& here = facet[index];
        const Vec3& next = facet[(index + 1) % facet.size()];
        const double atHere = plane.dot(position(here));
        const double atNext = plane.dot(position(next));
        if (atHere >= 0) kept.push_back(here);
        if ((atHere < 0) != (atNext < 0)) kept.emplace_back(here + atHere / (atHere - atNext) * (next - here));
    }
    return kept;
}

std::array<Vec4, 4> edgesOfPane(const Vec2& size) {
    return {Vec4(1, 0, 0, 0), Vec4(0, 1, 0, 0), Vec4(-1, 0, 0, size.x()), Vec4(0, -1, 0, size.y())};
}

Region united(const Region& pieces) {
    if (pieces.size() < 2) return pieces;
    ClipperLib::Clipper clipper;
    for (const std::vector<Vec2>& outline : pieces) clipper.AddPath(pathOf(outline), ClipperLib::ptSubject, true);
    return regionOf(clipper, ClipperLib::ctUnion);
}

Occluders::Occluder Occluders::occluderOf(Facet facet) {
    Vec3 normal = normalOf(facet);
    if (!(std::abs(normal.z()) > 1e-9)) return {};
    if (normal.z() < 0) std::ranges::reverse(facet);
    normal /= normal.z();
    Occluder made{.behind = {-normal.x(), -normal.y(), -1, normal.dot(facet[0])}};
    for (std::size_t index = 0; index < facet.size(); ++index) {
        made.box.extend(facet[index]);
        const Vec2 along = (facet[(index + 1) % facet.size()] - facet[index]).head<2>();
        if (along.norm() < 1e-7) continue;
        const Vec2 inward = Vec2(-along.y(), along.x()).normalized();
        made.sides.emplace_back(inward.x(), inward.y(), 0, 1e-9 - inward.dot(facet[index].head<2>()));
    }
    made.facet = std::move(facet);
    return made;
}

Occluders::Occluders(std::vector<Facet> facets, Vec2 paneSize, double depthRange)
    : grid_(std::size_t{gridSide} * gridSide), paneSize_(std::move(paneSize)), tie_(1e-7 * depthRange) {
    for (Facet& facet : facets) {
        Occluder& added = occluders_.emplace_back(occluderOf(std::move(facet)));
        if (added.sides.empty() || hasGivenUp()) continue;
        const auto cells = cellsOf(added.box);
        added.firstCell = cells.min();
        work_ += 4 * static_cast<std::size_t>((cells.sizes().array() + 1).prod());
        for (int y = cells.min().y(); y <= cells.max().y(); ++y) {
            for (int x = cells.min().x(); x <= cells.max().x(); ++x)
                grid_[y * gridSide + x].push_back(occluders_.size() - 1);
        }
    }
}

Eigen::AlignedBox2i Occluders::cellsOf(const Box3& box) const {
    const auto cellOf = [this](const Vec2& point) {
        return Eigen::Vector2i(
            (point.cwiseQuotient(paneSize_) * gridSide).cwiseMax(0).cwiseMin(gridSide - 1).cast<int>());
    };
    return {cellOf(box.min().head<2>()), cellOf(box.max().head<2>())};
}

std::vector<std::size_t> Occluders::candidates(const Box3& box) const {
    std::vector<std::size_t> found;
    if (hasGivenUp()) return found;
    const auto cells = cellsOf(box);
    Box3 inFront = box;
    inFront.min().z() -= 2 * tie_;
    inFront.max().z() = std::numeric_limits<double>::infinity();
    for (int y = cells.min().y(); y <= cells.max().y(); ++y) {
        for (int x = cells.min().x(); x <= cells.max().x(); ++x) {
            work_ += grid_[y * gridSide + x].size();
            std::ranges::copy_if(grid_[y * gridSide + x], std::back_inserter(found), [&](std::size_t index) {
                const Occluder& other = occluders_[index]; // taken only in the first cell that the two share
                return other.firstCell.cwiseMax(cells.min()) == Eigen::Vector2i(x, y) &&
                       other.box.intersects(inFront);
            });
        }
    }
    work_ += 4 * found.size();
    return found;
}

Region Occluders::visiblePart(const Occluder& subject, std::size_t turn) const {
    if (subject.sides.empty()) return {};
    const double area = normalOf(subject.facet).z();
    ClipperLib::Clipper clipper;
    Crowding crowding;
    for (const std::size_t index : candidates(subject.box)) {
        if (index == turn) continue;
        // Two planes cross in a line, so the part of a facet that is in front of another is convex too.
        const Vec4 inFront = -subject.behind + Vec4(0, 0, 0, index > turn ? tie_ : -tie_);
        const Facet nearer = partAbove(occluders_[index].facet, inFront);
        Facet overlap = nearer;
        for (auto side = subject.sides.begin(); side != subject.sides.end() && !overlap.empty(); ++side)
            overlap = partAbove(overlap, *side);
        const double hidden = normalOf(overlap).z();
        if (hidden > 0.999999 * area) return {};
        if (hidden <= 1e-5) continue;
        clipper.AddPath(pathOf(nearer), ClipperLib::ptClip, true);
        crowding.add(nearer);
    }
    work_ += crowding.work();
    if (hasGivenUp()) return {};
    clipper.AddPath(pathOf(subject.facet), ClipperLib::ptSubject, true);
    return regionOf(clipper, ClipperLib::ctDifference);
}

Region Occluders::visiblePartOf(std::size_t occluder) const {
    return visiblePart(occluders_[occluder], occluder);
}

Region Occluders::visiblePartOf(const Facet& translucent) const {
    return visiblePart(occluderOf(translucent), occluders_.size());
}

std::vector<Interval> Occluders::visiblePartsOf(const Vec3& from, const Vec3& to) const {
    Interval whole;
    const auto within = [&](Interval& kept, const auto& planes) {
        return std::ranges::all_of(planes, [&](const Vec4& plane) { return keepAbove(kept, from, to, plane); });
    };
    if (!within(whole, edgesOfPane(paneSize_))) return {};

    std::vector<Interval> hidden{{whole.to, 2}};
    for (const std::size_t index : candidates(Box3(from).extend(to))) {
        const Occluder& occluder = occluders_[index];
        const double clearance = 100 * tie_ + 0.02 * occluder.behind.head<2>().norm();
        Interval part = whole;
        if (keepAbove(part, from, to, occluder.behind - Vec4(0, 0, 0, clearance)) && within(part, occluder.sides))
            hidden.push_back(part);
    }
    std::ranges::sort(hidden, {}, &Interval::from);

    // The stub that the clearance leaves where a hidden line meets a face is too short to keep.
    const double length = (to - from).head<2>().norm();
    const double shortest = hidden.size() > 1 && length > 0 ? std::min(0.5, 0.3 / length) : 0;
    std::vector<Interval> parts;
    double reached = whole.from;
    for (const Interval& gap : hidden) {
        if (gap.from - reached > shortest) parts.push_back({reached, gap.from});
        reached = std::max(reached, gap.to);
    }
    return parts;
}

} // namespace sixspaces
