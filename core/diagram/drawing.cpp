#include "core/diagram/drawing.h"

#include <algorithm>

#include "core/scene/polygon.h"

namespace sixspaces {
namespace {

/// A run of facets that came from one face.
struct Face {
    Colour colour;
    float opacity = 1;
    std::size_t end = 0;
};

struct Faces {
    std::vector<Facet> facets;
    std::vector<Face> faces;
};

Facet withinPane(Facet facet, const Vec2& size) {
    for (const Vec4& edge : edgesOfPane(size)) facet = partAbove(facet, edge);
    return facet;
}

/// Into what clipping keeps and what it ghosts, as the mesh shader does.
class FaceSorter {
public:
    explicit FaceSorter(const Picture& picture) : size_(picture.size) {
        for (const PlacedSolid& placed : picture.solids) {
            if (placed.faces) addSolid(placed);
        }
    }

    Faces opaque;
    Faces ghosts;

private:
    void addSolid(const PlacedSolid& placed) {
        const Solid& solid = placed.solid;
        const Mesh& mesh = *solid.mesh;
        std::vector<Vec4> planes;
        for (const Plane plane :
             solid.volume&& solid.anyInside ? solid.volume->planes() : std::span<const Plane>()) {
            Vec4 inModel = solid.clipFromModel.transpose() * solid.volume->coefficients(plane);
            inModel.w() += 1e-12 * inModel.cwiseAbs().sum(); // the boundary is inside
            planes.push_back(inModel);
        }
        const Index* corner = mesh.triangles().data();
        for (std::size_t face = 0; face < mesh.faceCount(); ++face) {
            for (std::size_t count = mesh.face(face).size() - 2; count > 0; --count, corner += 3) {
                Facet rest{mesh.vertices()[corner[0]], mesh.vertices()[corner[1]], mesh.vertices()[corner[2]]};
                for (const Vec4& plane : planes) {
                    if (solid.outside == Outside::Ghost) add(ghosts, placed, partAbove(rest, -plane));
                    rest = partAbove(rest, plane);
                }
                if (solid.anyInside || solid.outside == Outside::Ghost)
                    add(solid.anyInside ? opaque : ghosts, placed, rest);
            }
            const Colour colour =
                shadedColour(solid.colour, mesh.faceTints().empty() ? usualTint : mesh.faceTints()[face],
                             areaNormal(mesh.vertices(), mesh.face(face)).stableNormalized());
            opaque.faces.push_back({colour, solid.opacity, opaque.facets.size()});
            ghosts.faces.push_back(
                {colour, solid.opacity * ghostFaceOpacity * solid.ghostOpacity, ghosts.facets.size()});
        }
    }

    void add(Faces& into, const PlacedSolid& placed, Facet facet) const {
        double firstW = 0;
        for (Vec3& corner : facet) {
            const Vec4 projected = placed.screenFromModel * position(corner);
            if (firstW == 0) firstW = projected.w();
            corner = projected.head<3>() / projected.w();
            if (projected.w() * firstW <= 0 || !corner.allFinite()) return; // it passes through infinity
        }
        facet = withinPane(std::move(facet), size_);
        if (facet.size() >= 3) into.facets.push_back(std::move(facet));
    }

    Vec2 size_;
};

template <typename VisiblePart>
void addFaces(Drawing& drawing, const std::vector<Face>& faces, const VisiblePart& visiblePart) {
    std::size_t facet = 0;
    for (const Face& face : faces) {
        Region pieces;
        for (; facet < face.end; ++facet) std::ranges::move(visiblePart(facet), std::back_inserter(pieces));
        if (!pieces.empty()) drawing.emplace_back(Patch{united(pieces), face.colour, face.opacity});
    }
}

void addLayer(Drawing& drawing, const Picture& picture, Layer layer, const Occluders& occluders) {
    for (const Sheet& sheet : picture.sheets) {
        if (sheet.layer != layer) continue;
        Region region = occluders.visiblePartOf(withinPane(sheet.corners, picture.size));
        if (!region.empty()) drawing.emplace_back(Patch{std::move(region), sheet.ink, sheet.opacity});
    }
    for (const Stroke& stroke : picture.strokes) {
        if (stroke.pen.layer != layer || stroke.pen.opacity <= 0) continue;
        const Vec3 along = stroke.to - stroke.from;
        for (const Interval& part : occluders.visiblePartsOf(stroke.from, stroke.to)) {
            if (!stroke.pointed) {
                drawing.emplace_back(
                    Stroke{stroke.from + part.from * along, stroke.from + part.to * along, stroke.pen});
            } else if (part.to - part.from > 0.5) {
                drawing.emplace_back(stroke);
            }
        }
    }
}

} // namespace

std::optional<Drawing> drawingOf(const Picture& picture) {
    std::size_t triangles = 0;
    for (const PlacedSolid& placed : picture.solids) {
        if (placed.edges || placed.segments || placed.vertices || placed.loosePoints) return std::nullopt;
        triangles += placed.faces ? placed.solid.mesh->triangleCount() : 0;
    }
    if (picture.pixels || triangles > trianglesInVectorFile) return std::nullopt;

    FaceSorter sorted(picture);
    const Occluders nothing({}, picture.size, 1);
    const Occluders solids(std::move(sorted.opaque.facets), picture.size, picture.nearest - picture.farthest);
    Drawing drawing;
    addLayer(drawing, picture, Layer::Behind, nothing);
    addFaces(drawing, sorted.opaque.faces, [&](std::size_t facet) { return solids.visiblePartOf(facet); });
    addFaces(drawing, sorted.ghosts.faces,
             [&](std::size_t facet) { return solids.visiblePartOf(sorted.ghosts.facets[facet]); });
    addLayer(drawing, picture, Layer::Among, solids);
    addLayer(drawing, picture, Layer::Front, nothing);
    if (solids.hasGivenUp()) return std::nullopt;
    return drawing;
}

} // namespace sixspaces
