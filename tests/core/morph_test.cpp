#include "core/cards/card.h"
#include "core/pipeline/partial_steps.h"
#include "tests/random_scenes.h"

namespace sixspaces::test {
namespace {

/// Where the Step layout draws p, and the same vertex of its solid.
Vec2 drawnAt(const Snapshot& snapshot, double position) {
    const Vec2 size(600, 450);
    Display display{.layout = Layout::Step, .followed = snapshot.followed()};
    display.setPosition(position);
    const Diagram diagram = cardDiagram(snapshot, display, display.shownCards().front(), size);
    const Mat4 screenFromPane = preparedFor({}, diagram).screenFromPane(diagram, size);
    const auto solid = std::ranges::find(diagram.solids, snapshot.followed().object, &Solid::object);
    const Vec4 vertex = screenFromPane * solid->paneFromModel * snapshot.trace().model.xyzw;
    Vec2 marked = (screenFromPane * sixspaces::position(diagram.markers.back().at)).head<2>();
    EXPECT_GT(vertex.w(), 0) << "it has passed through infinity at " << position;
    EXPECT_TRUE(close(vertex.head<2>() / vertex.w(), marked, 1e-6)) << position;
    return marked;
}

void expectContinuous(const Snapshot& snapshot) {
    for (int space = 1; space <= 6; ++space) {
        for (const double nudge : {-1e-7, 1e-7})
            ASSERT_TRUE(close(drawnAt(snapshot, space + nudge), drawnAt(snapshot, space), 0.01)) << space + nudge;
    }
    Vec2 last = drawnAt(snapshot, 1);
    for (int step = 1; step <= 250; ++step) {
        const Vec2 now = drawnAt(snapshot, 1 + step / 50.0);
        ASSERT_LT((now - std::exchange(last, now)).norm(), 60) << 1 + step / 50.0;
    }
}

TEST(Morph, EndsExactlyAtEachSpaceAndNeverJumps) {
    Random random(40);
    int checked = 0;
    for (int round = 0; round < 84; ++round) {
        const Snapshot snapshot(random.scene(namedProjections[round % 6], namedConventions()[round % 7]),
                                {0, static_cast<Index>(random.below(22))});
        if (!snapshot.trace().visible()) continue;
        ASSERT_NO_FATAL_FAILURE(expectContinuous(snapshot)) << round;
        ++checked;
    }
    EXPECT_GT(checked, 40);
}

TEST(Morph, StepsActOneByOneAndRotationsTurn) {
    Scene scene;
    scene.objects = {shapeObject("hand", "cube",
                                 {TransformStep::rotate(180, Vec3::UnitZ()), TransformStep::scale(Vec3::Ones())}),
                     shapeObject("arm", "cube", {TransformStep::translate({4, 0, 0})})};
    scene.objects[0].parent = "arm";
    const Vec4 point(1, 0, 0, 1);
    EXPECT_TRUE(close(partialModelMatrix(scene, 0, 0.25) * point, Vec4(0, 1, 0, 1)));
    EXPECT_TRUE(close(partialModelMatrix(scene, 0, 0.75) * point, Vec4(1, 0, 0, 1)));
    EXPECT_EQ(partialModelMatrix(scene, 0, 1), evaluate(scene).worldFromModel.matrix);
}

TEST(Morph, TheWorldSwingsRigidly) {
    Random random(41);
    for (int round = 0; round < 70; ++round) {
        const Scene scene = random.scene(ProjectionType::Perspective, namedConventions()[round % 7]);
        const double part = random.between(0, 1);
        const Mat4 partial = partialViewMatrix(viewMatrix(scene).matrix, part);
        ASSERT_TRUE((partial.topLeftCorner<3, 3>().isUnitary(1e-9)));
        ASSERT_TRUE(close(partial * position(scene.camera.eye), position((1 - part) * scene.camera.eye)));
    }
}

} // namespace
} // namespace sixspaces::test
