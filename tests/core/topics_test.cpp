#include "core/cards/card.h"
#include "core/io/scene_file.h"
#include "core/pipeline/depth.h"
#include "core/pipeline/primitives.h"
#include "core/scene/settings.h"
#include "tests/random_scenes.h"

namespace sixspaces::test {
namespace {

using ::testing::ElementsAre;

SceneFile example(const std::string& name) {
    return readScene(contentsOf(SOURCE_DIR "/resources/examples/" + name + ".scene.json"));
}

/// One row of a term, with bars between its cells.
std::string rowOf(const Term& term, std::size_t row) {
    std::string text;
    for (std::size_t column = 0; column < term.columns; ++column)
        text += (column > 0 ? "|" : "") + term.cells.at(row * term.columns + column).text;
    return text;
}

CardText textOf(const SceneFile& file, CardId card) {
    return cardText(Snapshot(file.scene, file.display.followed), file.display, card);
}

Raster rasterOf(const Scene& scene) {
    const Pipeline pipeline = evaluate(scene);
    return rasterise(scene, pipeline, placeObjects(scene, pipeline), wholeFramebuffer(scene, 1000));
}

TEST(Topics, SimilarTrianglesGivesTheClassicTable) {
    const Term table = textOf(example("similar-triangles"), CardId::Triangles).equation.terms[0];
    EXPECT_EQ(rowOf(table, 1), "A|(2, 1, −1)|(2, 1)|1|(2, 1)");
    EXPECT_EQ(rowOf(table, 2), "B|(2, 1, −10)|(2, 1)|0.1|(0.2, 0.1)");
    EXPECT_EQ(rowOf(table, 3), "C|(2, 1, −100)|(2, 1)|0.01|(0.02, 0.01)");
    EXPECT_EQ(rowOf(table, 4), "D|(2, −5, −100)|(2, −5)|0.01|(0.02, −0.05)");
    EXPECT_EQ(rowOf(table, 5), "E|(−50, −50, −100)|(−50, −50)|0.01|(−0.5, −0.5)");
}

CardText textWith(const std::vector<std::string>& settings, Layout layout, CardId card) {
    SceneFile file{withSettings(openingScene(), settings)};
    file.display.show(layout);
    return textOf(file, card);
}

TEST(Topics, ExplanationsFollowTheConvention) {
    const auto ofClip = [](const std::vector<std::string>& settings) {
        return textWith(settings, Layout::Step, CardId::Clip).formula.value_or(Formula{}).explanation;
    };
    using ::testing::HasSubstr;
    EXPECT_THAT(ofClip({}), HasSubstr("x, y or z beyond ±w"));
    EXPECT_THAT(ofClip({"convention=vulkan"}), HasSubstr("z outside 0…w"));
    EXPECT_THAT(ofClip({"convention=textbook"}), HasSubstr("z, which is negative"));
    EXPECT_THAT(ofClip({"convention=metal", "projection.type=ortho"}), HasSubstr("centre of the box's near face"));
}

TEST(Topics, TheBasisSaysWhenNoLookAtGivesTheTypedMatrix) {
    EXPECT_FALSE(textWith({"camera.type=matrix"}, Layout::Basis, CardId::Basis).equation.remark);
    EXPECT_TRUE(textWith({"camera.matrix=2,0,0,0,0,1,0.5,0,0,0,1,-5,0,0,0,1"}, Layout::Basis, CardId::Basis)
                    .equation.remark);
}

TEST(Topics, TheWindowsStepsLeadToThePixel) {
    SceneFile file = example("window-to-viewport");
    EXPECT_THAT(partsOf(Snapshot(file.scene, {}), file.display),
                ElementsAre("1 shift", "2 scale", "3 shift", "4 flip", "5 shift", "6 scale", "7 shift"));
    file.display.followed = {0, std::nullopt, {-60, -30, 0, 1}}; // the window's corner (−100, 0)
    std::vector<std::string> places;
    for (file.display.part = 0; file.display.part < 7; ++file.display.part) {
        const Term after = textOf(file, CardId::FlatStep).equation.terms.back();
        places.push_back(after.cells[0].text + "," + after.cells[1].text);
    }
    EXPECT_THAT(places, ElementsAre("0,0", "0,0", "-1,-1", "-1,1", "0,2", "0,500", "0,500"));
}

TEST(Topics, AComparisonSurvivesTheDeletionOfAnObject) {
    SceneFile file = withDefaultDisplay(openingScene());
    file.display.theirs = std::make_shared<const Scene>(file.scene);
    file.display.objectNames = true;
    file.scene.objects.pop_back();
    const Snapshot snapshot(file.scene, file.display.followed);
    const Diagram diagram = cardDiagram(snapshot, file.display, CardId::OtherView, {400, 300});
    ASSERT_EQ(diagram.solids.size(), 1U);
    for (const Solid& solid : diagram.solids) EXPECT_LT(solid.object, file.scene.objects.size());
}

TEST(Topics, ClippingCountsWhatEachPlaneDoes) {
    const SceneFile file = readScene(
        R"({"projection": {"type": "ortho", "left": -1, "right": 1, "bottom": -1, "top": 1, "near": -1, "far": 1},
        "convention": "vulkan", "display": {"part": 6, "vertex": 1},
        "objects": [{"vertices": [[0, 0, 0], [3, 0, 0], [0, 0.5, 0], [0, 2, 0], [0.5, 2, 0], [0, 3, 0]],
                     "faces": [[0, 1, 2], [3, 4, 5]], "lines": [[0, 3]]}]})");
    const Term table = textOf(file, CardId::Planes).equation.terms[0];
    EXPECT_EQ(rowOf(table, 1), "left|x ≥ −w|3|0|0|0|0");
    EXPECT_EQ(rowOf(table, 2), "right|x ≤ w|2|1|0|2|1");
    EXPECT_EQ(rowOf(table, 4), "top|y ≥ −w|1|1|1|1|0");
    EXPECT_EQ(rowOf(table, 5), "near|z ≥ 0|2|0|0|0|0");
}

TEST(Topics, DividingFirstMirrorsAPointBehindTheEye) {
    const Scene scene =
        readScene(
            R"({"projection": {"fovy": 90, "aspect": 1, "near": 1, "far": 10}, "objects": [{"vertices": [[1, 1, 2]]}]})")
            .scene;
    const Snapshot snapshot(scene, {});
    EXPECT_TRUE(cardDiagram(snapshot, {}, CardId::Ndc, {300, 200}).solids.empty());
    EXPECT_EQ(cardDiagram(snapshot, {.divideFirst = true}, CardId::Ndc, {300, 200})
                  .solids.at(0)
                  .mesh->vertices()[0]
                  .head<2>(),
              Vec2(-0.5, -0.5));
}

TEST(Topics, TwoConventionsMarkTheCellsThatDiffer) {
    SceneFile file = withDefaultDisplay(openingScene());
    file.display.otherConvention = "vulkan";
    std::string marks;
    const Term projection = textOf(file, CardId::OtherNdc).equation.terms[0];
    for (const Cell& cell : projection.cells) marks += cell.marked ? '#' : '.';
    EXPECT_EQ(marks, ".....#....##....");
}

TEST(Topics, RowVectorsTransposeButMemoryStaysTheSame) {
    SceneFile file = withDefaultDisplay(openingScene());
    file.display.notation = Notation::Rows;
    const Term model = textOf(file, CardId::World).equation.terms.back();
    EXPECT_EQ(rowOf(model, 3), "-0.50|0|0.50|1");
    EXPECT_EQ(model.caption, "M = Ry · T");
    file.display.layout = Layout::Step;
    file.display.detail = Detail::Memory;
    for (const Notation notation : {Notation::Rows, Notation::Columns}) {
        file.display.notation = notation;
        EXPECT_EQ(rowOf(textOf(file, CardId::World).equation.terms.back(), 3),
                  "[12] =|-0.50|[13] =|0|[14] =|0.50|[15] =|1");
    }
}

TEST(Pixels, ASharedEdgeThroughCentresIsFilledOnce) {
    for (const char* convention : {"convention=opengl", "convention=canvas"}) {
        const Scene scene = withSettings(
            readScene(R"({"projection": {"type": "window", "left": 0, "right": 8, "bottom": 0, "top": 8},
            "viewport": {"width": 8, "height": 8},
            "objects": [{"vertices": [[1.5, 1.5, 0], [5.5, 1.5, 0], [5.5, 5.5, 0]], "faces": [[0, 1, 2]]},
                        {"vertices": [[1.5, 1.5, 0], [5.5, 5.5, 0], [1.5, 5.5, 0]], "faces": [[0, 1, 2]]}]})")
                .scene,
            {convention});
        const auto covered = [&](const std::vector<std::string>& settings) {
            const Raster raster = rasterOf(withSettings(scene, settings));
            return 64 - std::ranges::count(raster.colours, 0U);
        };
        EXPECT_EQ(covered({}), 16);
        EXPECT_EQ(covered({"objects.0.hidden=true"}) + covered({"objects.1.hidden=true"}), 16);
    }
}

