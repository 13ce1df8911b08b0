#include <regex>

#include "core/cards/card.h"
#include "core/cards/highlights.h"
#include "core/diagram/picking.h"
#include "core/io/scene_file.h"
#include "core/scene/framing.h"
#include "core/text/expression.h"
#include "core/text/numbers.h"
#include "tests/random_scenes.h"

namespace sixspaces::test {
namespace {

using ::testing::Contains;
using ::testing::IsSupersetOf;

Vec2 measureRoughly(const std::string& text, TextRole /*role*/) {
    return {7.0 * static_cast<double>(text.size()), 15};
}

struct Seen {
    Diagram diagram;
    Mat4 screenFromPane;
    Picture picture;
};

Seen look(const Scene& scene, CardId card, Display display = {}, const Vec2& size = {480, 300}) {
    display.followed = landmarkOf(scene, 0);
    const Diagram diagram = cardDiagram(Snapshot(scene, display.followed), display, card, size);
    const Observer observer = preparedFor(display.observerOf(card), diagram);
    return {diagram, observer.screenFromPane(diagram, size), pictureOf(diagram, observer, size, measureRoughly)};
}

std::vector<std::string> labelsIn(const Picture& picture) {
    std::vector<std::string> texts;
    texts.reserve(picture.labels.size());
    for (const PlacedLabel& label : picture.labels) texts.push_back(label.text);
    return texts;
}

/// Puts the symbols' values into one cell and works it out.
double valueOf(const Cell& cell, std::vector<Symbol> symbols) {
    std::ranges::sort(symbols, std::greater(), [](const Symbol& symbol) { return symbol.name.size(); });
    const std::string text =
        "(" + cell.text + ")" + (cell.denominator.empty() ? "" : "/(" + cell.denominator + ")");
    std::string filled;
    for (std::string_view rest = text; !rest.empty();) {
        const auto symbol =
            std::ranges::find_if(symbols, [&](const Symbol& known) { return rest.starts_with(known.name); });
        const bool isFunction = rest.starts_with("tan") || rest.starts_with("sin") || rest.starts_with("cos");
        const std::size_t length = isFunction ? 3 : symbol == symbols.end() ? 1 : symbol->name.size();
        filled += isFunction || symbol == symbols.end() ? std::string(rest.substr(0, length))
                                                        : "(" + exactText(symbol->value) + ")";
        rest.remove_prefix(length);
    }
    std::erase(filled, ' ');
    return parseNumber(std::regex_replace(filled, std::regex(R"(([\d)])\()"), "$1*("));
}

TEST(Formulas, GiveTheNumericMatrixInEveryConvention) {
    Random random(9);
    for (int round = 0; round < 168; ++round) {
        Scene scene = random.scene(namedProjections[round % 6], namedConventions()[round % 7]);
        scene.projection.reversedZ = round / 42 % 2 == 1;
        if (round >= 84 && scene.projection.isFrustum())
            scene.projection.distances.toFar = std::numeric_limits<double>::infinity();
        scene.camera = convertedCamera(scene, static_cast<CameraType>(random.below(4)));
        const bool rows = random.chance();
        const Snapshot snapshot(scene, {});
        for (const Space space : {Space::World, Space::View, Space::Clip, Space::Device}) {
            const Formula formula = formulaOf(snapshot, space, rows);
            Mat4 product = Mat4::Identity();
            for (const Term& term : formula.equation.terms) {
                if (term.cells.size() != 16) continue;
                product *= Mat4::NullaryExpr([&](auto row, auto column) {
                               return valueOf(term.cells[4 * row + column], formula.symbols);
                           }).eval();
            }
            if (rows) product.transposeInPlace();
            ASSERT_TRUE(close(product, *snapshot.pipeline().stage(space).step->matrix)) << round << keyOf(space);
        }
    }
}

TEST(Diagrams, NoPaneIsMirrored) {
    Random random(10);
    for (int round = 0; round < 84; ++round) {
        Scene scene = random.scene(namedProjections[round % 4], namedConventions()[round % 7]);
        scene.projection.reversedZ = random.chance();
        scene.objects[0].transform.clear();
        scene.projection.window = scene.projection.window.scaled(3);
        scene.projection.distances = {1, 12};
        std::vector<bool> turnsLeft;
        for (const Space space : allSpaces) {
            const Seen seen = look(scene, cardOf(space));
            turnsLeft.push_back(seen.picture.solids.at(0).screenFromModel.determinant() > 0);
        }
        ASSERT_THAT(turnsLeft, ::testing::Each(scene.convention.leftHanded)) << round;
    }
}

TEST(Diagrams, TheClipPanesRayMeetsTheUnitPlaneAtNdc) {
    const Scene scene = openingScene();
    const Trace trace = evaluate(scene).trace({landmarkOf(scene, 0).modelPoint(scene)});
    const Seen seen = look(scene, CardId::Clip, {}, {900, 600});
    std::vector<Vec3> marks;
    marks.reserve(seen.diagram.markers.size());
    for (const Marker& marker : seen.diagram.markers) marks.push_back(marker.at);
    EXPECT_THAT(marks, Contains(Vec3(trace.clip.xyzw.x(), trace.clip.xyzw.y(), trace.clip.xyzw.w())));
    EXPECT_THAT(marks, Contains(Vec3(trace.ndc->xyzw.x(), trace.ndc->xyzw.y(), 1)));
    EXPECT_THAT(labelsIn(seen.picture), IsSupersetOf({"w = 1", "near w = 2.5", "far w = 7", "y = w", "w"}));
    EXPECT_THAT(labelsIn(look(withSettings(scene, {"projection.type=ortho"}), CardId::Clip).picture),
                IsSupersetOf({"near z = −1", "z"}));
}

bool isOffered(CardId card, const Scene& scene) {
    if (card >= CardId::DepthPlot && card <= CardId::DepthImage) return suits(Layout::Depth, scene.projection);
    if (card == CardId::Triangles) return suits(Layout::Triangles, scene.projection);
    return (card != CardId::FlatStep && card != CardId::FlatNdc) || suits(Layout::Flat, scene.projection);
}

void expectTidy(const Picture& picture) {
    for (const Stroke& stroke : picture.strokes) ASSERT_TRUE(stroke.from.allFinite() && stroke.to.allFinite());
    for (std::size_t index = 0; index < picture.labels.size(); ++index) {
        const PlacedLabel& label = picture.labels[index];
        ASSERT_TRUE(Box2(Vec2::Zero(), picture.size).contains(label.box)) << label.text;
        ASSERT_FALSE(std::regex_search(label.text, std::regex(R"(\b(nan|inf)\b)"))) << label.text;
        for (std::size_t other = 0; other < index; ++other) {
            const Box2 shared = label.box.intersection(picture.labels[other].box);
            ASSERT_TRUE(shared.isEmpty() || shared.volume() < 1e-6)
                << label.text << " over " << picture.labels[other].text;
        }
    }
}

TEST(Pictures, LabelsStayInThePaneAndApart) {
    Random random(11);
    for (int round = 0; round < 84; ++round) {
        Scene scene = random.scene(namedProjections[round % 6], namedConventions()[round % 7]);
        if (round % 4 == 0)
            scene.objects[0].transform.push_back(TransformStep::scale(Vec3::Constant(round % 8 == 0 ? 0 : 1e9)));
        Display display{
            .look = {.vertexNumbers = true}, .normals = true, .clipAxes = static_cast<ClipAxes>(random.below(4))};
        for (Observer& observer : display.observers)
            observer = {.bearing = {random.between(-180, 180), 20}, .turnedByHand = random.chance()};
        display.vanishingPoints = display.winding = true;
        display.part = random.below(8);
        display.setPosition(random.between(1, 6));
        for (std::size_t card = 0; card < cardCount; ++card) {
            if (!isOffered(static_cast<CardId>(card), scene)) continue;
            ASSERT_NO_FATAL_FAILURE(expectTidy(look(scene, static_cast<CardId>(card), display, {330, 185}).picture))
                << round << " " << card;
        }
    }
}

TEST(Picking, FindsTheFollowedVertexInEveryPane) {
    const Scene scene = openingScene();
    for (std::size_t card = 0; card < static_cast<std::size_t>(CardId::Basis); ++card) {
        const Seen seen = look(scene, static_cast<CardId>(card), {}, {900, 600});
        const Vec4 pixel = seen.screenFromPane * position(seen.diagram.markers.back().at);
        const auto picked = pickVertex(seen.picture, pixel.head<2>() + Vec2(0.4, -0.4));
        ASSERT_TRUE(picked) << card;
        EXPECT_EQ(picked->index, 16) << card;
        EXPECT_FALSE(pickVertex(seen.picture, {2, 2})) << card;
    }
}

TEST(Picking, PassesOverAVertexBehindAFaceExceptInWireframe) {
    const Scene scene = openingScene();
    const auto pickAtHiddenCorner = [&](Style style) {
        const Seen seen = look(scene, CardId::Model, {.look = {style}});
        return pickVertex(seen.picture,
                          (seen.screenFromPane * position(scene.objects[0].mesh->vertices()[5])).head<2>())
            ->index;
    };
    EXPECT_NE(pickAtHiddenCorner(Style::Solid), 5);
    EXPECT_EQ(pickAtHiddenCorner(Style::Wireframe), 5);
}

TEST(Highlights, AreTheCellsThatAValueFeeds) {
    const Snapshot snapshot(openingScene(), {});
    const auto lit = [&](const char* key, MatrixId matrix) {
        std::string cells =
            cellsFedBy(snapshot, findSetting(snapshot.scene(), key))[static_cast<std::size_t>(matrix)].to_string(
                '.', '#');
        return std::string(cells.rbegin(), cells.rend());
    };
    EXPECT_EQ(lit("projection.fovy", MatrixId::Projection), "#....#..........");
    EXPECT_EQ(lit("projection.near", MatrixId::Projection), "..........##....");
    EXPECT_EQ(lit("projection.near", MatrixId::View), "................");
    EXPECT_EQ(lit("objects.0.transform.0.rotate", MatrixId::Model), "#.#.....#.#.....");
    EXPECT_EQ(lit("viewport.width", MatrixId::Viewport), "#..#............");
    EXPECT_EQ(lit("viewport.width", MatrixId::Projection), "#...............") << "aspect follows the viewport";
}

TEST(Observers, ZoomKeepsThePointUnderThePointer) {
    const Seen seen = look(openingScene(), CardId::World);
    Observer observer = preparedFor({}, seen.diagram);
    const Vec4 point(1, 2, 3, 1);
    const Vec2 before = (observer.screenFromPane(seen.diagram, {480, 300}) * point).head<2>();
    observer.zoom({480, 300}, before, 2.5);
    EXPECT_TRUE(close((observer.screenFromPane(seen.diagram, {480, 300}) * point).head<2>(), before));
    EXPECT_TRUE(needsRefit(observer, seen.diagram, {480, 300}));
    EXPECT_FALSE(needsRefit(refitted(observer, seen.diagram), seen.diagram, {480, 300}));
}

} // namespace
} // namespace sixspaces::test
