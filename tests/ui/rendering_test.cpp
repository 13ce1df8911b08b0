#include "core/io/scene_file.h"
#include "core/scene/framing.h"
#include "core/scene/settings.h"
#include "tests/random_scenes.h"
#include "tests/ui/fixed_function.h"
#include "ui/render/figure.h"

namespace sixspaces::test {
namespace {

QImage bareImage(const Scene& scene) {
    return renderFigure(Snapshot(scene, {}), {}, {.pane = "image"});
}

/// One red and one blue object, without the shapes' own tints, so that a pixel tells which is in front.
Scene inRedAndBlue(Scene scene) {
    for (std::size_t index = 0; index < 2; ++index) {
        Object& object = scene.objects[index];
        MeshData data{.vertices = object.mesh->vertices()};
        for (std::size_t face = 0; face < object.mesh->faceCount(); ++face) data.addFace(object.mesh->face(face));
        object.mesh = std::make_shared<const Mesh>(data);
        object.colour = Colour{index == 0 ? 0xff0000U : 0x0000ffU};
    }
    return scene;
}

struct Comparison {
    int covered = 0;
    int different = 0;
};

Comparison compare(const QImage& ours, const QImage& theirs) {
    const auto owner = [](QRgb pixel) {
        return qAlpha(pixel) == 0 ? 0 : qAlpha(pixel) < 255 ? -1 : qRed(pixel) > qBlue(pixel) ? 1 : 2;
    };
    Comparison result;
    EXPECT_EQ(ours.size(), theirs.size());
    for (int y = 0; y < theirs.height(); ++y) {
        for (int x = 0; x < theirs.width(); ++x) {
            result.covered += owner(theirs.pixel(x, y)) != 0 ? 1 : 0;
            result.different += owner(ours.pixel(x, y)) != owner(theirs.pixel(x, y)) ? 1 : 0;
        }
    }
    return result;
}

/// Rounding decides a pixel whose centre lies on an edge.
constexpr int edgePixels = 6;

TEST(Rendering, MatricesAgreeWithGlu) {
    Random random(20);
    for (int round = 0; round < 30; ++round) {
        const Scene scene = random.scene(classicProjections[round % 3]);
        const auto [modelView, projection] = fixedFunctionMatrices(scene, 1);
        ASSERT_TRUE(close(evaluate(scene, 1).stage(Space::View).fromModel, modelView, 2e-5)) << round;
        ASSERT_TRUE(close(evaluate(scene, 1).clipFromView.matrix, projection, 2e-5)) << round;
    }
}

TEST(Rendering, TheBareImageMatchesFixedFunctionOpenGl) {
    Random random(21);
    int covered = 0;
    for (int round = 0; round < 45; ++round) {
        Scene scene = inRedAndBlue(random.scene(classicProjections[round % 3]));
        if (round % 5 == 0) { // from inside the objects, with corners behind the eye
            scene.camera.eye /= 8;
            scene.projection.distances.toNear = 0.05;
        }
        if (round % 4 == 0) scene.framebuffer = Vec2(140, 260);
        const Comparison result = compare(bareImage(scene), fixedFunctionImage(scene));
        EXPECT_LE(result.different, edgePixels) << "round " << round << ", of " << result.covered;
        covered += result.covered;
    }
    EXPECT_GT(covered, 150'000);
}

TEST(Rendering, EveryConventionDrawsTheSamePictureOrItsMirror) {
    Random random(22);
    for (const NamedConvention& named : namedConventions()) {
        Scene scene = inRedAndBlue(random.scene(ProjectionType::Perspective));
        scene.viewport = {0, 0, 200, 150};
        const QImage wanted = fixedFunctionImage(scene).mirrored(named.convention.leftHanded, false);
        for (const char* reversed : {"projection.reversed_z=false", "projection.reversed_z=true"}) {
            const Comparison result =
                compare(bareImage(withSettings(scene, {"convention=" + std::string(named.key), reversed})), wanted);
            EXPECT_GT(result.covered, 300);
            EXPECT_LE(result.different, edgePixels) << named.key << " " << reversed;
        }
    }
}

TEST(Rendering, TilesJoinWithoutSeams) {
    const Scene scene = inRedAndBlue(withSettings(openingScene(), {"viewport.width=4200", "viewport.height=3300"}));
    const Comparison result = compare(bareImage(scene), fixedFunctionImage(scene));
    EXPECT_LE(result.different, 60) << "of " << result.covered;
}

TEST(Rendering, AModelFarFromTheOriginDrawsAsIfNearIt) {
    const Scene nearby = inRedAndBlue(openingScene());
    Scene remote = nearby;
    const Vec3 away(500'000.01, 4'684'683.01, -9'000'000);
    for (Object& object : remote.objects) {
        MeshData data{.vertices = object.mesh->vertices()};
        for (std::size_t face = 0; face < object.mesh->faceCount(); ++face) data.addFace(object.mesh->face(face));
        for (Vec3& vertex : data.vertices) vertex = (localMatrix(object) * position(vertex)).head<3>() + away;
        object = {.name = object.name, .mesh = std::make_shared<const Mesh>(data), .colour = object.colour};
    }
    remote.camera.eye += away;
    remote.camera.target += away;
    EXPECT_LE(compare(bareImage(remote), fixedFunctionImage(nearby)).different, edgePixels);
}

TEST(Rendering, InksAreLegibleInBothThemes) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF()) +
               0.05;
    };
    for (const Theme theme : {Theme{false}, Theme{true}}) {
        for (const Ink ink : {Ink::Text, Ink::Muted, Ink::Volume, Ink::X, Ink::Y, Ink::Z, Ink::W, Ink::Near,
                              Ink::Far, Ink::Followed, Ink::Good, Ink::Bad}) {
            const double ratio = luminance(theme.colour(ink)) / luminance(theme.colour(Ink::Paper));
            EXPECT_GE(std::max(ratio, 1 / ratio), 4.5) << static_cast<int>(ink) << theme.dark;
        }
    }
}

} // namespace
} // namespace sixspaces::test