TEST(Depth, TheGapIsWhatTheBufferReallyResolves) {
    Scene scene = withSettings({}, {"projection.near=0.1", "projection.far=1000"});
    // The usual estimate: distance² · (far − near) / (far · near · 2¹⁶).
    EXPECT_NEAR(smallestGap(scene, evaluate(scene), 50, DepthFormat::Bits16), 0.3814, 1e-4);
    for (const char* convention : {"convention=opengl", "convention=metal"}) {
        for (const char* reversed : {"projection.reversed_z=false", "projection.reversed_z=true"}) {
            scene = withSettings(scene, {convention, reversed});
            const Pipeline pipeline = evaluate(scene);
            for (const DepthFormat format : {DepthFormat::Bits16, DepthFormat::Bits24, DepthFormat::Float}) {
                const double gap = smallestGap(scene, pipeline, 50, format);
                std::set<double> levels;
                for (int step = 0; step < 100; ++step) {
                    levels.insert(storedDepth(pipeline.trace({{0, 0, -50 - gap * step / 10, 1}}).ndc->xyzw.z(),
                                              format, scene.convention));
                }
                EXPECT_NEAR(static_cast<double>(levels.size()), 10, 2)
                    << convention << " " << reversed << " " << static_cast<int>(format);
            }
        }
    }
}

TEST(Depth, MovingTheNearPlaneCuresZFighting) {
    const auto posterPixels = [](const std::vector<std::string>& settings) {
        const Raster raster = rasterOf(withSettings(example("z-fighting").scene, settings));
        return std::ranges::count_if(
            raster.colours, [](std::uint32_t colour) { return (colour >> 16U & 0xffU) > (colour & 0xffU); });
    };
    const auto whole = posterPixels({"objects.wall.hidden=true"});
    EXPECT_GT(posterPixels({}), whole / 4);
    EXPECT_LT(posterPixels({}), whole * 3 / 4);
    EXPECT_EQ(posterPixels({"projection.near=1"}), whole);
    EXPECT_EQ(posterPixels({"raster.depth=24-bit"}), whole);
}

} // namespace
} // namespace sixspaces::test
