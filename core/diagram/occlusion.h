// What opaque faces leave in sight, worked out exactly. Points are as in a Picture: larger z is nearer.
#pragma once

#include "core/math/clipping.h"

namespace sixspaces {

/// Flat and convex.
using Facet = std::vector<Vec3>;

/// Closed outlines, of which those inside others are holes.
using Region = std::vector<std::vector<Vec2>>;

/// The part where plane · (x, y, z, 1) ≥ 0.
Facet partAbove(const Facet& facet, const Vec4& plane);

Region united(const Region& pieces);

class Occluders {
public:
    /// Where two lie in one plane, the later hides the earlier, as on a graphics card.
    Occluders(std::vector<Facet> facets, Vec2 paneSize, double depthRange);

    Region visiblePartOf(std::size_t occluder) const;
    Region visiblePartOf(const Facet& translucent) const;
    /// Within the pane too. A line that lies on a face is in sight.
    std::vector<Interval> visiblePartsOf(const Vec3& from, const Vec3& to) const;

    /// Faces that overlap a great deal take more than in proportion to their number. Once this is true, the rest
    /// return at once, and their results mean nothing.
    bool hasGivenUp() const { return work_ > mostWork; }

private:
    static constexpr std::size_t mostWork = 30'000'000; ///< About half a second.

    struct Occluder {
        Facet facet;
        Box3 box;
        Eigen::Vector2i firstCell = Eigen::Vector2i::Zero();
        Vec4 behind;             ///< Positive behind its plane, in units of z.
        std::vector<Vec4> sides; ///< Each positive inside. Empty for a facet that is seen edge on.
    };

    static Occluder occluderOf(Facet facet);
    Region visiblePart(const Occluder& subject, std::size_t turn) const;
    Eigen::AlignedBox2i cellsOf(const Box3& box) const;
    /// Those that may hide a part of the box.
    std::vector<std::size_t> candidates(const Box3& box) const;

    std::vector<Occluder> occluders_;
    std::vector<std::vector<std::size_t>> grid_;
    Vec2 paneSize_;
    mutable std::size_t work_ = 0;
    double tie_; ///< Depths this close count as equal.
};

/// The pane's four edges, as planes for `partAbove`.
std::array<Vec4, 4> edgesOfPane(const Vec2& size);

} // namespace sixspaces
