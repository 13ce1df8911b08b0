// Unsaved work through a crash, a bad model and a folder that cannot be written.
#include <QProcess>
#include <QToolButton>
#include <csignal>

#include "tests/ui/window_fixture.h"
#include "ui/document/autosave.h"
#include "ui/render/offscreen_context.h"

namespace sixspaces::test {
namespace {

using Survival = WindowTest;

/// Run only by the next test, in a process of its own.
TEST_F(Survival, DISABLED_EditsAndIsKilled) {
    type(box("projection.fovy"), "33");
    QTest::qWait(2500);
    std::raise(SIGKILL);
}

TEST_F(Survival, WorkOutlivesAKillAndIsOfferedAtTheNextStart) {
    QProcess victim;
    victim.start(QCoreApplication::applicationFilePath(),
                 {"--gtest_also_run_disabled_tests", "--gtest_filter=*EditsAndIsKilled"});
    ASSERT_TRUE(victim.waitForFinished());
    ASSERT_EQ(victim.exitStatus(), QProcess::CrashExit);
    {
        MainWindow next;
        next.files().offerUnsavedWork();
        const Banner& notice = *next.findChild<Banner*>("notice");
        EXPECT_THAT(notice.text().toStdString(), HasSubstr("unsaved work"));
        notice.findChild<QToolButton*>("outlined")->click();
        EXPECT_EQ(next.document().scene().projection.fovyDegrees, 33);
        EXPECT_TRUE(next.document().isModified());
        EXPECT_TRUE(Autosave::leftovers().empty()) << "a running window's own copy is not a leftover";
    }
    EXPECT_TRUE(Autosave::leftovers().empty());
}

TEST_F(Survival, ACutOffModelOrAnUnwritableFolderLosesNothing) {
    type(box("projection.fovy"), "33");
    const Scene edited = scene();
    for (const QString& path :
         {folder.write("a.stl", QByteArray(80, ' ') + QByteArray("\xff\xff\0\0", 4) + QByteArray(70, '\1')),
          folder.write("a.ply", "ply\nformat ascii 1.0\nelement vertex 9\nproperty float x\n"),
          folder.write("a.glb", QByteArray("glTF\2\0\0\0\xff\xff\xff\x7f\xff\xff\xff\x7fJSON{", 21))}) {
        open(path);
        EXPECT_THAT(banner("problem"), HasSubstr(path.toStdString()));
    }
    window.document().markSaved("/proc/a.scene.json"); // where not even root can make a file
    type(box("projection.near"), "2");
    trigger("save");
    EXPECT_THAT(banner("problem"), HasSubstr("could not be written"));
    EXPECT_TRUE(window.document().isModified());
    trigger("undo");
    EXPECT_EQ(scene(), edited);
}

TEST_F(Survival, TheWindowSaysIfItCannotKeepACopy) {
    const QByteArray usual = qgetenv("XDG_DATA_HOME");
    qputenv("XDG_DATA_HOME", "/proc/none");
    type(box("projection.fovy"), "33");
    EXPECT_TRUE(QTest::qWaitFor([&] { return !banner("notice").empty(); }));
    EXPECT_THAT(banner("notice"), HasSubstr("/proc/none"));
    qputenv("XDG_DATA_HOME", usual);
}

TEST_F(Survival, AHeavyMeshIsReducedOnlyWhileItMoves) {
    Scene heavy = openingScene();
    heavy.objects = {shapeObject("rook", "rook")};
    window.document().reset(withDefaultDisplay(heavy), {}, {});
    Pane& pane = card(CardId::Device).pane();
    QTest::qWait(100);
    ASSERT_TRUE(QTest::qWaitFor([&] { return pane.isAtRest(); }, 30'000));
    const QImage whole = pane.grab().toImage();
    const auto numbers = shown(CardId::Device, 4);

    window.document().beginGesture();
    for (const double x : {1.0, 1.5}) window.document().set("camera.eye.x", x);
    QTest::qWait(400);
    if (!pane.isDrawnReduced()) GTEST_SKIP() << "this renderer keeps up with the whole mesh";
    EXPECT_NE(pane.grab().toImage(), whole);
    EXPECT_EQ(shown(CardId::Device, 4), numbers);
    window.document().endGesture();
    ASSERT_TRUE(QTest::qWaitFor([&] { return pane.isAtRest(); }, 30'000));
    EXPECT_EQ(pane.grab().toImage(), whole);

    // What came from the other thread is the whole mesh, pixel for pixel.
    const auto context = makeOffscreenContext();
    const double scale = whole.width() / pane.picture().size.x();
    const QImage direct = GlRenderer().imageOf(
        pane.picture(), {}, {whole.rect(), scale, Theme().colour(Ink::Paper), gainsFromSmoothing(pane.picture())});
    int differing = 0;
    for (int y = 0; y < whole.height(); ++y) {
        for (int x = 0; x < whole.width(); ++x) {
            const auto covers = [&](const PlacedLabel& label) {
                return label.box.exteriorDistance(Vec2(Vec2(x, y) / scale)) < 4;
            };
            if (whole.pixel(x, y) != direct.pixel(x, y) && std::ranges::none_of(pane.picture().labels, covers))
                ++differing;
        }
    }
    EXPECT_EQ(differing, 0);
}

} // namespace
} // namespace sixspaces::test
