#include <QToolButton>

#include "tests/ui/window_fixture.h"

namespace sixspaces::test {
namespace {

using Topics = WindowTest;

TEST_F(Topics, OneSwitchChangesTheConventionAndOffersToMirror) {
    choose("convention", "Direct3D");
    EXPECT_EQ(card(CardId::View).text().subtitle, "eye at the origin, looking down +z");
    EXPECT_THAT(named<QWidget>("calls").accessibleDescription().toStdString(), HasSubstr("XMMatrixLookAtLH"));
    EXPECT_THAT(shown(CardId::Device, 4), ElementsAre("487.54", "168.52", "0.48", "1"));
    EXPECT_THAT(banner("notice"), HasSubstr("mirrored"));
    named<Banner>("notice").findChild<QToolButton*>("outlined")->click();
    EXPECT_THAT(shown(CardId::Device, 4), ElementsAre("312.46", "168.52", "0.48", "1"));
}

TEST_F(Topics, GoingBackToTheScenesOwnHandednessOffersNothing) {
    choose("convention", "Direct3D");
    ASSERT_TRUE(named<Banner>("notice").isVisible());
    trigger("undo");
    EXPECT_FALSE(named<Banner>("notice").isVisible());
}

TEST_F(Topics, AFlatProjectionBringsItsTopicAndTakesItAway) {
    choose("projection.type", "plane");
    EXPECT_TRUE(card(CardId::Triangles).isVisible());
    press(Qt::Key_PageDown);
    EXPECT_EQ(display().followed.vertex, 1);
    trigger("undo");
    EXPECT_TRUE(card(CardId::Clip).isVisible());
}

TEST_F(Topics, TheWindowAndTheViewportAreDragged) {
    trigger("example-window-to-viewport");
    Pane& world = card(CardId::World).pane();
    drag(world, world.positionOf({100, 200, 0}).toPoint(), world.positionOf({150, 100, 0}).toPoint());
    EXPECT_NEAR(scene().projection.window.right, 150, 2);
    EXPECT_NEAR(scene().projection.window.top, 100, 2);
    EXPECT_EQ(scene().projection.window.left, -100);
    Pane& device = card(CardId::Device).pane();
    drag(device, device.positionOf({0, 0, 0}).toPoint(), device.positionOf({100, 200, 0}).toPoint());
    EXPECT_NEAR(scene().viewport.y, 200, 5);
    EXPECT_EQ(scene().viewport.y + scene().viewport.height, 500);
    EXPECT_EQ(window.document().history().count(), 2);
}

TEST_F(Topics, AClickedPixelComesBackToTheSurfaceUnderIt) {
    trigger("layout-backwards");
    Pane& device = card(CardId::Device).pane();
    const Vec3 onWall = evaluate(scene()).trace({{0.6, 0.35, 0, 1}}).device->xyzw.head<3>();
    QTest::mouseClick(&device, Qt::LeftButton, {}, device.positionOf(onWall).toPoint());
    EXPECT_EQ(shown(CardId::Model, 4)[0], "0.60");
    EXPECT_NEAR(std::stod(shown(CardId::Model, 4)[1]), 0.35, 0.04);
    EXPECT_THAT(shown(CardId::World, 0), ::testing::IsSupersetOf({"1.50", "2", "4"})) << "the eye, in V's inverse";
}

TEST_F(Topics, TheArrowKeysChooseAPixel) {
    trigger("layout-backwards"); // p lands at (312.46, 431.48)
    QTest::keyClick(&card(CardId::Device).pane(), Qt::Key_Right);
    QTest::keyClick(&card(CardId::Device).pane(), Qt::Key_Down, Qt::ShiftModifier);
    EXPECT_EQ(display().pixel, Vec2(313.5, 421.5));
}

TEST_F(Topics, TheMorphIsScrubbedPlayedAndPaused) {
    trigger("layout-step");
    Slider& scrubber = slider("scrubber");
    drag(scrubber, scrubber.positionOf(200), scrubber.positionOf(350));
    EXPECT_NEAR(display().position(), 3.5, 0.02);
    EXPECT_EQ(card(CardId::Morph).text().title, "View → Clip");
    EXPECT_NEAR(std::stod(shown(CardId::Morph, 0)[14]), -0.5, 0.02);

    trigger("play-backwards");
    ASSERT_TRUE(QTest::qWaitFor([this] { return display().position() < 3.4; }));
    trigger("play-backwards");
    const double paused = display().position();
    QTest::qWait(100);
    EXPECT_EQ(display().position(), paused);
    trigger("reduced-motion");
    press(Qt::Key_PageDown);
    EXPECT_EQ(display().position(), 4);
    EXPECT_TRUE(card(CardId::Clip).isVisible());
    EXPECT_FALSE(window.isWindowModified());
}

TEST_F(Topics, ZoomingInShowsTruePixels) {
    Pane& device = card(CardId::Device).pane();
    EXPECT_FALSE(device.diagram().pixels);
    for (int step = 0; step < 16; ++step) QTest::keyClick(&device, Qt::Key_Plus);
    ASSERT_TRUE(device.diagram().pixels);
    EXPECT_LT(device.diagram().pixels->width, 80) << "only what is in sight";
    trigger("few-pixels");
    EXPECT_EQ(device.diagram().pixels.value().width, 32);
}

} // namespace
} // namespace sixspaces::test
