#include "core/pipeline/pipeline.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_projection.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_inverse.hpp>

#include "core/math/transforms.h"
#include "core/pipeline/visibility.h"
#include "core/scene/settings.h"
#include "tests/random_scenes.h"

namespace sixspaces::test {
namespace {

using ::testing::ElementsAre;

glm::dvec3 toGlm(const Vec3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

Mat4 fromGlm(const glm::dmat4& matrix) {
    return Mat4(&matrix[0][0]); // both store columns
}

glm::dmat4 glmModel(const Object& object) {
    glm::dmat4 model(1);
    for (const TransformStep& step : object.transform) {
        const glm::dmat4 identity(1);
        if (step.kind == StepKind::Translate) model = glm::translate(identity, toGlm(step.vector)) * model;
        if (step.kind == StepKind::Scale) model = glm::scale(identity, toGlm(step.vector)) * model;
        if (step.kind == StepKind::Rotate)
            model = glm::rotate(identity, glm::radians(step.degrees), toGlm(step.vector)) * model;
    }
    return model;
}

/// GLM's left-handed frustum is wrong off-centre, so it is made from the right-handed one by mirroring z.
glm::dmat4 glmProjection(const Scene& scene) {
    const auto [l, r, b, t] = scene.projection.window;
    const auto [n, f] = scene.projection.distances;
    const double fovy = glm::radians(scene.projection.fovyDegrees);
    const bool left = scene.convention.leftHanded;
    const bool fromZero = scene.convention.depthZeroToOne;
    if (scene.projection.type == ProjectionType::Perspective) {
        if (left) return glm::perspectiveLH_ZO(fovy, scene.aspect(), n, f);
        return fromZero ? glm::perspectiveRH_ZO(fovy, scene.aspect(), n, f)
                        : glm::perspectiveRH_NO(fovy, scene.aspect(), n, f);
    }
    if (scene.projection.type == ProjectionType::Ortho) {
        if (left) return glm::orthoLH_ZO(l, r, b, t, n, f);
        return fromZero ? glm::orthoRH_ZO(l, r, b, t, n, f) : glm::orthoRH_NO(l, r, b, t, n, f);
    }
    return glm::scale(fromZero ? glm::frustumRH_ZO(l, r, b, t, n, f) : glm::frustumRH_NO(l, r, b, t, n, f),
                      {1, 1, left ? -1 : 1});
}

void expectSameAsGlm(const Scene& scene, const Vec3& point) {
    const Pipeline pipeline = evaluate(scene, 1);
    const auto [eye, target, up] =
        std::array{toGlm(scene.camera.eye), toGlm(scene.camera.target), toGlm(scene.camera.up)};
    const glm::dmat4 model = glmModel(scene.objects[0]) * glmModel(scene.objects[1]);
    const glm::dmat4 view =
        scene.convention.leftHanded ? glm::lookAtLH(eye, target, up) : glm::lookAtRH(eye, target, up);
    const glm::dmat4 projection = glmProjection(scene);
    ASSERT_TRUE(close(pipeline.worldFromModel.matrix, fromGlm(model)));
    ASSERT_TRUE(close(pipeline.viewFromWorld.matrix, fromGlm(view)));
    ASSERT_TRUE(close(pipeline.clipFromView.matrix, fromGlm(projection)));
    ASSERT_TRUE(
        close(*pipeline.stage(Space::Clip).toModel, fromGlm(glm::inverse(projection * view * model)), 1e-8));
    ASSERT_TRUE(close(*normalMatrix(fromGlm(model)), fromGlm(glm::inverseTranspose(model)).topLeftCorner<3, 3>()));

    const auto [x, y, width, height] = scene.viewport;
    const glm::dvec4 viewport = scene.convention.originTopLeft ? glm::dvec4(x, y + height, width, -height)
                                                               : glm::dvec4(x, y, width, height);
    const glm::dvec3 pixel = scene.convention.depthZeroToOne
                                 ? glm::projectZO(toGlm(point), view * model, projection, viewport)
                                 : glm::projectNO(toGlm(point), view * model, projection, viewport);
    ASSERT_TRUE(close(pipeline.trace({position(point)}).device->xyzw, Vec4(pixel.x, pixel.y, pixel.z, 1), 1e-6));
}

TEST(Pipeline, AgreesWithGlmOnRandomScenes) {
    Random random(1);
    for (const NamedConvention& named : namedConventions()) {
        if (named.convention.ndcYDown || named.convention.signedNearFar) continue; // GLM has no calls for these
        for (int round = 0; round < 300; ++round) {
            Scene scene = random.scene(classicProjections[round % 3], named);
            scene.objects[1].parent = scene.objects[0].name;
            ASSERT_NO_FATAL_FAILURE(expectSameAsGlm(scene, random.vector(1))) << named.key << round;
        }
    }
}

TEST(Pipeline, VulkanAndTextbookAreTheirStatedSignChanges) {
    Random random(2);
    for (const ProjectionType type : classicProjections) {
        const Scene scene = random.scene(type);
        const auto in = [&](const std::string& name) {
            return projectionMatrix(withSettings(scene, {"convention=" + name})).matrix;
        };
        const Vec4 signs = type == ProjectionType::Ortho ? Vec4(1, 1, -1, 1) : Vec4(-1, -1, 1, -1);
        EXPECT_TRUE(close(in("textbook"), signs.asDiagonal() * in("opengl")));
        EXPECT_TRUE(close(in("vulkan"), Vec4(1, -1, 1, 1).asDiagonal() * in("metal")));
    }
}

TEST(Pipeline, VolumeCornersLandOnTheCanonicalBox) {
    Random random(3);
    for (const NamedConvention& named : namedConventions()) {
        for (int round = 0; round < 80; ++round) {
            Scene scene = random.scene(namedProjections[round % 4], named);
            scene.projection.reversedZ = random.chance();
            const Pipeline pipeline = evaluate(scene);
            const double lowest = named.convention.depthZeroToOne ? 0 : -1;
            const bool nearIsLowest = named.convention.signedNearFar == scene.projection.reversedZ;
            for (unsigned corner = 0; corner < 8; ++corner) {
                const Vec4 wanted((corner & 1U) != 0 ? 1 : -1,
                                  ((corner & 2U) != 0) != named.convention.ndcYDown ? 1 : -1,
                                  (corner < 4) == nearIsLowest ? lowest : 1, 1);
                ASSERT_TRUE(close((*pipeline.stage(Space::Ndc).volume)[corner], wanted)) << named.key << round;
                const Trace fromModel = pipeline.trace({(*pipeline.stage(Space::Model).volume)[corner]});
                ASSERT_TRUE(close(fromModel.ndc->xyzw, wanted)) << named.key << round;
            }
        }
    }
}

TEST(Pipeline, StagesNameTheirStepsAndAccumulate) {
    const Pipeline pipeline = evaluate(openingScene());
    std::vector<std::string> steps;
    const Vec4 point(0.4, 1.5, 0.1, 1);
    const Trace trace = pipeline.trace({point});
    for (const Stage& stage : pipeline.stages) {
        steps.push_back(std::string(stage.name()) + (stage.step ? " " + stage.step->symbol : ""));
        const Vec4 direct = stage.fromModel * point;
        EXPECT_TRUE(close(stage.space > Space::Clip ? Vec4(direct / direct.w()) : direct, *trace.in(stage.space)));
        EXPECT_TRUE(close(*stage.toModel * stage.fromModel, Mat4::Identity()));
    }
    EXPECT_THAT(steps, ElementsAre("Model", "World M", "View V", "Clip P", "NDC ÷ w", "Device viewport"));
    EXPECT_THAT(pipeline.stage(Space::World).step->recipe, ElementsAre("Ry", "T"));
}

TEST(Pipeline, SingularModelHasNoInverseButATinyOneHas) {
    Scene scene = openingScene();
    scene.objects[0].transform.insert(scene.objects[0].transform.begin() + 1, TransformStep::scale({1, 1, 0}));
    scene.objects[0].transform.push_back(TransformStep::rotate(37, {1, 2, 3}));
    const Pipeline flat = evaluate(scene);
    EXPECT_FALSE(flat.stage(Space::World).toModel);
    EXPECT_FALSE(flat.stage(Space::Model).volume);
    EXPECT_TRUE(flat.stage(Space::World).volume);
    scene.objects[0].transform[1].vector = Vec3::Constant(1e-9);
    EXPECT_TRUE(evaluate(scene).stage(Space::World).toModel);
}

TEST(Pipeline, RightAnglesAreExact) {
    EXPECT_EQ(rotation(90, Vec3::UnitY()) * Vec4::UnitX(), Vec4(0, 0, -1, 0));
    EXPECT_EQ(rotation(-270, Vec3::UnitZ()) * Vec4::UnitX(), Vec4(0, 1, 0, 0));
    EXPECT_EQ(cosDegrees(60), 0.5);
    EXPECT_EQ(tanDegrees(45), 1);
}

TEST(Pipeline, ThePlaneOfATurnedEyeHasNoDivide) {
    Scene scene;
    scene.camera = {.eye = {3, 0, 4}, .target = {0, 0, 0}};
    const Trace trace = evaluate(scene).trace({{3.4, 7, 3.7, 1}});
    EXPECT_FALSE(trace.ndc);
    EXPECT_THAT(trace.outside(), ElementsAre("behind"));
}

template <typename A, typename B>
concept Multipliable = requires(A left, B right) {
    left* right;
};
static_assert(Multipliable<ViewFromWorld, WorldFromModel> && !Multipliable<WorldFromModel, ViewFromWorld>);
static_assert(!Multipliable<ViewFromWorld, Point<Space::Model>>);

TEST(Clipping, CutsAPolygonInOrderAndDropsWhatOnlyTouches) {
    const ClipVolume volume({}, 1, DepthRange{});
    EXPECT_THAT(volume.clipPolygon({{0, 0, 0, 1}, {3, 0, 0, 1}, {0, 0.75, 0, 1}}),
                ElementsAre(Vec4(0, 0, 0, 1), Vec4(1, 0, 0, 1), Vec4(1, 0.5, 0, 1), Vec4(0, 0.75, 0, 1)));
    EXPECT_TRUE(volume.clipPolygon({{1, 0, 0, 1}, {3, 0, 0, 1}, {3, 1, 0, 1}}).empty());
    EXPECT_FALSE(volume.clipSegment({0.5, 2, 0, 1}, {2, 0.5, 0, 1})) << "it passes the corner";
}

TEST(Clipping, KeepsExactlyTheVisiblePartOfASegment) {
    Random random(4);
    int cut = 0;
    for (int round = 0; round < 700; ++round) {
        const Pipeline pipeline =
            evaluate(random.scene(namedProjections[round % 6], namedConventions()[round % 7]));
        const Vec4 a = pipeline.trace({position(random.vector(1))}).clip.xyzw;
        const Vec4 b = pipeline.trace({position(random.vector(9))}).clip.xyzw;
        const auto kept = pipeline.clipVolume.clipSegment(a, b);
        cut += kept && kept->to < 1 ? 1 : 0;
        for (int sample = 0; sample < 20; ++sample) {
            const double part = random.between(0, 1);
            ASSERT_EQ(pipeline.clipVolume.contains(a + part * (b - a)),
                      kept && part >= kept->from && part <= kept->to);
        }
    }
    EXPECT_GT(cut, 300);
}

TEST(Visibility, TellsInsideCutAndOutside) {
    const auto fates = [](const std::vector<std::string>& settings) {
        const Scene scene = withSettings(openingScene(), settings);
        return describeFates(placeObjects(scene, evaluate(scene)));
    };
    EXPECT_EQ(fates({}), "1 object inside, 1 cut by the right plane");
    EXPECT_EQ(fates({"projection.far=4"}), "1 object cut by the far plane, 1 outside");
    EXPECT_EQ(fates({"projection.fovy=90", "objects.house.hidden=true", "projection.far=20"}), "1 object inside");
    EXPECT_EQ(fates({"projection.fovy=2", "camera.target=-0.5,0.5,0.5", "objects.1.hidden=true"}),
              "1 object cut by 4 planes")
        << "no vertex is inside, but a wall fills the picture";
}

TEST(Visibility, CutsLieOnTheirPlaneAndInsideTheRest) {
    Random random(5);
    std::size_t count = 0;
    for (int round = 0; round < 70; ++round) {
        const Scene scene = random.scene(classicProjections[round % 3], namedConventions()[round % 7]);
        const Pipeline pipeline = evaluate(scene);
        for (const PlacedObject& object : placeObjects(scene, pipeline)) {
            count += object.cuts.size();
            for (const CutLine& cut : object.cuts) {
                const Vec4 middle = object.clipFromModel.matrix * position((cut.from + cut.to) / 2);
                ASSERT_NEAR(pipeline.clipVolume.coefficients(cut.plane).dot(middle), 0, 1e-9);
                ASSERT_EQ(pipeline.clipVolume.outcode(middle) & ~bitOf(cut.plane), 0);
            }
        }
    }
    EXPECT_GT(count, 500);
}

} // namespace
} // namespace sixspaces::test
