#include "core/diagram/picking.h"

#include <algorithm>

namespace sixspaces {
namespace {

constexpr double pickRadius = 11; // design pixels

struct ScreenTriangle {
    const PlacedSolid* solid;
    std::array<Index, 3> corners;
    Mat3 columns; ///< The corners' (x, y, w) before the divide, so that one behind the eye does no harm.
};

/// The vertices and triangles of a picture that touch one part of the screen.
class Probe {
public:
    Probe(const Picture& picture, const Box2& region) : picture_(picture), region_(region) {}

    /// Adds one solid's vertices that lie in the region, stopping after `most`.
    void gatherVertices(const PlacedSolid& placed, std::vector<ScreenVertex>& found, std::size_t most) const {
        if (!mayTouch(placed)) return;
        const std::vector<Vec3>& vertices = placed.solid.mesh->vertices();
        for (Index index = 0; index < vertices.size() && found.size() <= most; ++index) {
            const Vec4 projected = placed.screenFromModel * position(vertices[index]);
            if (sidesOutside(projected) != 0 || projected.w() <= 0 || isDropped(placed.solid, vertices[index]))
                continue;
            found.push_back({placed.solid.object, index, projected.head<3>() / projected.w()});
        }
    }

    void gatherTriangles() {
        std::vector<std::uint8_t> outside;
        for (const PlacedSolid& placed : picture_.solids) {
            if (!placed.faces || !mayTouch(placed)) continue;
            const Mesh& mesh = *placed.solid.mesh;
            const auto project = [&](Index index) {
                return Vec4(placed.screenFromModel * position(mesh.vertices()[index]));
            };
            outside.resize(mesh.vertices().size());
            for (Index index = 0; index < outside.size(); ++index) outside[index] = sidesOutside(project(index));
            const std::vector<Index>& corners = mesh.triangles();
            for (std::size_t first = 0; first < corners.size(); first += 3) {
                if ((outside[corners[first]] & outside[corners[first + 1]] & outside[corners[first + 2]]) != 0)
                    continue;
                ScreenTriangle triangle{&placed, {corners[first], corners[first + 1], corners[first + 2]}};
                for (int corner = 0; corner < 3; ++corner) {
                    const Vec4 projected = project(triangle.corners[corner]);
                    triangle.columns.col(corner) = Vec3(projected.x(), projected.y(), projected.w());
                }
                triangles_.push_back(triangle);
            }
        }
    }

    /// Forgets the triangles that cannot cover any of these.
    void keepTrianglesOver(std::vector<ScreenVertex> vertices) {
        const auto xOf = [](const ScreenVertex& vertex) { return vertex.at.x(); };
        std::ranges::sort(vertices, {}, xOf);
        std::erase_if(triangles_, [&](const ScreenTriangle& triangle) {
            if (triangle.columns.row(2).minCoeff() <= 0) return false;
            const Eigen::Matrix<double, 2, 3> corners = triangle.columns.colwise().hnormalized();
            const Box2 box(corners.rowwise().minCoeff(), corners.rowwise().maxCoeff());
            auto vertex = std::ranges::lower_bound(vertices, box.min().x(), {}, xOf);
            while (vertex != vertices.end() && xOf(*vertex) <= box.max().x() && !box.contains(vertex->at.head<2>()))
                ++vertex;
            return vertex == vertices.end() || xOf(*vertex) > box.max().x();
        });
    }

    struct Hit {
        const ScreenTriangle* triangle;
        double nearness;
    };

    /// The nearest face at a pixel. Ghosted parts count only `withGhosts`.
    std::optional<Hit> surfaceAt(const Vec2& pixel, bool withGhosts) const {
        std::optional<Hit> nearest;
        for (const ScreenTriangle& triangle : triangles_) {
            // Moving the pixel to the origin makes each corner's weight a 2D cross product of the other two.
            const Eigen::Matrix<double, 2, 3> around =
                triangle.columns.topRows<2>() - pixel * triangle.columns.row(2);
            Vec3 weights = Vec3(around.row(0)).cross(Vec3(around.row(1)));
            weights /= weights.sum();
            if (!(weights.array() >= 0).all()) continue;

            const Solid& solid = triangle.solid->solid;
            Vec3 point = Vec3::Zero();
            for (int corner = 0; corner < 3; ++corner)
                point += weights[corner] * solid.mesh->vertices()[triangle.corners[corner]];
            const Vec4 projected = triangle.solid->screenFromModel * position(point);
            if (projected.w() <= 0 || (withGhosts ? isDropped(solid, point) : isOutside(solid, point))) continue;
            const double nearness = projected.z() / projected.w();
            if (!nearest || nearness > nearest->nearness) nearest = {&triangle, nearness};
        }
        return nearest;
    }

