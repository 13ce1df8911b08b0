#include "core/scene/polygon.h"

#include <algorithm>
#include <utility>

namespace sixspaces {
namespace {

/// Positive where a, b, c turn left.
double turn(const Vec2& a, const Vec2& b, const Vec2& c) {
    return (b.x() - a.x()) * (c.y() - b.y()) - (b.y() - a.y()) * (c.x() - b.x());
}

bool isConvex(const std::vector<Vec3>& vertices, std::span<const Index> face, const Vec3& normal) {
    const Vec3* before = &vertices[face[face.size() - 2]];
    const Vec3* here = &vertices[face.back()];
    for (const Index corner : face) {
        // A straight or repeated corner does not count as convex: a repeated one may hide a dent.
        if ((*here - *before).cross(vertices[corner] - *here).dot(normal) <= 0) return false;
        before = std::exchange(here, &vertices[corner]);
    }
    return true;
}

/// Cuts off one ear after another: a convex corner whose triangle holds no other corner.
class EarClipper {
public:
    EarClipper(const std::vector<Vec3>& vertices, std::span<const Index> face, const Vec3& normal) : face_(face) {
        // Drop the coordinate nearest the normal. That is exact, so straight corners stay straight.
        int dropped = 0;
        normal.cwiseAbs().maxCoeff(&dropped);
        const double anticlockwise = normal[dropped] < 0 ? -1 : 1;
        const std::size_t count = face.size();
        for (std::size_t index = 0; index < count; ++index) {
            const Vec3& vertex = vertices[face[index]];
            const Vec2 flat(vertex[(dropped + 1) % 3], anticlockwise * vertex[(dropped + 2) % 3]);
            corners_.push_back({flat, (index + count - 1) % count, (index + 1) % count});
        }
        for (std::size_t index = 0; index < count; ++index) {
            if (turnAt(index) <= 0) dents_.push_back(index);
        }
        // Search along the axis on which the sides are shortest beside the whole, as along a comb's back.
        Box2 bounds;
        Vec2 travel = Vec2::Zero();
        for (const Corner& corner : corners_) {
            bounds.extend(corner.at);
            travel += (corner.at - corners_[corner.next].at).cwiseAbs();
        }
        axis_ = travel.x() * bounds.sizes().y() <= travel.y() * bounds.sizes().x() ? 0 : 1;
        std::ranges::sort(dents_, {}, [this](std::size_t index) { return corners_[index].at[axis_]; });
    }

    void appendTriangles(std::vector<Index>& triangles) {
        std::size_t index = 0;
        std::size_t triedInVain = 0;
        bool crossesItself = false; // then there may be no ear, and any cut is as good as another
        for (std::size_t left = corners_.size(); left >= 3;) {
            Corner& corner = corners_[index];
            if (left == 3 || crossesItself || isEar(index)) {
                triangles.insert(triangles.end(), {face_[corner.previous], face_[index], face_[corner.next]});
                corners_[corner.previous].next = corner.next;
                corners_[corner.next].previous = corner.previous;
                corner.cut = true;
                --left;
                triedInVain = 0;
                index = corners_[corner.next].next; // skipping one keeps the triangles small
            } else {
                crossesItself = ++triedInVain > left;
                index = corner.next;
            }
        }
    }

private:
    struct Corner {
        Vec2 at;
        std::size_t previous;
        std::size_t next;
        bool cut = false;
    };

    double turnAt(std::size_t index) const {
        const Corner& corner = corners_[index];
        return turn(corners_[corner.previous].at, corner.at, corners_[corner.next].at);
    }

    bool isEar(std::size_t index) const {
        const double bend = turnAt(index);
        if (bend <= 0) return bend == 0; // a straight corner's triangle is empty, so it can always go
        const Vec2& a = corners_[corners_[index].previous].at;
        const Vec2& b = corners_[index].at;
        const Vec2& c = corners_[corners_[index].next].at;
        const Box2 reach = Box2(a).extend(b).extend(c);
        auto dent = std::ranges::lower_bound(dents_, reach.min()[axis_], {},
                                             [this](std::size_t other) { return corners_[other].at[axis_]; });
        for (; dent != dents_.end() && corners_[*dent].at[axis_] <= reach.max()[axis_]; ++dent) {
            const Vec2& p = corners_[*dent].at;
            if (corners_[*dent].cut || !reach.contains(p) || p == a || p == b || p == c) continue;
            if (turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0) return false;
        }
        return true;
    }

    std::span<const Index> face_;
    std::vector<Corner> corners_;
    std::vector<std::size_t> dents_; ///< Only these can lie inside an ear. Sorted along `axis_`.
    int axis_ = 0;
};

} // namespace

Vec3 areaNormal(const std::vector<Vec3>& vertices, std::span<const Index> face) {
    const Vec3& first = vertices[face[0]]; // measuring from a corner keeps precision far from the origin
    Vec3 normal = Vec3::Zero();
    for (std::size_t index = 2; index < face.size(); ++index) {
        normal += (vertices[face[index - 1]] - first).cross(vertices[face[index]] - first);
    }
    return normal;
}

void triangulate(const std::vector<Vec3>& vertices, std::span<const Index> face, std::vector<Index>& triangles) {
    if (face.size() > 3) {
        const Vec3 normal = areaNormal(vertices, face);
        if (!isConvex(vertices, face, normal)) {
            EarClipper(vertices, face, normal).appendTriangles(triangles);
            return;
        }
    }
    for (std::size_t index = 2; index < face.size(); ++index) {
        for (const Index corner : {face[0], face[index - 1], face[index]}) triangles.push_back(corner);
    }
}

} // namespace sixspaces
