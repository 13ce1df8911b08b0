#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/euler_angles.hpp>

#include "core/diagram/device_overlays.h"
#include "core/pipeline/depth.h"
#include "core/pipeline/factors.h"
#include "core/pipeline/unproject.h"
#include "core/scene/editing.h"
#include "core/scene/framing.h"
#include "core/scene/matrices.h"
#include "core/scene/presets.h"
#include "core/scene/settings.h"
#include "core/scene/validation.h"
#include "core/text/input_error.h"
#include "tests/random_scenes.h"

namespace sixspaces::test {
namespace {

Vec3 pixelOf(const Scene& scene, const Vec3& point) {
    return evaluate(scene).trace({position(point)}).device->xyzw.head<3>();
}

TEST(Cameras, APoseIsTheInverseOfGlmsYawPitchRoll) {
    const Scene scene = withSettings(
        {}, {"camera.type=pose", "camera.position=1,2,3", "camera.yaw=40", "camera.pitch=-25", "camera.roll=70"});
    glm::dmat4 placed = glm::yawPitchRoll(glm::radians(40.0), glm::radians(-25.0), glm::radians(70.0));
    placed[3] = {1, 2, 3, 1};
    EXPECT_TRUE(close(viewMatrix(scene).matrix * Mat4(&placed[0][0]), Mat4::Identity()));
}

TEST(Cameras, ChangingTheTypeKeepsTheView) {
    Random random(30);
    for (int round = 0; round < 280; ++round) {
        Scene scene = random.scene(ProjectionType::Perspective, namedConventions()[round % 7]);
        const bool mayRoll = round % 2 == 0;
        if (!mayRoll) scene.camera.up = Vec3::UnitY();
        if (round % 10 == 1)
            scene.camera = {.eye = {1, 5, 2}, .target = {1, 0, 2}, .up = {0.6, 0, 0.8}}; // straight down
        const Mat4 view = viewMatrix(scene).matrix;
        for (int change = 0; change < 4; ++change) {
            const auto type = static_cast<CameraType>(random.below(4));
            if (type == CameraType::Orbit && mayRoll) continue;
            scene.camera = convertedCamera(scene, type);
            ASSERT_FALSE(findProblem(scene));
            ASSERT_TRUE(close(viewMatrix(scene).matrix, view)) << round;
        }
    }
}

TEST(Cameras, ADollyZoomHoldsTheSubjectAndTendsToOrthographic) {
    Scene start = openingScene();
    start.objects.clear();
    const Vec3 beside = start.camera.target + (start.camera.target - start.camera.eye).cross(Vec3(0.1, 0.2, 0));
    const Vec3 nearer(-0.4, 1.2, 1);
    Scene scene = start;
    for (const char* angle : {"110", "10", "0.001"}) {
        scene = withSettings(scene, {std::string("projection.dolly=") + angle});
        EXPECT_TRUE(close(pixelOf(scene, beside).head<2>(), pixelOf(start, beside).head<2>(), 1e-6)) << angle;
        EXPECT_TRUE(evaluate(scene).trace({position(beside)}).visible()) << angle;
    }
    EXPECT_TRUE(
        close(pixelOf(scene, nearer).head<2>(), pixelOf(withParallelProjection(start), nearer).head<2>(), 0.01));
    EXPECT_TRUE(close(evaluate(withSettings(scene, {"projection.dolly=45"})).stage(Space::Clip).fromModel,
                      evaluate(start).stage(Space::Clip).fromModel, 1e-6));
}

TEST(Cameras, ADollyZoomKeepsTheDepthBufferFineAndAnOrbitTheRightWayUp) {
    const Scene start = withSettings(openingScene(), {"projection.near=0.1", "projection.far=100"});
    const auto gapAtTarget = [](const Scene& scene) {
        return smallestGap(scene, evaluate(scene), focusDistance(scene), DepthFormat::Bits24);
    };
    for (const char* angle : {"0.01", "110", "179"}) {
        const Scene zoomed = withSettings(start, {std::string("projection.dolly=") + angle});
        EXPECT_LT(gapAtTarget(zoomed), 3 * gapAtTarget(start)) << angle;
    }
    const Scene over = withSettings(start, {"camera.type=orbit", "camera.elevation=120"});
    EXPECT_NEAR(withSettings(over, {"projection.dolly=30"}).camera.elevation, 120, 1e-9);
}

TEST(Cameras, APresetKeepsItsDistanceFromTheObjectWhenTheTargetOnlyGivesADirection) {
    Scene scene = withSettings(openingScene(), {"camera.eye=0,0.5,5", "camera.target=0,0.5,4.9"});
    scene = withSettings(scene, {"preset=isometric"});
    for (const Vec3& vertex : scene.objects[0].mesh->vertices())
        EXPECT_TRUE(evaluate(scene).trace({position(vertex)}).visible());
}

TEST(Cameras, AConversionCannotMakeASceneWhoseFileWouldNotOpen) {
    const Scene wide = withSettings(openingScene(), {"projection.aspect=1e30", "camera.eye.z=1e30"});
    EXPECT_THROW(withSettings(wide, {"projection.type=ortho"}), InputError);
}

TEST(Cameras, MirroringInZKeepsThePictureAcrossHandedness) {
    Random random(31);
    for (int round = 0; round < 60; ++round) {
        Scene scene = random.scene(namedProjections[round % 6], conventionNamed("metal"));
        scene.camera = convertedCamera(scene, static_cast<CameraType>(random.below(4)));
        Scene ported = withSettings(scene, {"convention=direct3d"});
        mirrorInZ(ported);
        const Vec3 point = random.vector(1);
        ASSERT_TRUE(close(pixelOf(ported, point).head<2>(), pixelOf(scene, point).head<2>(), 1e-7)) << round;
    }
}

TEST(Presets, HaveTheirTextbookForeshorteningAndVanishingPoints) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"front", "axes scaled by 1, 1, 0"},
        {"top", "axes scaled by 1, 0, 1"},
        {"side", "axes scaled by 0, 1, 1"},
        {"isometric", "axes scaled by 0.8165, 0.8165, 0.8165"},
        {"dimetric", "axes scaled by 0.9428, 0.9428, 0.4714"},
        {"trimetric", "axes scaled by 0.8827, 0.9397, 0.5811"},
        {"cavalier", "axes scaled by 1, 1, 1"},
        {"cabinet", "axes scaled by 1, 1, 0.5"},
        {"one-point", "one-point perspective"},
        {"two-point", "two-point perspective"},
        {"three-point", "three-point perspective"},
        {"off-centre", "one-point perspective"}};
    for (const char* convention : {"convention=opengl", "convention=direct3d"}) {
        for (const auto& [preset, wanted] : cases) {
            const Snapshot snapshot(withSettings(openingScene(), {convention, std::string("preset=") + preset}),
                                    {});
            EXPECT_EQ(describeParallelLines(snapshot), wanted) << preset << " " << convention;
            EXPECT_EQ(snapshot.objects()[0].fate, Fate::Inside) << preset << " " << convention;
            EXPECT_EQ(describeStretch(snapshot.scene()), "") << preset;
        }
    }
    EXPECT_EQ(describeStretch(withSettings(openingScene(), {"projection.aspect=1"})), "stretched 1.33× wide");
}