    bool hides(const ScreenVertex& vertex) const {
        const auto surface = surfaceAt(vertex.at.head<2>(), false);
        return surface && surface->nearness > vertex.at.z() + 1e-6 * (picture_.nearest - picture_.farthest);
    }

    static bool isOutside(const Solid& solid, const Vec3& point) {
        return !solid.anyInside || (solid.volume && !solid.volume->contains(solid.clipFromModel * position(point)));
    }
    static bool isDropped(const Solid& solid, const Vec3& point) {
        return solid.outside == Outside::Drop && isOutside(solid, point);
    }

private:
    bool mayTouch(const PlacedSolid& placed) const {
        const auto bounds = screenBounds(placed);
        return !bounds || bounds->intersects(region_);
    }

    std::uint8_t sidesOutside(const Vec4& p) const {
        return static_cast<std::uint8_t>(
            (p.x() < region_.min().x() * p.w() ? 1U : 0U) | (p.x() > region_.max().x() * p.w() ? 2U : 0U) |
            (p.y() < region_.min().y() * p.w() ? 4U : 0U) | (p.y() > region_.max().y() * p.w() ? 8U : 0U));
    }

    const Picture& picture_;
    Box2 region_;
    std::vector<ScreenTriangle> triangles_;
};

std::optional<ScreenVertex> nearestCorner(const ScreenTriangle& triangle, const Vec2& pixel) {
    std::optional<ScreenVertex> nearest;
    const Solid& solid = triangle.solid->solid;
    for (const Index index : triangle.corners) {
        const Vec3& vertex = solid.mesh->vertices()[index];
        const auto at = dividedByW(triangle.solid->screenFromModel * position(vertex));
        if (!at || Probe::isDropped(solid, vertex)) continue;
        if (!nearest || (at->head<2>() - pixel).norm() < (nearest->at.head<2>() - pixel).norm()) {
            nearest = {solid.object, index, *at};
        }
    }
    return nearest;
}

} // namespace

std::optional<Box2> screenBounds(const PlacedSolid& placed) {
    Box2 bounds;
    for (const Vec3& corner : cornersOf(placed.solid.mesh->bounds())) {
        const Vec4 projected = placed.screenFromModel * position(corner);
        if (projected.w() <= 0) return std::nullopt;
        bounds.extend(projected.head<2>() / projected.w());
    }
    return bounds;
}

std::optional<ScreenVertex> pickVertex(const Picture& picture, const Vec2& pixel) {
    // Widening in steps keeps the work small where a dense mesh has thousands of vertices under the pointer.
    for (const double radius : {1.5, pickRadius}) {
        Probe probe(picture, Box2(pixel - Vec2::Constant(radius), pixel + Vec2::Constant(radius)));
        std::vector<ScreenVertex> candidates;
        for (const PlacedSolid& placed : picture.solids) {
            if (!placed.solid.past) probe.gatherVertices(placed, candidates, SIZE_MAX);
        }
        if (candidates.empty() && radius < pickRadius) continue;
        probe.gatherTriangles();

        std::ranges::sort(candidates, {}, [&](const ScreenVertex& vertex) {
            return std::pair((vertex.at.head<2>() - pixel).squaredNorm(), -vertex.at.z());
        });
        constexpr std::size_t mostTries = 40;
        for (std::size_t index = 0; index < std::min(mostTries, candidates.size()); ++index) {
            if (!probe.hides(candidates[index])) return candidates[index];
        }
        if (radius < pickRadius && candidates.size() < mostTries) continue;
        if (const auto hit = probe.surfaceAt(pixel, true)) return nearestCorner(*hit->triangle, pixel);
    }
    return std::nullopt;
}

std::optional<std::vector<ScreenVertex>> verticesInSight(const Picture& picture, std::size_t object,
                                                         std::size_t most) {
    const Probe probe(picture, Box2(Vec2::Zero(), picture.size));
    std::vector<ScreenVertex> vertices;
    const std::size_t withHidden = 2 * most;
    for (const PlacedSolid& placed : picture.solids) {
        if (placed.solid.object == object && vertices.empty()) probe.gatherVertices(placed, vertices, withHidden);
    }
    if (vertices.size() > withHidden) return std::nullopt;
    Box2 spread;
    for (const ScreenVertex& vertex : vertices) spread.extend(vertex.at.head<2>());
    Probe over(picture, spread);
    over.gatherTriangles();
    over.keepTrianglesOver(vertices);
    std::erase_if(vertices, [&](const ScreenVertex& vertex) { return over.hides(vertex); });
    if (vertices.size() > most) return std::nullopt;
    return vertices;
}

} // namespace sixspaces
