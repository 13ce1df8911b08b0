#include <set>

#include "core/math/transforms.h"
#include "core/scene/polygon.h"
#include "tests/random_scenes.h"

namespace sixspaces::test {
namespace {

SharedMesh shapeWith(const char* key, int divisions = 0) {
    Shape shape = shapeNamed(key);
    if (divisions > 0) shape.divisions = divisions;
    return meshOf(shape);
}

double enclosedVolume(const Mesh& mesh) {
    double volume = 0;
    for (std::size_t first = 0; first < mesh.triangles().size(); first += 3) {
        const auto corner = [&](std::size_t offset) { return mesh.vertices()[mesh.triangles()[first + offset]]; };
        volume += corner(0).dot(corner(1).cross(corner(2))) / 6;
    }
    return volume;
}

TEST(Shapes, HaveTheClassicCounts) {
    EXPECT_EQ(shapeWith("cube")->vertices().size(), 8);
    EXPECT_EQ(shapeWith("cube")->edges().size(), 12);
    for (const std::size_t loops : {3, 8, 21}) {
        const SharedMesh sphere = shapeWith("sphere", static_cast<int>(loops));
        EXPECT_EQ(sphere->vertices().size(), loops * (loops - 1) + 2);
        EXPECT_EQ(sphere->edges().size(), loops * (2 * loops - 1));
    }
    EXPECT_NEAR(static_cast<double>(shapeWith("rook")->vertices().size()), 14000, 200);
    EXPECT_EQ(shapeWith("line", 5)->segments().size(), 5);
}

TEST(Shapes, TheTetrahedronIsRegular) {
    const SharedMesh mesh = shapeWith("tetrahedron");
    ASSERT_EQ(mesh->edges().size(), 6);
    for (const auto& [a, b] : mesh->edges())
        EXPECT_DOUBLE_EQ((mesh->vertices()[a] - mesh->vertices()[b]).norm(), std::sqrt(8));
}

TEST(Shapes, SolidsAreClosedAndWoundOutwards) {
    for (const char* key : {"cube", "tetrahedron", "sphere", "torus", "letter-f", "rook", "track"}) {
        const SharedMesh mesh = shapeWith(key);
        std::set<Edge> sides;
        for (std::size_t index = 0; index < mesh->faceCount(); ++index) {
            const auto face = mesh->face(index);
            for (std::size_t at = 0; at < face.size(); ++at)
                ASSERT_TRUE(sides.insert({face[at], face[(at + 1) % face.size()]}).second) << key;
        }
        for (const auto& [a, b] : sides) ASSERT_TRUE(sides.contains({b, a})) << key;
        EXPECT_GT(enclosedVolume(*mesh), 0) << key;
    }
    EXPECT_NEAR(enclosedVolume(*shapeWith("sphere", 200)), 4.18879, 0.002);
    EXPECT_NEAR(shapeWith("torus", 400)->area(), 4 * std::numbers::pi * std::numbers::pi * 0.7 * 0.3, 0.002);
}

TEST(Shapes, SizeIsTheLongestSide) {
    for (const ShapeKind& kind : shapeKinds()) {
        Shape shape = shapeNamed(kind.key);
        shape.size = 3.5;
        EXPECT_NEAR(meshOf(shape)->bounds().sizes().maxCoeff(), 3.5, 1e-12) << kind.key;
        shape.divisions = kind.fewestDivisions;
        EXPECT_FALSE(meshOf(shape)->vertices().empty()) << kind.key;
    }
}

TEST(Polygon, ConcaveFacesAreCoveredExactly) {
    Random random(6);
    for (int round = 0; round < 500; ++round) {
        const Mat4 placement = translation(Vec3(50, -round, 3)) * rotation(round, random.vector(1));
        const std::size_t count = 4 + random.below(40);
        MeshData data;
        std::vector<Index> face;
        for (std::size_t corner = 0; corner < count; ++corner) {
            const double degrees = 360.0 * static_cast<double>(corner) / static_cast<double>(count);
            const Vec3 flat = random.between(0.1, 2) * Vec3(cosDegrees(degrees), sinDegrees(degrees), 0);
            data.vertices.emplace_back((placement * position(flat)).head<3>());
            face.insert(face.end(), random.chance(0.1) ? 2 : 1, static_cast<Index>(corner));
        }
        data.addFace(face);
        const Mesh mesh(data);
        ASSERT_EQ(mesh.triangles().size(), 3 * (face.size() - 2));
        ASSERT_EQ(mesh.edges().size(), count);
        ASSERT_NEAR(mesh.area(), areaNormal(data.vertices, face).norm() / 2, 1e-9)
            << "triangles overlap, round " << round;
    }
}

TEST(Polygon, AHoleJoinedByASlitStaysOpen) {
    MeshData data{
        .vertices = {{0, 0, 0}, {4, 0, 0}, {4, 4, 0}, {0, 4, 0}, {1, 1, 0}, {1, 3, 0}, {3, 3, 0}, {3, 1, 0}}};
    data.addFace(std::vector<Index>{0, 1, 2, 3, 0, 4, 5, 6, 7, 4});
    EXPECT_DOUBLE_EQ(Mesh(data).area(), 12);
}

} // namespace
} // namespace sixspaces::test
