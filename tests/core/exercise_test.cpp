#include "core/lesson/exercise.h"

#include <glm/ext.hpp>

#include "core/io/exercise_sheets.h"
#include "core/io/scene_file.h"
#include "core/pipeline/primitives.h"
#include "core/text/words.h"
#include "tests/random_scenes.h"

namespace sixspaces::test {
namespace {

Eigen::VectorXd answerTo(const Exercise& exercise, std::string_view key) {
    const std::vector<Fraction>& values = entryNamed(exercise.answers, "answer", key).values;
    Eigen::VectorXd numbers(values.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        EXPECT_LE(values[index].denominator, 50);
        numbers[static_cast<int>(index)] =
            static_cast<double>(values[index].numerator) / static_cast<double>(values[index].denominator);
    }
    return numbers;
}

/// From the scene as a file would give it back.
std::map<std::string, Eigen::VectorXd> pipelinesAnswers(const Exercise& exercise, std::string_view kind) {
    const Scene scene = readScene(writeScene({exercise.scene})).scene;
    const Pipeline pipeline = evaluate(scene);
    const Trace trace = pipeline.trace({position(exercise.point)});
    const Mat4& view = pipeline.viewFromWorld.matrix;
    const Mat4& projection = pipeline.clipFromView.matrix;
    const auto one = [](double value) { return Eigen::VectorXd::Constant(1, value); };
    if (kind == "clip") {
        std::vector<Vec4> kept;
        clipPrimitives(scene, pipeline.clipVolume, placeObjects(scene, pipeline),
                       [&](const Primitive& it) { kept = it.corners; });
        const Vec4& b = trace.clip.xyzw;
        return {{"a", kept.at(0)},
                {"b", b},
                {"cut", kept[1]},
                {"ndc", *dividedByW(kept[1])},
                {"t", one((kept[1] - kept[0]).norm() / (b - kept[0]).norm())}};
    }
    const int components = kind == "window" ? 2 : 3;
    return {{"world", trace.world.xyzw},
            {"view", trace.view.xyzw},
            {"clip", trace.clip.xyzw},
            {"ndc", trace.ndc->xyzw.head(components)},
            {"device", trace.device->xyzw.head(components)},
            {"s", view.row(0).head<3>()},
            {"u", view.row(1).head<3>()},
            {"f", (scene.camera.target - scene.camera.eye).normalized()},
            {"translation", view.col(3).head<3>()},
            {"p_x", projection.row(0)},
            {"p_y", projection.row(1)},
            {"p_z", projection.row(2)},
            {"clip_z", one(trace.clip.xyzw.z())},
            {"clip_w", one(trace.clip.xyzw.w())},
            {"ndc_z", one(trace.ndc->xyzw.z())},
            {"depth", one(trace.device->xyzw.z())}};
}

TEST(Exercises, EveryKeyAgreesWithThePipelineInEveryConvention) {
    for (const ExerciseKind& kind : exerciseKinds()) {
        for (std::uint64_t seed = 0; seed < 140; ++seed) {
            const NamedConvention& named = namedConventions()[seed % 7];
            for (const Exercise& exercise :
                 makeExercises(kind, seed, 3, {named.convention, std::string(named.key)})) {
                SCOPED_TRACE(exercise.question);
                const auto wanted = pipelinesAnswers(exercise, kind.key);
                for (const Answer& answer : exercise.answers) {
                    EXPECT_TRUE(mark(answer, answerText(answer)).right);
                    if (answer.key != "distance") {
                        ASSERT_TRUE(close(answerTo(exercise, answer.key), wanted.at(answer.key))) << answer.key;
                        continue;
                    }
                    const Vec4 there(0, 0, named.convention.forwardZ() * answerTo(exercise, "distance")[0], 1);
                    EXPECT_THAT(
                        exercise.question,
                        ::testing::EndsWith(
                            " " + briefText(evaluate(exercise.scene).trace({there}).device->xyzw.z()) + "?"));
                }
                for (const Working& line : exercise.solution)
                    EXPECT_THAT(line.mathematics, ::testing::Not(::testing::HasSubstr("approx")));
            }
        }
    }
}

TEST(Exercises, TracesAgreeWithGlm) {
    for (const Exercise& exercise : makeExercises(exerciseKinds().front(), 9, 200, {})) {
        const Scene& scene = exercise.scene;
        const auto of = [](const Vec3& v) { return glm::dvec3(v.x(), v.y(), v.z()); };
        const auto& steps = scene.objects[0].transform;
        const glm::dmat4 model = glm::scale(glm::rotate(glm::translate(glm::dmat4(1), of(steps[2].vector)),
                                                        glm::radians(steps[1].degrees), of(steps[1].vector)),
                                            of(steps[0].vector));
        const auto [l, r, b, t] = scene.projection.window;
        const auto [n, f] = scene.projection.distances;
        const glm::dvec3 pixel =
            glm::project(of(exercise.point),
                         glm::lookAt(of(scene.camera.eye), of(scene.camera.target), of(scene.camera.up)) * model,
                         scene.projection.type == ProjectionType::Frustum
                             ? glm::frustum(l, r, b, t, n, f)
                             : glm::perspective(glm::radians(90.0), scene.aspect(), n, f),
                         glm::dvec4(0, 0, scene.viewport.width, scene.viewport.height));
        EXPECT_TRUE(close(answerTo(exercise, "device"), Vec3(pixel.x, pixel.y, pixel.z)));
    }
}

TEST(Exercises, AHundredAllDifferAndASeedAlwaysGivesTheSame) {
    std::uint64_t digest = 0;
    for (const ExerciseKind& kind : exerciseKinds()) {
        std::set<std::string> answers;
        for (const Exercise& exercise : makeExercises(kind, 2027, 100, {})) {
            answers.insert(exercise.question);
            for (const unsigned char byte : exercise.question) digest = digest * 1099511628211U + byte;
        }
        EXPECT_EQ(answers.size(), 100U) << kind.key;
    }
    // A change here changes the exam that someone's seed stands for.
    EXPECT_EQ(digest, 12044855676912709909U);
}

TEST(Exercises, MarkingNamesTheWrongComponent) {
    const Answer answer{"ndc", "NDC", {{1, 3}, {-2, 5}, {4, 1}}};
    EXPECT_TRUE(mark(answer, "(2/6, −0.4, 4)").right);
    EXPECT_EQ(mark(answer, "1/3, 1, 5").sentence, "y and z are wrong");
    EXPECT_EQ(mark(answer, "1/3 2/5 4").sentence, "y has the wrong sign");
    EXPECT_EQ(mark(answer, "0.33, -0.4, 4").sentence, "x is close: give the exact fraction");
    EXPECT_EQ(mark(answer, "1, 2").sentence, "this needs 3 numbers, and you gave 2");
}

TEST(Fractions, NoIrrationalOrRoundedNumberPassesForOne) {
    Random random(3);
    for (int trial = 0; trial < 20'000; ++trial) EXPECT_FALSE(exactFraction(std::sqrt(random.between(0, 400))));
    for (const double value : {0.333333333333, 1e-17, 2.0000000001, 1e300})
        EXPECT_FALSE(exactFraction(value)) << value;
    EXPECT_EQ(fractionText(*exactFraction(-2 * 7 * 2.5 / (7 - 2.5))), "-70/9");
}

} // namespace
} // namespace sixspaces::test