TEST(Factors, MultiplyToTheirMatrix) {
    Random random(32);
    for (int round = 0; round < 336; ++round) {
        Scene scene = random.scene(namedProjections[round % 6], namedConventions()[round % 7]);
        scene.objects[1].parent = scene.objects[0].name;
        scene.camera = convertedCamera(scene, static_cast<CameraType>(random.below(4)));
        scene.projection.reversedZ = random.chance();
        if (scene.projection.isFrustum() && random.chance())
            scene.projection.distances.toFar = std::numeric_limits<double>::infinity();
        for (const Space space : {Space::World, Space::View, Space::Clip, Space::Device}) {
            Mat4 product = Mat4::Identity();
            for (const Factor& factor : factorsOf(scene, 1, space)) product = factor.matrix * product;
            ASSERT_TRUE(close(product, *evaluate(scene, 1).stage(space).step->matrix)) << round << keyOf(space);
        }
    }
}

void expectUndone(const Scene& scene, const Vec3& point) {
    const Vec3 pixel = pixelOf(scene, point);
    const Unprojection back = unproject(scene, pixel.head<2>(), pixel.z());
    ASSERT_EQ(back.world.has_value(), scene.projection.type != ProjectionType::Plane);
    ASSERT_TRUE(close(back.world.value_or(point), point, 1e-8));
    ASSERT_TRUE(close(back.ray.direction, (point - back.ray.origin).normalized(), 1e-6));
    if (scene.projection.isFlat()) return;
    const double nearDepth = ndcDepths(scene).direction() > 0 ? 0 : 1;
    ASSERT_TRUE(close(pixelOf(scene, back.ray.origin), Vec3(pixel.x(), pixel.y(), nearDepth), 1e-7));
}

TEST(Unproject, UndoesProjectInEveryConvention) {
    Random random(33);
    int checked = 0;
    for (int round = 0; round < 1260; ++round) {
        Scene scene = random.scene(namedProjections[round % 6], namedConventions()[round % 7]);
        scene.objects.clear();
        scene.projection.reversedZ = random.chance();
        if (scene.projection.isFrustum() && random.chance(0.3))
            scene.projection.distances.toFar = std::numeric_limits<double>::infinity();
        if (!scene.projection.isFlat() && random.chance(0.2))
            scene.projection = convertedProjection(scene, ProjectionType::Matrix);
        const Vec3 point = random.vector(0.7);
        if (!evaluate(scene).trace({position(point)}).visible()) continue;
        ASSERT_NO_FATAL_FAILURE(expectUndone(scene, point)) << round;
        ++checked;
    }
    EXPECT_GT(checked, 700);
}

} // namespace
} // namespace sixspaces::test
