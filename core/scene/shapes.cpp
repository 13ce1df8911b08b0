#include "core/scene/shapes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>

#include "core/math/transforms.h"
#include "core/text/input_error.h"
#include "core/text/words.h"

// Seen from outside, every face runs anticlockwise. y is up, and a shape's front faces +z.

namespace sixspaces {
namespace {

constexpr Tint plain{};
constexpr Tint pale{{0xffffff}, 0.45F};
constexpr Tint plaster{{0xfffdf0}, 0.7F};
constexpr Tint deep{{0x2b3350}, 0.3F};
constexpr Tint slate{{0x56627a}, 1};
constexpr Tint stone{{0xa9afba}, 1};

void addFace(MeshData& mesh, const std::vector<Index>& face, Tint tint) {
    mesh.addFace(face);
    mesh.faceTints.push_back(tint);
}

/// `tints` are for the faces towards −x, +x, −y, +y, −z and +z.
void addBox(MeshData& mesh, const Vec3& low, const Vec3& high, const std::array<Tint, 6>& tints) {
    const auto first = static_cast<Index>(mesh.vertices.size());
    for (const Vec3& corner : cornersOf(Box3(low, high))) mesh.vertices.push_back(corner);
    constexpr std::array<std::array<Index, 4>, 6> faces{
        {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
    for (std::size_t side = 0; side < faces.size(); ++side) {
        const auto& [a, b, c, d] = faces[side];
        addFace(mesh, {first + a, first + b, first + c, first + d}, tints[side]);
    }
}

void addBox(MeshData& mesh, const Vec3& low, const Vec3& high, Tint sides, Tint top) {
    addBox(mesh, low, high, {sides, sides, sides, top, sides, sides});
}

/// The point (radius, height) turned about the y axis.
Vec3 turned(const Vec2& profile, double degrees) {
    return {profile.x() * sinDegrees(degrees), profile.y(), profile.x() * cosDegrees(degrees)};
}

/// Rings of `around` vertices, joined by quads. `profile` gives (radius, height) for a ring and an angle.
MeshData lathe(int rings, int around, bool closed, const std::function<Vec2(int, double)>& profile) {
    MeshData mesh;
    for (int ring = 0; ring < rings; ++ring) {
        for (int step = 0; step < around; ++step) {
            const double degrees = 360.0 * step / around;
            mesh.vertices.push_back(turned(profile(ring, degrees), degrees));
        }
    }
    const auto at = [&](int ring, int step) { return static_cast<Index>(ring % rings * around + step % around); };
    for (int ring = 0; ring < (closed ? rings : rings - 1); ++ring) {
        for (int step = 0; step < around; ++step) {
            mesh.addFace(
                std::array{at(ring, step), at(ring, step + 1), at(ring + 1, step + 1), at(ring + 1, step)});
        }
    }
    return mesh;
}

/// Closes a lathe's first and last rings with fans of triangles, to points on the axis.
void addPoles(MeshData& mesh, int around, double lowHeight, double highHeight) {
    const auto count = static_cast<Index>(around);
    const auto lowPole = static_cast<Index>(mesh.vertices.size());
    const Index lastRing = lowPole - count;
    mesh.vertices.emplace_back(0, lowHeight, 0);
    mesh.vertices.emplace_back(0, highHeight, 0);
    for (Index step = 0; step < count; ++step) {
        const Index next = (step + 1) % count;
        mesh.addFace(std::array{lowPole, next, step});
        mesh.addFace(std::array{lowPole + 1, lastRing + step, lastRing + next});
    }
}

MeshData cube(int /*divisions*/) {
    MeshData mesh;
    addBox(mesh, {-1, -1, -1}, {1, 1, 1}, {deep, pale, slate, plaster, stone, plain});
    return mesh;
}

MeshData tetrahedron(int /*divisions*/) {
    MeshData mesh;
    mesh.vertices = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}}; // every other corner of a cube
    addFace(mesh, {0, 1, 2}, pale);
    addFace(mesh, {0, 3, 1}, plain);
    addFace(mesh, {0, 2, 3}, plaster);
    addFace(mesh, {1, 3, 2}, deep);
    return mesh;
}

MeshData sphere(int loops) {
    MeshData mesh = lathe(loops - 1, loops, false, [&](int ring, double) {
        const double fromSouthPole = 180.0 * (ring + 1) / loops;
        return Vec2(sinDegrees(fromSouthPole), -cosDegrees(fromSouthPole));
    });
    addPoles(mesh, loops, -1, 1);
    return mesh;
}

MeshData torus(int around) {
    const int rings = std::max(3, around / 2);
    return lathe(rings, around, true, [&](int ring, double) {
        const double degrees = 360.0 * ring / rings;
        return Vec2(0.7 + 0.3 * cosDegrees(degrees), 0.3 * sinDegrees(degrees));
    });
}

MeshData letterF(int /*divisions*/) {
    const std::vector<Vec2> outline{{0, 0},     {0.3, 0},   {0.3, 0.6}, {0.7, 0.6}, {0.7, 0.9},
                                    {0.3, 0.9}, {0.3, 1.2}, {1, 1.2},   {1, 1.5},   {0, 1.5}};
    const auto count = static_cast<Index>(outline.size());
    MeshData mesh;
    for (const double z : {0.3, 0.0}) {
        for (const Vec2& corner : outline) mesh.vertices.emplace_back(corner.x(), corner.y(), z);
    }
    std::vector<Index> cap(count);
    std::iota(cap.begin(), cap.end(), 0);
    addFace(mesh, cap, plain);
    std::iota(cap.rbegin(), cap.rend(), count);
    addFace(mesh, cap, slate);
    for (Index corner = 0; corner < count; ++corner) {
        const Index next = (corner + 1) % count;
        addFace(mesh, {corner, count + corner, count + next, next}, plaster);
    }
    return mesh;
}

/// The door is left of centre and the chimney right of it, so that any mirroring shows.
MeshData house(int /*divisions*/) {
    MeshData mesh;
    mesh.vertices = {
        {-0.6, 0, 0.5},   {0.6, 0, 0.5},    {0.6, 0.7, 0.5},  {0, 1.3, 0.5},    {-0.6, 0.7, 0.5},  // front
        {-0.6, 0, -0.5},  {0.6, 0, -0.5},   {0.6, 0.7, -0.5}, {0, 1.3, -0.5},   {-0.6, 0.7, -0.5}, // back
        {-0.4, 0, 0.5},   {-0.1, 0, 0.5},   {-0.1, 0.5, 0.5}, {-0.4, 0.5, 0.5},                    // door
        {0.2, 1.1, 0.1},  {0.4, 0.9, 0.1},  {0.4, 1.5, 0.1},  {0.2, 1.5, 0.1},                     // chimney
        {0.2, 1.1, -0.1}, {0.4, 0.9, -0.1}, {0.4, 1.5, -0.1}, {0.2, 1.5, -0.1}};
    addFace(mesh, {0, 10, 13, 12, 11, 1, 2, 3, 4}, plaster);
    addFace(mesh, {10, 11, 12, 13}, slate);
    addFace(mesh, {6, 5, 9, 8, 7}, plaster);
    addFace(mesh, {1, 6, 7, 2}, plaster);
    addFace(mesh, {5, 0, 4, 9}, plaster);
    addFace(mesh, {5, 6, 1, 11, 10, 0}, stone);
    addFace(mesh, {2, 7, 8, 3}, plain);
    addFace(mesh, {4, 3, 8, 9}, plain);
    addFace(mesh, {14, 15, 16, 17}, stone);
    addFace(mesh, {15, 19, 20, 16}, stone);
    addFace(mesh, {19, 18, 21, 20}, stone);
    addFace(mesh, {18, 14, 17, 21}, stone);
    addFace(mesh, {17, 16, 20, 21}, slate);
    return mesh;
}

/// (radius, height) up the outside of a rook, over its rim and down into its top.
std::vector<Vec2> rookProfile(int around) {
    struct Arc {
        Vec2 end;
        double bulge; ///< How far its middle stands out from the straight line.
        int rings;    ///< At the default 120 divisions.
    };
    const std::vector<Arc> arcs{{{0.6, 0.14}, 0, 5},      {{0.52, 0.32}, 0.06, 12}, {{0.47, 0.36}, 0, 3},
                                {{0.43, 0.47}, 0.04, 9},  {{0.3, 1.3}, -0.055, 34}, {{0.32, 1.41}, 0.06, 10},
                                {{0.46, 1.56}, -0.03, 9}, {{0.47, 1.8}, 0, 11},     {{0.47, 2}, 0, 7},
                                {{0.33, 2}, 0, 5},        {{0.33, 1.8}, 0, 7},      {{0.32, 1.7}, 0, 3}};
    std::vector<Vec2> profile{{0.6, 0}};
    for (const Arc& arc : arcs) {
        const Vec2 start = profile.back();
        const Vec2 chord = arc.end - start;
        const Vec2 outward = Vec2(chord.y(), -chord.x()).normalized();
        const int rings = std::max(1, arc.rings * around / 120);
        for (int ring = 1; ring <= rings; ++ring) {
            const double part = static_cast<double>(ring) / rings;
            profile.emplace_back(start + part * chord + arc.bulge * sinDegrees(180 * part) * outward);
        }
    }
    return profile;
}

MeshData rook(int around) {
    const std::vector<Vec2> profile = rookProfile(around);
    MeshData mesh = lathe(static_cast<int>(profile.size()), around, false, [&](int ring, double degrees) {
        constexpr double parapet = 1.8;
        Vec2 point = profile[ring];
        const bool inGap = std::fmod(degrees, 60) >= 39;
        if (inGap && point.y() > parapet) point.y() = parapet + 0.1 * (point.y() - parapet);
        return point;
    });
    addPoles(mesh, around, 0, profile.back().y());
    return mesh;
}

/// Equal buildings, so that all the difference in their size on the screen is perspective.
MeshData street(int buildings) {
    constexpr double length = 12;
    MeshData mesh;
    mesh.vertices = {{-1, 0, 0}, {1, 0, 0}, {1, 0, -length}, {-1, 0, -length}};
    addFace(mesh, {0, 1, 2, 3}, stone);
    const double plot = length / buildings;
    for (int building = 0; building < buildings; ++building) {
        const double front = -plot * building;
        const double back = front - 0.75 * plot;
        addBox(mesh, {-2, 0, back}, {-1, 2, front}, plaster, plain);
        addBox(mesh, {1, 0, back}, {2, 1.5, front}, pale, deep);
    }
    return mesh;
}

MeshData track(int sleepers) {
    constexpr double length = 12;
    MeshData mesh;
    for (const double x : {-0.55, 0.45}) addBox(mesh, {x, 0.05, -length}, {x + 0.1, 0.15, 0}, slate, stone);
    const double spacing = length / sleepers;
    for (int sleeper = 0; sleeper < sleepers; ++sleeper) {
        const double front = -spacing * (sleeper + 0.3);
        addBox(mesh, {-0.9, 0, front - 0.4 * spacing}, {0.9, 0.05, front}, deep, plain);
    }
    return mesh;
}

MeshData triangle(int /*divisions*/) {
    MeshData mesh;
    mesh.vertices = {{-1, 0, 0}, {1, 0, 0}, {-0.5, 1.5, 0}};
    addFace(mesh, {0, 1, 2}, plain);
    return mesh;
}

MeshData line(int pieces) {
    MeshData mesh;
    for (int point = 0; point <= pieces; ++point)
        mesh.vertices.emplace_back(Vec3(-1, 0.25, 0.5) + Vec3(2, 1, -1) * point / pieces);
    for (Index piece = 0; piece + 1 < mesh.vertices.size(); ++piece) mesh.segments.push_back({piece, piece + 1});
    return mesh;
}

} // namespace

std::span<const ShapeKind> shapeKinds() {
    static constexpr std::array<ShapeKind, 11> kinds{{
        {"cube", "Cube", 2, "", 0, 0, 0, 0, cube},
        {"tetrahedron", "Tetrahedron", 2, "", 0, 0, 0, 0, tetrahedron},
        {"sphere", "Sphere", 2, "loops", 16, 3, 100, 1000, sphere},
        {"torus", "Torus", 2, "divisions", 24, 3, 100, 1000, torus},
        {"letter-f", "Letter F", 1.5, "", 0, 0, 0, 0, letterF},
        {"house", "House", 1.5, "", 0, 0, 0, 0, house},
        {"rook", "Chess rook", 2, "divisions", 120, 12, 240, 1000, rook},
        {"street", "Street", 12, "buildings", 6, 1, 20, 1000, street},
        {"track", "Railway track", 12, "sleepers", 16, 1, 60, 1000, track},
        {"triangle", "Triangle", 2, "", 0, 0, 0, 0, triangle},
        {"line", "Line", 2, "pieces", 1, 1, 20, 1000, line},
    }};
    return kinds;
}

Shape shapeNamed(std::string_view key) {
    const ShapeKind& kind = entryNamed(shapeKinds(), "shape", key);
    return {&kind, kind.size, kind.divisions};
}

SharedMesh meshOf(const Shape& shape) {
    // Equal shapes share one mesh for as long as any scene holds it, so a hundred rooks cost as much as one.
    static std::mutex mutex;
    static std::map<std::tuple<std::string_view, double, int>, std::weak_ptr<const Mesh>> inUse;
    const std::scoped_lock lock(mutex);
    const std::tuple key{shape.kind->key, shape.size, shape.divisions};
    if (SharedMesh mesh = inUse[key].lock()) return mesh;

    MeshData data = shape.kind->build(shape.divisions);
    for (Vec3& vertex : data.vertices) vertex *= shape.size / shape.kind->size;
    auto mesh = std::make_shared<const Mesh>(std::move(data));
    static std::size_t sweepAt = 0;
    if (inUse.size() > sweepAt) {
        std::erase_if(inUse, [](const auto& entry) { return entry.second.expired(); });
        sweepAt = 2 * inUse.size();
    }
    inUse[key] = mesh;
    return mesh;
}

} // namespace sixspaces
