// Reading pastes, naming mistakes, describing matrices, and saying why an object is not seen.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <glm/ext.hpp>
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/string_cast.hpp>

#include "core/check/calls.h"
#include "core/check/mistakes.h"
#include "core/check/recovery.h"
#include "core/check/unseen.h"
#include "core/io/api_calls.h"
#include "core/io/matrix_formats.h"
#include "core/io/scene_file.h"
#include "core/scene/settings.h"
#include "core/text/words.h"
#include "tests/random_scenes.h"

namespace sixspaces::test {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

/// To that many decimals, or significant digits.
std::string printed(const Mat4& matrix, int digits, bool significant) {
    std::string text = "[";
    for (int cell = 0; cell < 16; ++cell) {
        text += fmt::format(fmt::runtime(significant ? "{}{:.{}g}{}" : "{}{:.{}f}{}"), cell % 4 == 0 ? "[" : "",
                            matrix(cell / 4, cell % 4), digits, cell % 4 == 3 ? "],\n" : ", ");
    }
    return text + "]";
}

Diagnosis judged(const Scene& scene, Role role, const std::string& text) {
    return compare(scene, 0, {{role, readPasted(text, role)}}).diagnosis;
}

std::vector<std::string> causesIn(const Diagnosis& diagnosis) {
    std::vector<std::string> causes;
    causes.reserve(diagnosis.findings.size());
    for (const Finding& finding : diagnosis.findings) causes.push_back(finding.stage + " " + finding.cause);
    return causes;
}

Scene anyScene(Random& random) {
    Scene scene =
        random.scene(namedProjections[random.chance() ? 0 : random.below(6)], namedConventions()[random.below(7)]);
    if (random.chance(0.2)) scene.objects[0].parent = scene.objects[1].name;
    if (random.chance(0.2))
        scene.camera = {.type = CameraType::Pose,
                        .eye = random.vector(5),
                        .yaw = random.between(-170, 170),
                        .pitch = random.between(-60, 60)};
    return scene;
}

TEST(Pastes, AreReadAsPeoplePrintThem) {
    const Mat4 wanted{{0.5, -2, 0, 4}, {1.25, 6, -7, 8}, {0, 10, 11, -1.2e-3}, {0, 0, 0, 1}};
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator(SOURCE_DIR "/tests/data/pastes")) {
        SCOPED_TRACE(file.path());
        EXPECT_EQ(complaintOf(
                      [&] { EXPECT_TRUE(close(readPasted(contentsOf(file.path()), Role::View).matrix, wanted)); }),
                  "");
        ++count;
    }
    EXPECT_GE(count, 25);
}

