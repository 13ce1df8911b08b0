// The shipped lessons, and the format that they and recorded ones share.
#include "core/lesson/lesson.h"

#include <glm/ext.hpp>

#include "core/cards/covers.h"
#include "core/io/scene_file.h"
#include "core/lesson/quantities.h"
#include "core/scene/editing.h"
#include "core/scene/settings.h"
#include "tests/random_scenes.h"

namespace sixspaces::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

const std::map<std::string, Lesson>& shipped() {
    static const auto lessons = [] {
        std::map<std::string, Lesson> found;
        for (const auto& file : std::filesystem::directory_iterator(SOURCE_DIR "/resources/lessons"))
            found[file.path().stem().stem().string().substr(3)] = readScene(contentsOf(file.path())).lesson;
        return found;
    }();
    return lessons;
}

template <typename Check>
void forEachStep(const Check& check) {
    for (const auto& [id, lesson] : shipped()) {
        for (const LessonStep& step : lesson.steps) {
            SCOPED_TRACE(id + ": " + step.title);
            check(step, Snapshot(step.scene, step.display.followed));
        }
    }
}

TEST(Lessons, ThereAreSixteenAndEachAsksForAPredictionAndSetsAGoal) {
    ASSERT_EQ(shipped().size(), 16U);
    for (const auto& [id, lesson] : shipped()) {
        EXPECT_TRUE(std::ranges::any_of(lesson.steps, [](const LessonStep& step) {
            return step.choices.size() > 1;
        })) << id;
        EXPECT_TRUE(lesson.steps.back().goal) << id;
    }
}

TEST(Lessons, EveryNumberInTheTextHasAValue) {
    forEachStep([](const LessonStep& step, const Snapshot& snapshot) {
        std::string text = step.text + step.goal.value_or(Goal{}).done;
        for (const Choice& choice : step.choices) text += choice.text + choice.feedback;
        const std::string filled = filledIn(text, snapshot, step.display);
        EXPECT_THAT(filled, Not(HasSubstr("{{")));
        EXPECT_THAT(filled, Not(HasSubstr("undefined")));
        EXPECT_TRUE(step.display.ghost || text.find("{{before.") == std::string::npos);
    });
}

TEST(Lessons, TheirNumbersAgreeWithGlm) {
    std::size_t checked = 0;
    forEachStep([&](const LessonStep& step, const Snapshot& snapshot) {
        const Scene& scene = step.scene;
        if (scene.camera.type != CameraType::LookAt || scene.projection.type != ProjectionType::Perspective) return;
        const auto glmOf = [](const Vec3& v) { return glm::dvec3(v.x(), v.y(), v.z()); };
        const glm::dmat4 view =
            glm::lookAt(glmOf(scene.camera.eye), glmOf(scene.camera.target), glmOf(scene.camera.up));
        const glm::dmat4 projection =
            glm::perspective(glm::radians(scene.projection.fovyDegrees), scene.aspect(),
                             scene.projection.distances.toNear, scene.projection.distances.toFar);
        const glm::dvec3 pixel = glm::project(glmOf(snapshot.trace().world.xyzw.head<3>()), view, projection,
                                              glm::dvec4(0, 0, 800, 600));
        for (int axis = 0; axis < 3; ++axis)
            EXPECT_NEAR(valueOf(std::string("device.") + "xyz"[axis], snapshot, step.display), pixel[axis], 1e-8);
        ++checked;
    });
    EXPECT_GT(checked, 50U);
}

TEST(Lessons, WhatTheyClaimIsSo) {
    const std::vector<std::tuple<std::string, std::size_t, std::string>> claims{
        {"six-addresses", 4, "world.x == before.world.x && view.x != before.view.x && ndc.x != before.ndc.x"},
        {"window-to-viewport", 3, "viewport[1][1] < 0"},
        {"window-to-viewport", 4, "P[0][0] == before.P[0][0] / 2 && P[1][1] == before.P[1][1]"},
        {"columns", 4, "M[0][1] == -1 && M[1][1] == 0 && M[2][1] == 0"},
        {"order", 3, "world.x == 0 && world.y > 0"},
        {"camera-inverse", 2, "V[0][3] == -camera.position.x"},
        {"camera-inverse", 4, "abs(V[0][3] + camera.position.x) > 0.1"},
        {"orthographic-box", 2,
         "device.x == before.device.x && device.y == before.device.y && view.z < before.view.z"},
        {"similar-triangles", 3, "view.z == -4 && view.y * projection.d / view.z == 0.4"},
        {"what-w-is-for", 3, "clip.x == before.clip.x && abs(clip.w - 2 * before.clip.w) < 1e-12"},
        {"frustum-to-cube", 3, "abs(2 * view.z + projection.near + projection.far) < 1e-12 && ndc.z > 0.5"},
        {"zoom-and-dolly", 2,
         "clip.w == before.clip.w && abs(ndc.x / before.ndc.x - ndc.y / before.ndc.y) < 1e-12"},
        {"clip-first", 2,
         "view.x > 0 && view.y > 0 && clip.w < 0 && ndc.x < 0 && ndc.x > -1 && ndc.y < 0 && ndc.y > -1"},
        {"depth-precision", 4, "gap > 0.98 * before.gap && gap > objects.poster.transform.0.translate.z"},
        {"family", 5, "V[2][1] == 0 && abs(MODELVIEW[2][0]) > 0.1 && abs(MODELVIEW[2][2]) > 0.1"},
    };
    for (const auto& [id, number, claim] : claims) {
        const LessonStep& step = shipped().at(id).steps.at(number - 1);
        EXPECT_TRUE(holds(claim, Snapshot(step.scene, step.display.followed), step.display)) << id << ": " << claim;
    }
    const std::vector<LessonStep>& hint = shipped().at("look-at").steps;
    EXPECT_NE(hint[2].scene.camera.up, hint[1].scene.camera.up);
    EXPECT_TRUE(close(viewMatrix(hint[2].scene).matrix, viewMatrix(hint[1].scene).matrix));
}

