#include "core/io/scene_file.h"
#include "core/pipeline/primitives.h"
#include "core/scene/framing.h"
#include "core/scene/settings.h"
#include "tests/random_scenes.h"
#include "tests/ui/fixed_function.h"
#include "ui/export/figure.h"

namespace sixspaces::test {
namespace {

QImage bareImage(const Scene& scene) {
    Progress unwatched;
    return FigurePainter(unwatched).image(Snapshot(scene, {}), {}, {.pane = "image"});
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
        scene.raster.cull = static_cast<Culling>(round / 3 % 3);
        if (round % 4 == 0) scene.framebuffer = Vec2(140, 260);
        const Comparison result = compare(bareImage(scene), fixedFunctionImage(scene));
        EXPECT_LE(result.different, edgePixels) << "round " << round << ", of " << result.covered;
        covered += result.covered;
    }
    EXPECT_GT(covered, 120'000);
}

TEST(Rendering, EveryConventionDrawsTheSamePictureOrItsMirror) {
    Random random(22);
    for (const NamedConvention& named : namedConventions()) {
        Scene scene = inRedAndBlue(random.scene(ProjectionType::Perspective));
        scene.viewport = {0, 0, 200, 150};
        scene.raster.cull = Culling::Back;
        QT_IGNORE_DEPRECATIONS(const QImage wanted =
                                   fixedFunctionImage(scene).mirrored(named.convention.leftHanded, false);)
        for (const char* reversed : {"projection.reversed_z=false", "projection.reversed_z=true"}) {
            const Comparison result =
                compare(bareImage(withSettings(scene, {"convention=" + std::string(named.key), reversed})), wanted);
            EXPECT_GT(result.covered, 300);
            EXPECT_LE(result.different, edgePixels) << named.key << " " << reversed;
        }
    }
}

/// The farthest that any of `points` is from the nearest of `others`, with depth counted in 300ths.
double farthestApart(const std::vector<Vec3>& points, const std::vector<Vec3>& others) {
    double farthest = 0;
    for (const Vec3& point : points) {
        double nearest = std::numeric_limits<double>::infinity();
        for (const Vec3& other : others)
            nearest = std::min(nearest, (point - other).cwiseProduct(Vec3(1, 1, 300)).norm());
        farthest = std::max(farthest, nearest);
    }
    return farthest;
}

TEST(Rendering, ClippingAgreesWithGlFeedback) {
    Random random(23);
    int cut = 0;
    for (int round = 0; round < 30; ++round) {
        Scene scene = random.scene(classicProjections[round % 3]);
        const Pipeline pipeline = evaluate(scene);
        std::vector<std::vector<Vec3>> primitives(60);
        for (std::size_t index = 0; index < primitives.size(); ++index) {
            while (primitives[index].size() < 2 + index % 2)
                primitives[index].push_back(random.vector(random.chance() ? 1.5 : 9));
        }
        const auto theirs = feedbackOf(scene, primitives);
        for (std::size_t index = 0; index < primitives.size(); ++index) {
            MeshData data{.vertices = primitives[index]};
            index % 2 == 0 ? data.addLine(std::vector<Index>{0, 1}) : data.addFace(std::vector<Index>{0, 1, 2});
            scene.objects = {{.name = "one", .mesh = std::make_shared<const Mesh>(data)}};
            std::vector<Vec3> ours;
            const PlaneTallies tallies = clipPrimitives(
                scene, pipeline.clipVolume, placeObjects(scene, pipeline), [&](const Primitive& kept) {
                    for (const Vec4& corner : kept.corners)
                        ours.push_back(*dividedByW(pipeline.deviceFromNdc.matrix * corner));
                });
            cut +=
                !ours.empty() && std::ranges::any_of(tallies, [](const PlaneTally& tally) { return tally.cut > 0; })
                    ? 1
                    : 0;
            ASSERT_LT(std::max(farthestApart(ours, theirs[index]), farthestApart(theirs[index], ours)), 0.05)
                << round << " " << index;
        }
    }
    EXPECT_GT(cut, 700);
}

/// A float depth buffer sends the image through our own rasteriser.
TEST(Rendering, OurRasteriserAgreesWithOpenGlInCoverageAndColour) {
    Random random(24);
    int covered = 0;
    for (int round = 0; round < 42; ++round) {
        Scene scene = random.scene(namedProjections[round % 6], namedConventions()[round % 7]);
        scene.objects[1].transform.push_back(
            TransformStep::translate({0.03, 0.05, 0.07})); // so no two faces coincide
        scene.raster.cull = round % 5 == 0 ? Culling::Front : Culling::None;
        const QImage theirs = bareImage(scene);
        scene.raster.depth = DepthFormat::Float;
        const QImage ours = bareImage(scene);
        int different = 0;
        for (int index = 0; index < ours.width() * ours.height(); ++index) {
            const QRgb a = ours.pixel(index % ours.width(), index / ours.width());
            const QRgb b = theirs.pixel(index % ours.width(), index / ours.width());
            covered += qAlpha(a) != 0 ? 1 : 0;
            different +=
                qAlpha(a) != qAlpha(b) || std::abs(qRed(a) - qRed(b)) + std::abs(qBlue(a) - qBlue(b)) > 6 ? 1 : 0;
        }
        EXPECT_LE(different, edgePixels) << round;
    }
    EXPECT_GT(covered, 100'000);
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