TEST(Pastes, ThatCannotBeReadSayWhatWasFound) {
    const std::vector<std::pair<std::string, std::string>> pastes{
        {"1 2 3 4 5 6 7 8 9", "found 9 numbers"},
        {"hello", "no numbers"},
        {"mat4x4((-nan, 0", "divided by zero"},
        {"gluLookAt(ex, 0, 5, 0, 0, 0, 0, 1, 0)", "\"ex\" is not a literal number"},
        {"gluLookAt(0, 0, 5, 0, 0, 0)", "takes 9 numbers, but 6"},
        {"gluLookAt(0, 5, 0, 0, 0, 0, 0, 1, 0)", "parallel"},
        {"glViewport(0, 0, 4, 4)", "do not make the view"},
        {std::string(200'000, '1'), "at most"}};
    for (const auto& paste : pastes)
        EXPECT_THAT(complaintOf([&] { readPasted(paste.first, Role::View); }), HasSubstr(paste.second));
}

TEST(Pastes, BareNumbersAreReadTheWayThatFitsAndSaySo) {
    const Scene scene = openingScene();
    const Mat4 mvp = evaluate(scene).stage(Space::Clip).fromModel;
    for (const bool byColumns : {false, true}) {
        const Mat4 stored = byColumns ? mvp : mvp.transpose();
        const Diagnosis diagnosis =
            judged(scene, Role::Mvp, fmt::format("{:.4f}", fmt::join(std::span(stored.data(), 16), ", ")));
        EXPECT_EQ(diagnosis.verdict, Verdict::Correct);
        EXPECT_THAT(diagnosis.notes.at(0),
                    HasSubstr(byColumns ? "Read column by column, since" : "Read row by row, since"));
    }
}

TEST(Pastes, AreJudgedToTheirOwnPrecision) {
    const Scene scene =
        readScene(R"({"objects": [{"shape": "cube", "transform": [{"translate": [1.3, 0, 0]}]}]})").scene;
    const auto verdictOn = [&](const std::string& x) {
        return judged(scene, Role::Model, "[[1,0,0," + x + "],[0,1,0,0],[0,0,1,0],[0,0,0,1]]").verdict;
    };
    for (const char* x : {"1.3", "1.3000001", "13/10"}) EXPECT_EQ(verdictOn(x), Verdict::Correct) << x;
    for (const char* x : {"1", "1.0", "1.31", "1.3001"}) EXPECT_EQ(verdictOn(x), Verdict::Wrong) << x;
}

TEST(Pastes, EveryExportedFormatComesBackAsCorrect) {
    Random random(1);
    for (int trial = 0; trial < 40; ++trial) {
        const Scene scene = trial == 0 ? withSettings(openingScene(), {"convention=direct3d"}) : anyScene(random);
        for (const MatrixFormat& format : matrixFormats()) {
            for (const Role role : allRoles) {
                const auto only = trial % 2 == 0 ? std::nullopt : std::optional(std::string(keyOf(role)));
                const NumberStyle style =
                    format.hasFractions && trial % 3 == 0 ? NumberStyle::Fractions : NumberStyle::Decimals;
                const std::string text = exportMatrices(scene, 0, only, format, style);
                ASSERT_EQ(judged(scene, role, text).verdict, Verdict::Correct) << keyOf(role) << "\n" << text;
            }
        }
        const std::string calls = exportMatrices(scene, 0, std::nullopt, matrixFormat("glm"), NumberStyle::Symbols);
        for (const Role role : allRoles)
            ASSERT_EQ(judged(scene, role, calls).verdict, Verdict::Correct) << keyOf(role) << calls;
    }
}

TEST(Calls, BecomeTheScene) {
    const Scene scene = withCalls(openingScene(), 0, readCalls(R"(
        glViewport(10, 20, 640, 360); // gluPerspective(1, 2, 3, 4);
        auto p = glm::perspective(glm::radians(50.0f), (float)640 / 360, .5f, 20.f);
        p[1][1] *= -1;
        auto v = glm::lookAt(glm::vec3(3, 2, 5), glm::vec3(0.0f), {0, 1, 0});)"));
    EXPECT_EQ(scene.viewport, (Viewport{10, 20, 640, 360}));
    EXPECT_EQ(scene.camera, (Camera{.eye = {3, 2, 5}, .target = {0, 0, 0}}));
    EXPECT_EQ(scene.projection.fovyDegrees, 50);
    glm::dmat4 theirs = glm::perspective(glm::radians(50.0), 640.0 / 360, 0.5, 20.0);
    theirs[1][1] *= -1;
    EXPECT_TRUE(close(projectionMatrix(scene).matrix, Mat4(glm::value_ptr(theirs))));

    EXPECT_NEAR(withCalls({}, 0, readCalls("glm::perspective(45.f, 1.f, 1.f, 9.f)")).projection.fovyDegrees, 58.31,
                0.005);
    EXPECT_THAT(readCalls("gluPerspective(45, 800/600, 1, 9)")->remarks, HasSubstr("gives 1"));
    EXPECT_TRUE(close(readPasted("glFrustum(-1, 2, -3, 4, 5, 9)", Role::Projection).matrix,
                      Mat4(glm::value_ptr(glm::frustum(-1., 2., -3., 4., 5., 9.)))));
    EXPECT_TRUE(close(readPasted("glm::ortho(0.f, 8.f, 6.f, 0.f)", Role::Projection).matrix,
                      Mat4(glm::value_ptr(glm::ortho(0., 8., 6., 0.)))));
}

TEST(Calls, AreRunAsTheyWouldRun) {
    const auto verdictOn = [](Role role, std::string code, const char* convention = "convention=opengl") {
        for (const auto& [name, text] :
             {std::pair("LOOK", "glm::lookAt(glm::vec3(1.5, 2, 4), glm::vec3(0, 0.6, 0), glm::vec3(0, 1, 0))"),
              {"LENS", "glm::perspective(glm::radians(45.f), 4.f / 3, 2.5f, 7.f)"},
              {"MOVE", "glm::vec3(-0.5, 0, 0.5)"},
              {"TURN", "glm::radians(-25.f), glm::vec3(0, 1, 0)"},
              {"ONE", "glm::mat4(1.f)"},
              {"PLACE", "glTranslatef(-.5, 0, .5); glRotatef(-25, 0, 1, 0);"},
              {"AIM", "gluLookAt(1.5, 2, 4, 0, .6, 0, 0, 1, 0);"}})
            code = replaced(code, name, text);
        const Diagnosis diagnosis = judged(withSettings(openingScene(), {convention}), role, code);
        return diagnosis.findings.empty() ? "correct" : diagnosis.findings[0].cause;
    };
    const std::string parts = "glm::mat4 R = glm::rotate(ONE, TURN); auto T = glm::translate(ONE, MOVE); ";
    const std::vector<std::tuple<Role, std::string, std::string>> cases{
        {Role::Model, parts + "glm::mat4 model = T * R;", "correct"},
        {Role::Model, parts + "glm::mat4 model = R * T;", "wrong-order"},
        {Role::Model, parts + "auto a = T; a *= R;", "correct"},
        {Role::Model, "model = glm::translate(model, MOVE);\nmodel = glm::rotate(model, TURN);", "correct"},
        {Role::Model, "model = glm::translate(ONE, MOVE); model = glm::rotate(ONE, TURN);", "unknown"},
        {Role::Model, "glm::mat4 model(1.f); glm::translate(model, MOVE); glm::rotate(model, TURN);", "unknown"},
        {Role::Model, "model = glm::rotate(glm::translate(glm::mat4(0.f), MOVE), TURN);", "unknown"},
        {Role::Model, "void draw() { glPushMatrix(); glTranslatef(3, 0, 0); glPopMatrix(); PLACE }", "correct"},
        {Role::View, "view = glm::inverse(LOOK);", "not-inverted"},
        {Role::View, "glm::transpose(LOOK)", "transposed"},
        {Role::View,
         "glm::vec3 eye(1.5, 2, 4); const float y = .6f; auto v = glm::lookAt(eye, {0, y, 0}, {0, 1, 0});",
         "correct"},
        {Role::Projection, "glm::perspective(glm::radians(45.0f), (float)(800/600), 2.5f, 7.0f)",
         "aspect-inverted"},
        {Role::Projection, "int w = 800, h = 600; gluPerspective(45, w / h, 2.5, 7);", "aspect-inverted"},
        {Role::Projection, "int w = 800, h = 600; gluPerspective(45, (float)w / h, 2.5, 7);", "correct"},
        {Role::Projection, "static constexpr uint32_t w = 800, h = 600; gluPerspective(45, (w) / (h), 2.5, 7);",
         "aspect-inverted"},
        {Role::Projection, "gluPerspective(45, 2 * (300 + 100) / 600, 2.5, 7);", "aspect-inverted"},
        {Role::Projection, "float w = 800, h = 600; gluPerspective(45, (w) / h, 25e-1/1, 7);", "correct"},
        {Role::Projection, "gluPerspective(45, float(800) / 600, 5000e-3/2, 7);", "correct"},
        {Role::Projection, "// #define GLM_FORCE_LEFT_HANDED\nLENS", "correct"},
        {Role::Projection, "#define GLM_FORCE_LEFT_HANDED\nLENS", "handedness"},
        {Role::Projection, R"(projection = LENS; at = glGetUniformLocation(p, "projection"); a[1] 1=;)", "correct"},
        {Role::Projection, "ubo.proj = LENS; ubo.proj[1].y *= -1; ubo.proj[1][1] *= -1;", "correct"},
        {Role::Model, parts + "model = T * R; // as XMMatrixScaling", "correct"},
        {Role::Model, parts + "glm::vec3 scale(1); model = glm::scale(T * R, scale); glm::vec4 p = model * q;",
         "correct"},
        {Role::Model, "AIM glPushMatrix(); PLACE draw(); glPopMatrix();", "correct"},
        {Role::Model, "PLACE glMatrixMode(GL_TEXTURE); glScalef(2, 2, 2);", "correct"},
        {Role::Projection, "glm::perspective(0.785f, 1.33f, 2.5f, 7.f)", "correct"},
        {Role::Projection, "glm::perspective(0.785f, 1.33f, 2.51f, 7.f)", "unknown"},
        {Role::Mvp, parts + "P = LENS; V = LOOK; M = T * R; mvp = P * V * M;", "correct"},
        {Role::Mvp, parts + "P = LENS; V = LOOK; M = T * R; mvp = M * V * P;", "wrong-order"},
        {Role::Mvp, "LENS * LOOK", "missing-factor"},
        {Role::Mvp, "gluPerspective(45, 4./3, 2.5, 7)\nglMatrixMode(GL_MODELVIEW); glLoadIdentity(); AIM PLACE",
         "correct"},
        {Role::Mvp, "gluPerspective(45, 4./3, 2.5, 7); glMatrixMode(GL_MODELVIEW); PLACE AIM", "wrong-order"}};
    for (const auto& [role, code, verdict] : cases) EXPECT_EQ(verdictOn(role, code), verdict) << code;
    for (const char* code :
         {"view = LOOK; view[3][0] = 2;", "view = tweak(LOOK);", "view = other * LOOK;", "AIM glMultMatrixf(m);",
          "view = LOOK + ONE;", "view = LOOK; view[3].x = 2;", "AIM glMultTransposeMatrixf(m);",
          "AIM if (a) glLoadIdentity();", "glm::vec3 e(1); e.x = 2; glm::lookAt(e, {0, 0, 0}, {0, 1, 0})",
          "int x = 1; x++; gluLookAt(x, 2, 4, 0, 0, 0, 0, 1, 0)", "view = LOOK; view =;"})
        EXPECT_NE(complaintOf([&] { verdictOn(Role::View, code); }), "") << code;
}

TEST(Calls, ThatTheWindowShowsComeBackAsCorrect) {
    for (const char* convention : {"opengl", "direct3d", "metal"}) {
        const Scene scene = withSettings(openingScene(), {std::string("convention=") + convention});
        const std::string calls = fmt::format("{}", fmt::join(apiCalls(scene), "\n"));
        for (const Role role : {Role::View, Role::Projection})
            EXPECT_EQ(judged(scene, role, calls).verdict, Verdict::Correct) << calls;
    }
}

TEST(Diagnosis, NamesSingleMistakesAndNeverFaultsACorrectMatrix) {
    Random random(7);
    int tried = 0;
    int named = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        const Scene scene = anyScene(random);
        const Attempt right(scene, 0);
        const Role role = allRoles[random.below(4)];
        const int digits = 3 + static_cast<int>(random.below(4));
        const bool significant = random.chance();
        const std::string correct = printed(right.matrixFor(role), digits, significant);
        ASSERT_EQ(judged(scene, role, correct).verdict, Verdict::Correct) << correct << writeScene({scene});

        std::vector<Mistake> possible = knownMistakes(right);
        std::erase_if(possible, [&](const Mistake& it) {
            const Mat4 wrong = withMistakes(right, {&it}).matrixFor(role);
            return (role != Role::Mvp && it.stage != role) || !wrong.allFinite() ||
                   wrong.isApprox(right.matrixFor(role), 1e-9);
        });
        if (possible.empty()) continue;
        const Mistake& made = possible[random.below(possible.size())];
        const Diagnosis diagnosis =
            judged(scene, role, printed(withMistakes(right, {&made}).matrixFor(role), digits, significant));
        ++tried;
        named += static_cast<int>(
            std::ranges::count(causesIn(diagnosis), fmt::format("{} {}", keyOf(made.stage), made.cause)) > 0);
    }
    RecordProperty("named", fmt::format("{} of {}", named, tried));
    EXPECT_GT(tried, 3800);
    EXPECT_GE(named, 0.99 * tried);
}

/// Here the mistakes are made with GLM's own calls, in floats, as a student would make them.
TEST(Diagnosis, NamesMistakesMadeWithGlm) {
    Random random(8);
    for (int trial = 0; trial < 100; ++trial) {
        Scene scene = random.scene(ProjectionType::Perspective);
        const auto angle = static_cast<float>(random.between(20, 80));
        scene.objects[0].transform = {TransformStep::rotate(angle, {0, 1, 0}),
                                      TransformStep::translate({1, 0.5, -2})};
        const auto of = [](const Vec3& v) { return glm::vec3(v.x(), v.y(), v.z()); };
        const auto fovy = static_cast<float>(scene.projection.fovyDegrees);
        const auto aspect = static_cast<float>(scene.aspect());
        const auto n = static_cast<float>(scene.projection.distances.toNear);
        const auto f = static_cast<float>(scene.projection.distances.toFar);
        const auto turn = [](float radians) { return glm::rotate(glm::mat4(1), radians, {0, 1, 0}); };
        const glm::mat4 t = glm::translate(glm::mat4(1), {1, 0.5F, -2});
        const glm::mat4 m = t * turn(glm::radians(angle));
        const glm::mat4 v = glm::lookAt(of(scene.camera.eye), of(scene.camera.target), of(scene.camera.up));
        const glm::mat4 p = glm::perspective(glm::radians(fovy), aspect, n, f);
        EXPECT_EQ(judged(scene, Role::Mvp, glm::to_string(p * v * m)).verdict, Verdict::Correct);
        const std::vector<std::pair<std::string, glm::mat4>> mistakes{
            {"mvp wrong-order", m * v * p},
            {"mvp transposed", glm::transpose(p * v * m)},
            {"mvp scale-factor", p * v * m * 0.25F},
            {"model wrong-order", p * v * turn(glm::radians(angle)) * t},
            {"model rotation-sign", p * v * t * turn(-glm::radians(angle))},
            {"model degrees-as-radians", p * v * t * turn(angle)},
            {"view not-inverted", p * glm::inverse(v) * m},
            {"view handedness",
             p * glm::lookAtLH(of(scene.camera.eye), of(scene.camera.target), of(scene.camera.up)) * m},
            {"projection handedness", glm::perspectiveLH(glm::radians(fovy), aspect, n, f) * v * m},
            {"projection depth-range", glm::perspectiveZO(glm::radians(fovy), aspect, n, f) * v * m},
            {"projection near-far-swapped", glm::perspective(glm::radians(fovy), aspect, f, n) * v * m},
            {"projection near-far-sign", glm::perspective(glm::radians(fovy), aspect, -n, -f) * v * m},
            {"projection aspect-inverted",
             glm::perspective(glm::radians(fovy), 1 / aspect, n, f) * glm::inverse(v) * m}};
        for (const auto& [cause, matrix] : mistakes)
            EXPECT_THAT(causesIn(judged(scene, Role::Mvp, glm::to_string(matrix))), Contains(cause));
    }
}

TEST(Diagnosis, DoesNotGuess) {
    Random random(9);
    for (int trial = 0; trial < 300; ++trial) {
        const Scene scene = anyScene(random);
        const Role role = allRoles[random.below(4)];
        Mat4 matrix = Attempt(scene, 0).matrixFor(role);
        const auto row = static_cast<int>(random.below(3));
        matrix(row, 1) += random.between(0.1, 2);
        const Diagnosis diagnosis = judged(scene, role, printed(matrix, 4, false));
        ASSERT_THAT(causesIn(diagnosis), ::testing::ElementsAre(fmt::format("{} unknown", keyOf(role))));
        EXPECT_THAT(diagnosis.findings[0].message, HasSubstr(fmt::format(": [{}][1] is", row)));
    }
}

TEST(Recovery, GivesParametersThatMakeTheSameMatrix) {
    Random random(10);
    for (int trial = 0; trial < 400; ++trial) {
        Scene scene = random.scene(classicProjections[random.below(3)], namedConventions()[random.below(7)]);
        scene.projection.reversedZ = random.chance(0.2);
        scene.objects[0].transform = {TransformStep::scale(Vec3(random.chance() ? 1 : -2, 0.5, 3)),
                                      TransformStep::rotate(random.between(-179, 179), random.vector(1)),
                                      TransformStep::translate(random.vector(4))};
        const Role role = allRoles[random.below(4)];
        if (role == Role::Mvp) scene.objects[0].transform.erase(scene.objects[0].transform.begin());
        const Mat4 matrix = Attempt(scene, 0).matrixFor(role);
        const Scene blank{scene.convention, scene.conventionKey, {shapeObject("a", "cube")}};
        const Recovery recovery = recover(blank, 0, {{role, readPasted(printed(matrix, 6, false), role)}});
        SCOPED_TRACE(recovery.findings[0].message + writeScene({scene}));
        EXPECT_THAT(writeScene({recovery.scene}), ::testing::Not(HasSubstr("matrix")));
        ASSERT_TRUE(close(Attempt(recovery.scene, 0).matrixFor(role), matrix, 2e-3));
    }
}

TEST(Recovery, SaysRoundNumbersAndThePossibleConventions) {
    const auto said = [](Role role, const std::string& text) {
        return recover({}, 0, {{role, readPasted(text, role)}}).findings[0].message;
    };
    EXPECT_THAT(said(Role::Projection, glm::to_string(glm::perspective(glm::radians(50.F), 1.6F, 0.5F, 20.F))),
                ::testing::StartsWith("In OpenGL or Canvas it is a perspective with fovy 50°, aspect 1.6, near 0.5 "
                                      "and far 20. In Metal or WebGPU"));
    EXPECT_THAT(said(Role::Projection, glm::to_string(glm::infinitePerspective(1.F, 1.F, 2.F))),
                HasSubstr("near 2 and far ∞"));
    EXPECT_THAT(said(Role::View, glm::to_string(glm::lookAt(glm::vec3(3, 1, 4), {0, 1, 0}, {0, 1, 0}))),
                HasSubstr("The eye is at (3, 1, 4), and looks along (−0.6, 0, −0.8), with a true up of (0, 1, 0)"));
    EXPECT_THAT(said(Role::Model, glm::to_string(glm::scale(glm::rotate(glm::translate(glm::mat4(1), {1, 2, 3}),
                                                                        glm::radians(-30.F), {0, 1, 0}),
                                                            {2, -1, 1}))),
                HasSubstr("It scales by (2, −1, 1), then turns −30° about (0, 1, 0), then moves by (1, 2, 3). The "
                          "negative scale is a mirror"));
}

TEST(Unseen, EachCauseIsNamedWithNumbersAndItsRemedyWorks) {
    const std::vector<std::array<std::string, 3>> cases{
        {R"("shape": "cube", "transform": [{"translate": [0, 0, 9]}]})", "behind-eye",
         "all 8 vertices are behind the eye, which looks along −z"},
        {R"("shape": "cube", "size": 0.02, "transform": [{"translate": [0, 0, -0.05]}]})", "before-near",
         "at most 0.06 ahead of the eye, and near is 0.1"},
        {R"("shape": "cube", "transform": [{"translate": [0, 0, -140]}]})", "beyond-far",
         "at least 139 ahead, and far is 100"},
        {R"("shape": "cube", "transform": [{"translate": [0, 300, -5]}]})", "off-screen", "off the top"},
        {R"("shape": "cube", "size": 500})", "off-screen", "round the view volume"},
        {R"("shape": "cube", "size": 0.001, "transform": [{"translate": [0, 0, -5]}]})", "too-small",
         "0.14 of a pixel"},
        {R"("vertices": [[0, 0, -3], [0, 1, -3], [1, 0, -3]], "faces": [[0, 1, 2]]})", "back-facing",
         "culled as a back face"},
        {R"("shape": "cube", "transform": [{"scale": 0}, {"translate": [0, 0, -5]}]})", "singular",
         "M has no inverse"}};
    for (const auto& [object, cause, words] : cases) {
        const Scene scene = readScene(R"({"raster": {"cull": "back"}, "objects": [{)" + object + "]}").scene;
        const auto unseen = firstUnseen(Snapshot(scene, {}));
        ASSERT_TRUE(unseen) << cause;
        EXPECT_EQ(unseen->finding.cause, cause);
        EXPECT_THAT(unseen->finding.message, HasSubstr(words));
        EXPECT_EQ(firstUnseen(Snapshot(remedied(scene, *unseen), {})).has_value(), cause == "singular") << cause;
    }
    EXPECT_FALSE(firstUnseen(Snapshot(withSettings(openingScene(), {"objects.0.transform.0.axis=0,1,1"}), {})));
}

TEST(Unseen, RemediesWorkInEveryConvention) {
    Random random(11);
    int lost = 0;
    for (int trial = 0; trial < 400; ++trial) {
        Scene scene = anyScene(random);
        scene.objects[0].transform.push_back(TransformStep::translate(random.vector(15)));
        const Snapshot snapshot(scene, {});
        const auto unseen = whyUnseen(snapshot, snapshot.objects()[0]);
        if (!unseen) continue;
        ++lost;
        EXPECT_EQ(diagnoseVisibility(Snapshot(remedied(scene, *unseen), {}), 0).verdict, Verdict::Correct)
            << writeScene({scene});
    }
    EXPECT_GT(lost, 300);
}

} // namespace
} // namespace sixspaces::test