TEST(Lessons, EachGoalIsNotMetAlreadyAndCanBeMetWithItsOwnControls) {
    forEachStep([](const LessonStep& step, const Snapshot& snapshot) {
        if (!step.goal) return;
        EXPECT_FALSE(meets(*step.goal, snapshot, step.display));
        const Scene solved = withSettings(step.scene, step.goal->solution);
        EXPECT_TRUE(meets(*step.goal, Snapshot(solved, step.display.followed), step.display));
        for (const std::string& assignment : step.goal->solution) {
            const std::string key = assignment.substr(0, assignment.find('='));
            EXPECT_THAT(step.controls, ::testing::Contains(key));
            const Setting setting = findSetting(step.scene, key);
            if (setting.kind() != ValueKind::Number) continue;
            const Range range = setting.parameter.range(step.scene, setting.axis.value_or(0));
            EXPECT_GE(std::get<double>(setting.get(solved)), range.low) << key;
            EXPECT_LE(std::get<double>(setting.get(solved)), range.high) << key;
        }
    });
}

TEST(Lessons, WhatTheyHideOrHighlightIsOnShow) {
    forEachStep([](const LessonStep& step, const Snapshot& snapshot) {
        const auto shown = [&](const Display& display) {
            std::vector<CardText> texts;
            for (const CardId card : display.shownCards()) texts.push_back(cardText(snapshot, display, card));
            return texts;
        };
        Display plain = step.display;
        plain.hidden.clear();
        plain.highlighted.clear();
        for (const auto addresses : {&Display::hidden, &Display::highlighted}) {
            for (const std::string& address : step.display.*addresses) {
                Display one = plain;
                (one.*addresses).insert(address);
                EXPECT_NE(shown(one), shown(plain)) << address;
            }
        }
    });
}

TEST(LessonFiles, ReopenAsTheyWereSaved) {
    for (const auto& [id, lesson] : shipped()) {
        const std::string text = writeScene({.lesson = lesson});
        const Lesson reopened = readScene(text).lesson;
        EXPECT_EQ(writeScene({.lesson = reopened}), text) << id;
        for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
            const auto alone = [index](const Lesson& of) {
                return writeScene({of.steps[index].scene, of.steps[index].display});
            };
            EXPECT_EQ(alone(reopened), alone(lesson)) << id;
            EXPECT_EQ(reopened.steps[index].choices, lesson.steps[index].choices);
            EXPECT_EQ(reopened.steps[index].goal, lesson.steps[index].goal);
        }
    }
}

TEST(LessonFiles, AnySceneMayFollowAnyOther) {
    Random random(5);
    Lesson lesson;
    for (int index = 0; index < 60; ++index) {
        Scene scene = random.scene(namedProjections[random.below(6)], namedConventions()[random.below(7)]);
        if (index > 0 && random.chance()) {
            scene.objects = lesson.steps.back().scene.objects;
            scene.objects[0].transform[0].vector = random.vector(2);
            scene.objects[1].hidden = random.chance();
            scene.objects[1].colour = random.chance() ? std::optional(Colour{0x123456}) : std::nullopt;
        }
        if (random.chance()) scene.framebuffer = Vec2(640, 480);
        if (random.chance()) scene.raster.cull = Culling::Back;
        lesson.steps.push_back(
            {.text = R"("quoted" \ {{)", .scene = scene, .display = withDefaultDisplay(scene).display});
    }
    const Lesson reopened = readScene(writeScene({.lesson = lesson})).lesson;
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        EXPECT_EQ(writeScene({reopened.steps[index].scene}), writeScene({lesson.steps[index].scene}));
        EXPECT_EQ(reopened.steps[index].text, lesson.steps[index].text);
    }
}

