#include "core/pipeline/primitives.h"

#include <algorithm>
#include <cmath>
#include <future>

namespace sixspaces {
namespace {

void gatherCorners(const Mesh& mesh, std::span<const Index> indices, const PlacedObject& object,
                   std::vector<Vec4>& corners) {
    corners.clear();
    for (const Index index : indices)
        corners.push_back(product(object.clipFromModel.matrix, position(mesh.vertices()[index])));
}

std::vector<Vec4> clipVertices(const Mesh& mesh, const PlacedObject& object) {
    std::vector<Vec4> clip;
    clip.reserve(mesh.vertices().size());
    for (const Vec3& vertex : mesh.vertices())
        clip.push_back(product(object.clipFromModel.matrix, position(vertex)));
    return clip;
}

std::vector<Vec4> clipLine(const std::vector<Vec4>& ends, const ClipVolume& volume, Plane plane) {
    const auto kept = volume.clipSegment(ends[0], ends[1], static_cast<Outcode>(~bitOf(plane)));
    if (!kept) return {};
    const auto at = [&](double part) { return part == 1 ? ends[1] : Vec4(ends[0] + part * (ends[1] - ends[0])); };
    return {at(kept->from), at(kept->to)};
}

/// False once nothing is left.
bool clipAgainstPlanes(Primitive& primitive, const ClipVolume& volume, PlaneTallies& tallies) {
    std::vector<Vec4>& corners = primitive.corners;
    for (const Plane plane : volume.planes()) {
        PlaneTally& tally = tallies[static_cast<std::size_t>(plane)];
        const auto isOutside = [&](const Vec4& corner) { return volume.distance(plane, corner) < 0; };
        if (std::ranges::none_of(corners, isOutside)) {
            ++tally.kept;
            continue;
        }
        std::vector<Vec4> left = primitive.kind == PrimitiveKind::Face ? volume.clipPolygon(corners, plane)
                                                                       : clipLine(corners, volume, plane);
        if (left.empty()) {
            ++tally.rejected;
            return false;
        }
        ++tally.cut;
        auto original = corners.begin(); // those that survive are in the same order
        for (const Vec4& corner : left) {
            original = std::find_if_not(original, corners.end(), isOutside);
            original != corners.end() && *original == corner ? void(++original) : tally.created.push_back(corner);
        }
        corners = std::move(left);
    }
    return true;
}

MeshData facesWhere(const Mesh& mesh, const std::vector<bool>& flags, bool wanted) {
    MeshData data{.vertices = mesh.vertices()};
    data.faceEnds.reserve(mesh.faceCount());
    data.corners.reserve(mesh.triangleCount() + 2 * mesh.faceCount());
    for (std::size_t face = 0; face < mesh.faceCount(); ++face) {
        if (flags[face] != wanted) continue;
        data.addFace(mesh.face(face));
        if (!mesh.faceTints().empty()) data.faceTints.push_back(mesh.faceTints()[face]);
    }
    return data;
}

/// Whether a face runs anticlockwise as the screen shows it. It need not be clipped first.
bool runsAnticlockwise(std::span<const Vec4> clipCorners, const Scene& scene) {
    // The determinant of three corners' (x, y, w) has the sign of their area on the screen, with no divide to fail.
    const auto xyw = [&](std::size_t corner) {
        return Vec3(clipCorners[corner].x(), clipCorners[corner].y(), clipCorners[corner].w());
    };
    double area = 0;
    for (std::size_t corner = 2; corner < clipCorners.size(); ++corner)
        area += xyw(0).dot((xyw(corner - 1) - xyw(0)).cross(xyw(corner) - xyw(0)));
    const double wSign =
        isPerspective(scene.projection) && !scene.projection.isFlat() ? scene.convention.perspectiveW() : 1;
    return area * wSign * scene.convention.upY() > 0;
}

} // namespace

PlaneTallies clipPrimitives(const Scene& scene, const ClipVolume& volume, std::span<const PlacedObject> objects,
                            const std::function<void(const Primitive&)>& visit) {
    PlaneTallies tallies;
    std::size_t untouched = 0; // and only counted, which spares most of the work
    for (const PlacedObject& object : objects) {
        const Mesh& mesh = *scene.objects[object.index].mesh;
        Primitive primitive{object.index};
        std::vector<Outcode> outcodes;
        if (!visit) {
            for (const Vec3& vertex : mesh.vertices())
                outcodes.push_back(volume.outcode(product(object.clipFromModel.matrix, position(vertex))));
        }
        const auto clip = [&](PrimitiveKind kind, std::size_t index, std::span<const Index> indices) {
            if (!visit && std::ranges::all_of(indices, [&](Index vertex) { return outcodes[vertex] == 0; })) {
                ++untouched;
                return;
            }
            primitive.kind = kind;
            primitive.index = index;
            gatherCorners(mesh, indices, object, primitive.corners);
            if (clipAgainstPlanes(primitive, volume, tallies) && visit) visit(primitive);
        };
        for (std::size_t index = 0; index < mesh.faceCount(); ++index)
            clip(PrimitiveKind::Face, index, mesh.face(index));
        for (std::size_t index = 0; index < mesh.segments().size(); ++index)
            clip(PrimitiveKind::Line, index, mesh.segments()[index]);
    }
    for (const Plane plane : volume.planes()) tallies[static_cast<std::size_t>(plane)].kept += untouched;
    return tallies;
}

bool facesFront(std::span<const Vec4> clipCorners, const Scene& scene) {
    const bool frontIsClockwise = scene.raster.front == FrontFace::Automatic
                                      ? scene.convention.leftHanded
                                      : scene.raster.front == FrontFace::Clockwise;
    return runsAnticlockwise(clipCorners, scene) != frontIsClockwise;
}

bool isCulled(std::span<const Vec4> clipCorners, const Scene& scene) {
    return scene.raster.cull != Culling::None &&
           facesFront(clipCorners, scene) == (scene.raster.cull == Culling::Front);
}

CulledMesh cullFaces(const Scene& scene, const PlacedObject& object) {
    const Mesh& mesh = *scene.objects[object.index].mesh;
    std::vector<bool> culled(mesh.faceCount());
    const std::vector<Vec4> clip = clipVertices(mesh, object);
    std::vector<Vec4> corners;
    for (std::size_t face = 0; face < culled.size(); ++face) {
        corners.clear();
        for (const Index corner : mesh.face(face)) corners.push_back(clip[corner]);
        culled[face] = isCulled(corners, scene);
    }
    constexpr std::size_t worthAThread = 50'000;
    auto rest = std::async(culled.size() > worthAThread ? std::launch::async : std::launch::deferred,
                           [&] { return std::make_shared<const Mesh>(facesWhere(mesh, culled, true)); });
    MeshData kept = facesWhere(mesh, culled, false);
    kept.segments = mesh.segments();
    return {std::make_shared<const Mesh>(std::move(kept)), rest.get()};
}

SharedMesh dividedFirst(const Mesh& mesh, const PlacedObject& object) {
    MeshData data = facesWhere(mesh, std::vector<bool>(mesh.faceCount()), false);
    data.segments = mesh.segments();
    for (Vec3& vertex : data.vertices) {
        const Vec4 clip = object.clipFromModel.matrix * position(vertex);
        const double leastW =
            std::max(1e-3 * clip.head<3>().norm(), 1e-300); // far off the screen, but not infinite
        vertex = clip.head<3>() / std::copysign(std::max(std::abs(clip.w()), leastW), clip.w());
    }
    return std::make_shared<const Mesh>(std::move(data));
}

} // namespace sixspaces
