#include <QMenu>
#include <QSignalSpy>
#include <QTableView>
#include <QToolButton>
#include <set>

#include "core/text/numbers.h"
#include "tests/ui/window_fixture.h"

namespace sixspaces::test {
namespace {

using Controls = WindowTest;

TEST_F(Controls, TheOpeningSceneShowsItsNumbers) {
    EXPECT_TRUE(window.windowTitle().endsWith("Six Spaces"));
    EXPECT_THAT(shown(CardId::World, 4), ElementsAre("-0.18", "1.50", "0.76", "1"));
    EXPECT_THAT(shown(CardId::Clip, 0), ElementsAre("1.81", "0", "0", "0", "0", "2.41", "0", "0", "0", "0", "-2.11",
                                                    "-7.78", "0", "0", "-1", "0"));
    EXPECT_THAT(shown(CardId::Device, 4), ElementsAre("312.46", "431.48", "0.48", "1"));
}

TEST_F(Controls, ADragIsLiveHoldsTheObserversStillAndIsOneUndoStep) {
    const Display before = display();
    const QImage picture = card(CardId::Device).pane().grab().toImage();
    Slider& fovy = slider("projection.fovy");
    QTest::mousePress(&fovy, Qt::LeftButton, {}, fovy.positionOf(fovy.value()));
    for (const int notch : {60, 100, 85}) moveHeld(fovy, fovy.positionOf(notch));
    EXPECT_NEAR(scene().projection.fovyDegrees, 90, 2);
    EXPECT_EQ(shown(CardId::Clip, 0)[5],
              cellText(1 / std::tan(scene().projection.fovyDegrees * std::numbers::pi / 360)));
    EXPECT_EQ(card(CardId::Clip).litCells()[2].to_ulong(), 0b100001);
    EXPECT_THAT(named<QWidget>("calls").accessibleDescription().toStdString(),
                HasSubstr("gluPerspective(" + briefText(scene().projection.fovyDegrees)));
    EXPECT_NE(card(CardId::Device).pane().grab().toImage(), picture);
    QTest::qWait(300);
    EXPECT_EQ(display(), before);
    QTest::mouseRelease(&fovy, Qt::LeftButton);

    EXPECT_TRUE(window.isWindowModified());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(scene(), openingScene());
    EXPECT_EQ(box("projection.fovy").text(), "45°");
    EXPECT_FALSE(window.isWindowModified());
    press(Qt::Key_Y);
    EXPECT_NEAR(scene().projection.fovyDegrees, 90, 2);
}

TEST_F(Controls, ADegenerateValueExplainsItselfAndRecovers) {
    type(box("projection.far"), "4");
    Slider& nearSlider = slider("projection.near");
    QTest::keyPress(&nearSlider, Qt::Key_Right);
    for (int notch = 26; notch < 40; ++notch) QTest::keyPress(&nearSlider, Qt::Key_Right);
    EXPECT_THAT(banner("problem"), HasSubstr("Near and far are both 4"));
    EXPECT_EQ(box("projection.near").text(), "4");
    EXPECT_EQ(scene().projection.distances.toNear, 3.9);
    QTest::keyClick(&nearSlider, Qt::Key_Left);
    EXPECT_EQ(banner("problem"), "");

    type(box("camera.up.y"), "0"); // on the way from (0, 1, 0) to (1, 0, 0)
    EXPECT_THAT(banner("problem"), HasSubstr("points nowhere"));
    type(box("camera.up.x"), "1");
    EXPECT_EQ(scene().camera.up, Vec3(1, 0, 0));
    EXPECT_EQ(window.document().history().count(), 3);
}

TEST_F(Controls, AValidEditOutlastsAnImpossibleOne) {
    type(box("projection.near"), "7");
    type(box("camera.eye.x"), "3");
    EXPECT_EQ(scene().camera.eye.x(), 3);
    EXPECT_EQ(box("projection.near").text(), "7");
    press(Qt::Key_Escape);
    EXPECT_EQ(banner("problem"), "");
    EXPECT_EQ(box("projection.near").text(), "2.5");
    EXPECT_EQ(box("camera.eye.x").text(), "3");

    type(box("camera.up.y"), "0");
    choose("camera.type", "matrix");
    EXPECT_TRUE(close(scene().camera.matrix, viewMatrix(withSettings(openingScene(), {"camera.eye.x=3"})).matrix));
}

TEST_F(Controls, BoxesTakeExpressionsAndValuesBeyondTheSlider) {
    type(box("projection.aspect"), "16/9");
    type(box("camera.eye.z"), "250");
    EXPECT_EQ(scene().aspect(), 16.0 / 9);
    EXPECT_EQ(scene().camera.eye.z(), 250);
    EXPECT_LT(slider("camera.eye.z").value(), slider("camera.eye.z").maximum());
    type(box("camera.eye.z"), "far away");
    EXPECT_THAT(banner("problem"), HasSubstr("is not a number"));
    EXPECT_EQ(scene().camera.eye.z(), 250);
}

TEST_F(Controls, AnotherProjectionBringsItsOwnSliders) {
    choose("projection.type", "ortho");
    type(box("projection.left"), "-3");
    type(box("projection.right"), "1");
    EXPECT_EQ(shown(CardId::Clip, 0)[0], "0.50");
    EXPECT_EQ(card(CardId::Clip).text().subtitle, "showing x, y, z; w = 1 throughout");
    EXPECT_EQ(window.findChild<QWidget*>("projection.fovy"), nullptr);
}

TEST_F(Controls, AClickedVertexIsFollowedEverywhere) {
    const Vec3 ridge = scene().objects[1].mesh->vertices()[8];
    const Vec3 pixel = evaluate(scene(), 1).trace({position(ridge)}).device->xyzw.head<3>();
    Pane& pane = card(CardId::Device).pane();
    QTest::mouseClick(&pane, Qt::LeftButton, {}, pane.positionOf(pixel).toPoint() + QPoint(1, 2));
    EXPECT_EQ(card(CardId::Model).text().equation.remark->heading, "p is vertex 8 of neighbour");
    EXPECT_THAT(shown(CardId::World, 4), ElementsAre("1.68", "1.30", "-1.88", "1"));
    EXPECT_EQ(box("objects.1.transform.0.rotate").text(), "40°");
    EXPECT_FALSE(window.isWindowModified());
}

TEST_F(Controls, ATypedPointSaysWhichPlanesRejectIt) {
    type(named<QLineEdit>("follow"), "4, 4, -8");
    EXPECT_THAT(shown(CardId::Model, 0), ElementsAre("4", "4", "-8", "1"));
    EXPECT_EQ(card(CardId::Ndc).text().equation.remark->body, "by the right and top planes");
}

TEST_F(Controls, OrbitingChangesNoNumberButDraggingTheEyeOrTheObjectDoes) {
    Pane& pane = card(CardId::World).pane();
    const double yaw = display().observerOf(CardId::World).bearing.yaw;
    drag(pane, {10, 150}, {50, 150});
    EXPECT_DOUBLE_EQ(display().observerOf(CardId::World).bearing.yaw, yaw - 20);
    EXPECT_EQ(scene(), openingScene());

    const QPoint eye = pane.positionOf(scene().camera.eye).toPoint();
    drag(pane, eye, eye + QPoint(8, 20));
    EXPECT_LE((pane.positionOf(scene().camera.eye).toPoint() - eye - QPoint(8, 20)).manhattanLength(), 2);
    drag(pane, {10, 150}, {70, 150}, Qt::ControlModifier);
    EXPECT_EQ(box("objects.0.transform.0.rotate").text(), "5°");
    EXPECT_EQ(window.document().history().count(), 2);
}

TEST_F(Controls, LayoutsShowTheirCards) {
    QTest::mouseClick(&card(CardId::Clip).pane(), Qt::LeftButton, {}, {5, 5});
    QTest::mouseDClick(&card(CardId::Clip).pane(), Qt::LeftButton, {}, {5, 5});
    EXPECT_GT(card(CardId::Clip).width(), 1000);
    EXPECT_TRUE(card(CardId::View).isHidden());
    press(Qt::Key_Escape);
    EXPECT_TRUE(card(CardId::View).isVisible());

    press(Qt::Key_2, Qt::ControlModifier);
    slider("camera.eye.x").setFocus();
    press(Qt::Key_PageUp);
    EXPECT_EQ(scene(), openingScene()) << "the slider must not take the page keys";
    ASSERT_TRUE(QTest::qWaitFor([this] { return card(CardId::View).isVisible(); }));
    EXPECT_EQ(card(CardId::View).text().formula->equation.terms[1].cells[3].text, "−s·eye");

    press(Qt::Key_3, Qt::ControlModifier);
    EXPECT_EQ(shown(CardId::PerspectiveVolume, 0)[14], "-1");
    EXPECT_EQ(shown(CardId::ParallelVolume, 0)[14], "0");
    EXPECT_FALSE(window.isWindowModified());
}

TEST_F(Controls, OnlyChangedPanesAreRedrawnAndAnIdleWindowIsNot) {
    const auto waitForRest = [this] {
        const auto isActive = [](const QTimer* timer) { return timer->isActive(); };
        QTest::qWait(700);
        return std::ranges::none_of(window.findChildren<QTimer*>(), isActive);
    };
    ASSERT_TRUE(waitForRest());
    const QSignalSpy model(&card(CardId::Model).pane(), &Pane::drawn);
    QSignalSpy view(&card(CardId::View).pane(), &Pane::drawn);
    QTest::keyClick(&slider("camera.eye.x"), Qt::Key_Right);
    ASSERT_TRUE(waitForRest());
    EXPECT_EQ(model.count(), 0);
    EXPECT_GT(view.count(), 0);
    view.clear();
    QTest::qWait(400);
    EXPECT_EQ(view.count(), 0);
}

TEST_F(Controls, StepsAreAddedReorderedAndTyped) {
    const QList<QToolButton*> grips = window.findChildren<QToolButton*>("grip");
    drag(*grips[0], {3, 3}, grips[0]->mapFromGlobal(grips[1]->mapToGlobal(QPoint(3, 9))));
    EXPECT_EQ(card(CardId::World).text().equation.terms[0].caption, "M = Ry · T");
    EXPECT_EQ(shown(CardId::World, 0)[3], "-0.66");

    for (const QToolButton* button : window.findChildren<QToolButton*>("quiet")) {
        if (button->text() == "+ add step") button->menu()->actions().back()->trigger();
    }
    type(box("objects.0.transform.2.matrix"), "1 0 0 10  0 1 0 0  0 0 1 0  0 0 0 1");
    EXPECT_EQ(shown(CardId::World, 0)[3], "9.34");
}

TEST_F(Controls, ObjectsAreAddedParentedHiddenAndDeleted) {
    trigger("add-sphere");
    type(box("objects.2.divisions"), "5");
    EXPECT_EQ(scene().objects[2].mesh->vertices().size(), 22);
    emit named<QMenu>("parents").aboutToShow();
    named<QMenu>("parents").actions().back()->trigger();
    EXPECT_EQ(card(CardId::World).text().equation.terms[0].caption, "M = parent · T · Ry");
    trigger("duplicate");
    trigger("hide");
    EXPECT_EQ(card(CardId::World).pane().diagram().solids.size(), 3);
    choose("object", "neighbour");
    emit named<QMenu>("parents").aboutToShow();
    named<QMenu>("parents").actions().back()->trigger();
    EXPECT_THAT(banner("problem"), HasSubstr("circle"));
    for (int count = 0; count < 4; ++count) trigger("delete");
    EXPECT_TRUE(scene().objects.empty());
    while (window.document().history().canUndo()) trigger("undo");
    EXPECT_EQ(scene(), openingScene());
}

TEST_F(Controls, ASpinPausesAndIsOneUndoStep) {
    trigger("spin");
    ASSERT_TRUE(QTest::qWaitFor([this] { return scene().objects[0].transform[0].degrees > -22; }));
    trigger("spin");
    const Scene paused = scene();
    QTest::qWait(100);
    EXPECT_EQ(scene(), paused);
    trigger("undo");
    EXPECT_EQ(scene(), openingScene());
}

TEST_F(Controls, TheVertexTableIsLinkedBothWays) {
    trigger("vertex-table");
    QTableView& table = *window.findChild<QTableView*>();
    EXPECT_EQ(table.currentIndex().row(), 16);
    EXPECT_EQ(table.model()->index(16, 6).data().toString().simplified(), "312.46 431.48 0.48");
    QTest::keyClick(&table, Qt::Key_Down);
    EXPECT_EQ(display().followed.vertex, 17);
    type(box("projection.far"), "3");
    EXPECT_EQ(table.model()->index(16, 7).data().toString(), "far");
}

TEST_F(Controls, EveryLayoutFitsASmallScreen) {
    trigger("drag-turns");
    for (const QSize size : {QSize(1280, 720), QSize(1024, 768)}) {
        for (const std::string_view layout : layoutKeys()) {
            trigger("layout-" + toQString(layout));
            window.resize(size);
            QCoreApplication::processEvents();
            ASSERT_EQ(window.size(), size) << layout;
            for (const CardId id : display().shownCards()) {
                const CardLayout& parts = card(id).cardLayout();
                EXPECT_GE(card(id).pane().height(), 170) << keyOf(id);
                if (parts.equation.isEmpty()) continue;
                const EquationLayout equation(card(id).text().equation, parts.equation, parts.equationScale);
                EXPECT_TRUE(parts.frame.contains(equation.bounds())) << keyOf(id);
                EXPECT_GE(equation.scale() * parts.zoom * 13, size.width() > 1200 ? 11 : 8.5)
                    << "the height of the digits on " << keyOf(id);
            }
        }
    }
}

TEST_F(Controls, TheDarkThemeReachesThePanes) {
    EXPECT_GT(card(CardId::World).pane().grab().toImage().pixelColor(1, 1).lightness(), 240);
    trigger("dark");
    EXPECT_LT(card(CardId::World).pane().grab().toImage().pixelColor(1, 1).lightness(), 50);
}

TEST_F(Controls, NumbersFollowAChangeOfTheme) {
    for (const bool dark : {true, false}) {
        trigger("dark");
        QTest::qWait(50);
        for (const QLineEdit* each : window.findChildren<QLineEdit*>()) {
            if (!each->isVisible()) continue;
            EXPECT_EQ(each->palette().color(QPalette::Text).lightness() > 128, dark)
                << each->accessibleName().toStdString();
        }
    }
}

TEST_F(Controls, EveryMenuFitsASmallScreenAndNoKeyMeansTwoThings) {
    for (const QMenu* menu : window.findChildren<QMenu*>()) {
        EXPECT_LT(menu->sizeHint().height(), 650) << menu->title().toStdString();
        std::set<QKeySequence> letters;
        for (const QAction* action : menu->actions()) {
            const QKeySequence letter = QKeySequence::mnemonic(action->text());
            EXPECT_TRUE(letter.isEmpty() || letters.insert(letter).second) << action->text().toStdString();
        }
    }
    std::set<QKeySequence> keys;
    for (const QAction* action : window.findChildren<QAction*>()) {
        for (const QKeySequence& key : action->shortcuts())
            EXPECT_TRUE(key.isEmpty() || keys.insert(key).second) << action->text().toStdString();
    }
}

} // namespace
} // namespace sixspaces::test