TEST(LessonFiles, HoldAMeshOnceHoweverManyStepsUseIt) {
    SceneFile file = readScene(R"({"objects": [{"name": "a", "vertices": [[1, 2, 3.25]]}], "steps": [{}, {}]})");
    renameObject(file.lesson.steps[1].scene, 0, "b");
    const std::string text = writeScene(file);
    EXPECT_EQ(text.find("3.25"), text.rfind("3.25"));
    EXPECT_EQ(readScene(text).lesson.steps[1].scene.objects[0].mesh->vertices()[0], Vec3(1, 2, 3.25));
}

TEST(LessonFiles, MistakesAreNamedWithTheirStep) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {R"({"txet": ""})", R"(did you mean "text")"},
        {R"({"set": {"projection.near": 100}})", "near and far are both"},
        {R"({"controls": ["projection.naer"]})", "projection.near"},
        {R"({"choices": [{"text": "a"}]})", "none is marked as right"},
        {R"({"goal": {"until": "clip.q > 0"}})", "clip.q"},
        {R"({"goal": {"until": "clip.w = 1"}})", "not an expression"},
        {R"({"goal": {"until": "5 < clip.w < 6"}})", "compares twice"},
        {R"({"display": {"hide": ["P[4][0]"]}})", "outside the matrix"},
        {R"({"display": {"hide": ["ncd"]}})", "ndc"},
        {R"({"display": {"panes": ["triangles"]}})", "no pane"}};
    for (const auto& mistake : mistakes) {
        const std::string complaint = complaintOf([&] { readScene(R"({"steps": [{}, )" + mistake.first + "]}"); });
        EXPECT_THAT(complaint, ::testing::StartsWith("step 2: "));
        EXPECT_THAT(complaint, HasSubstr(mistake.second));
    }
    std::string many = "{}";
    for (int step = 0; step < 1000; ++step) many += ", {}";
    EXPECT_THAT(complaintOf([&] { readScene(R"({"steps": [)" + many + "]}"); }), HasSubstr("at most 1000 steps"));
}

TEST(LiveText, FillsWhatItKnowsAndLeavesTheRest) {
    const Snapshot snapshot(readScene(R"({"projection": {"fovy": 90, "aspect": 1, "near": 1, "far": 10}})").scene,
                            {.vertex = std::nullopt, .point = {1, 1, 2, 1}});
    EXPECT_EQ(filledIn("{{ndc.x}}, {{ P[3][2] * 2 }} and {{view}}", snapshot, {}),
              "−0.50, −2 and (1,\u00a01,\u00a02)");
    for (const char* text : {"{{nothing}}", "{a, b}", "}} {{", "{{}}", "{{{{", "{{1, 2}}"})
        EXPECT_EQ(filledIn(text, snapshot, {}), text);
    const Snapshot inEyePlane(snapshot.scene(), {.vertex = std::nullopt, .point = {1, 1, 0, 1}});
    EXPECT_EQ(filledIn("{{ndc.x}}", inEyePlane, {}), "undefined");
    for (const char* condition : {"ndc.x < 5", "ndc.x != 5"}) EXPECT_FALSE(holds(condition, inEyePlane, {}));
}

TEST(Covers, AHiddenNumberIsHiddenWhereverItAppears) {
    const Snapshot snapshot(openingScene(), landmarkOf(openingScene(), 0));
    for (const Notation notation : {Notation::Columns, Notation::Rows}) {
        for (const Layout layout : {Layout::Pipeline, Layout::Step}) {
            const Display display{.layout = layout,
                                  .notation = notation,
                                  .detail = Detail::Memory,
                                  .hidden = {"clip.w", "view.z", "P"}};
            for (const Space space : allSpaces) {
                for (const Term& term : cardText(snapshot, display, cardOf(space)).equation.terms) {
                    for (const Cell& cell : term.cells)
                        EXPECT_THAT(cell.text, Not(::testing::AnyOf(HasSubstr("3.60"), HasSubstr("7.78"))));
                }
            }
        }
    }
}

TEST(Ghosts, ShowOnlyWhatHasMoved) {
    const Scene before = openingScene();
    const Snapshot after(withSettings(before, {"objects.1.transform.1.translate.x=1"}), {});
    const Display display{.ghost = std::make_shared<const Scene>(before)};
    const std::vector<Solid> solids = cardDiagram(after, display, CardId::World, {400, 300}).solids;
    ASSERT_EQ(std::ranges::count_if(solids, &Solid::past), 1);
    EXPECT_EQ(solids.back().paneFromModel, modelMatrices(before)[1].matrix);
}

} // namespace
} // namespace sixspaces::test
