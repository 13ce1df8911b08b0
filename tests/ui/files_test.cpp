#include <sys/resource.h>
#include <sys/stat.h>

#include <QClipboard>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>
#include <csignal>

#include "tests/ui/window_fixture.h"

namespace sixspaces::test {
namespace {

using Files = WindowTest;

constexpr const char* triangleModel = "v 0 0 0\nv 2 0 0\nv 0 1 0\nf 1 2 3\n";

TEST_F(Files, ASavedSceneReopensFromTheRecentList) {
    type(box("camera.eye.x"), "1/3");
    trigger("next-vertex");
    const Scene saved = scene();
    willChooseFile(folder.path("lecture"));
    trigger("save");
    EXPECT_FALSE(window.isWindowModified());
    EXPECT_TRUE(window.windowTitle().startsWith("lecture.scene.json"));
    trigger("new");
    emit named<QMenu>("recent").aboutToShow();
    named<QMenu>("recent").actions().front()->trigger();
    EXPECT_EQ(scene(), saved);
    EXPECT_EQ(display().followed.vertex, 17);
}

TEST_F(Files, UnsavedWorkIsAskedAbout) {
    type(box("projection.fovy"), "60");
    willAnswer(QMessageBox::Cancel);
    EXPECT_FALSE(window.close());
    willAnswer(QMessageBox::Cancel);
    trigger("example-solar-system");
    EXPECT_EQ(scene().projection.fovyDegrees, 60);
    willAnswer(QMessageBox::Discard);
    trigger("example-solar-system");
    EXPECT_EQ(scene().objects[0].name, "sun");
}

TEST_F(Files, ABrokenFileLeavesTheOpenSceneAlone) {
    type(box("projection.fovy"), "60");
    open(folder.write("bad.scene.json", R"({"camera": {"<b>traget</b>": [0, 0, 0]}})"));
    EXPECT_THAT(banner("problem"), HasSubstr(R"(camera: unknown key "<b>traget</b>")"));
    EXPECT_EQ(scene().projection.fovyDegrees, 60);
    EXPECT_TRUE(window.document().history().canUndo());
}

TEST_F(Files, AFailedSaveLeavesTheOldFileWhole) {
    const std::string before = R"({"objects": [{"shape": "cube"}]})";
    open(folder.write("a.scene.json", QByteArray::fromStdString(before)));
    type(box("projection.fovy"), "60");
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{100, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tiny);
    named<QAction>("save").trigger();
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(banner("problem"), HasSubstr("could not be written"));
    EXPECT_EQ(folder.read("a.scene.json"), before);
    EXPECT_TRUE(window.isWindowModified());
}

TEST_F(Files, ADroppedModelOpensFramedAndIsNeverSavedOver) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(folder.write("models/Würfel.OBJ", QByteArray(triangleModel) + "f 1 2\n"))});
    QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(QPoint(600, 300), Qt::CopyAction, &data, Qt::LeftButton, {});)
    QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QCoreApplication::sendEvent(&window, &drop);
    ASSERT_TRUE(QTest::qWaitFor([this] { return scene().objects[0].name == "Würfel"; }));
    EXPECT_EQ(window.document().snapshot().objects()[0].fate, Fate::Inside);
    EXPECT_THAT(banner("notice"), HasSubstr("Dropped 1 face"));

    willChooseFile(folder.path("a.scene.json"));
    trigger("save");
    EXPECT_THAT(folder.read("a.scene.json"), HasSubstr(R"("file": "models/Würfel.OBJ")"));
    willChooseFile(folder.path("whole.scene.json"));
    trigger("save-embedded");
    EXPECT_TRUE(window.windowTitle().startsWith("a.scene.json")) << "the embedded file is only a copy";
    EXPECT_THAT(folder.read("whole.scene.json"), HasSubstr(R"("vertices": [[0, 0, 0], [2, 0, 0], [0, 1, 0]])"));
}

TEST_F(Files, AMissingModelKeepsItsReferenceUntilFound) {
    open(folder.write("a.scene.json", R"({"objects": [{"name": "cow", "file": "gone/cow.obj"}]})"));
    EXPECT_THAT(banner("notice"), HasSubstr("gone/cow.obj"));
    trigger("save");
    EXPECT_THAT(folder.read("a.scene.json"), HasSubstr(R"({"name": "cow", "file": "gone/cow.obj"})"));
    trigger("save-embedded");
    EXPECT_THAT(banner("problem"), HasSubstr("cannot be embedded"));
    willChooseFile(folder.write("found.obj", triangleModel));
    named<Banner>("notice").findChild<QToolButton*>("outlined")->click();
    EXPECT_EQ(scene().objects[0].mesh->triangleCount(), 1);
    EXPECT_EQ(banner("notice"), "");
}

TEST_F(Files, ASlowLoadCanBeCancelled) {
    // The importer waits for ever on this model's buffer, which is a pipe with no writer.
    ASSERT_EQ(mkfifo(folder.path("slow.bin").toUtf8(), 0600), 0);
    const QString path =
        folder.write("slow.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "scene": 0,
        "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "slow.bin", "byteLength": 36}]})");
    bool cancelled = false;
    onNext<QProgressDialog>([&](QProgressDialog& dialog) {
        cancelled = true;
        dialog.findChild<QPushButton*>()->click();
    });
    open(path);
    EXPECT_TRUE(cancelled);
    EXPECT_EQ(scene(), openingScene());
    EXPECT_EQ(banner("problem"), "");
}

TEST_F(Files, MatricesAreCopiedAndSaved) {
    type(box("projection.fovy"), "90");
    trigger("go-clip");
    trigger("copy-matrix-csv");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("projection,0,0.75,0,0,0,"));
    EXPECT_FALSE(QApplication::clipboard()->text().contains("model"));

    onNext<QDialog>([this](QDialog& dialog) {
        dialog.findChild<QComboBox*>("format")->setCurrentText("LaTeX");
        willChooseFile(folder.path("matrices"));
        dialog.findChild<QPushButton*>("save")->click();
    });
    trigger("export-matrices");
    EXPECT_THAT(folder.read("matrices.tex"),
                HasSubstr("M_{\\mathrm{viewport}} = \\begin{bmatrix}\n  400 &   0 &   0 & 400"));
}

TEST_F(Files, PicturesAreCopiedAndSavedAtAnySize) {
    trigger("copy-pane");
    EXPECT_EQ(QApplication::clipboard()->image().size(), QSize(1440, 1080));
    onNext<QDialog>([this](QDialog& dialog) {
        dialog.findChild<QSpinBox*>("width")->setValue(2500);
        dialog.findChild<QSpinBox*>("height")->setValue(900);
        willChooseFile(folder.path("six"));
        dialog.findChild<QPushButton*>("save")->click();
    });
    trigger("export-picture");
    EXPECT_EQ(QImage(folder.path("six.png")).size(), QSize(2500, 900));
    EXPECT_GT(card(CardId::Model).pane().grab().toImage().pixelColor(1, 1).lightness(), 240)
        << "the panes still draw";
}

} // namespace
} // namespace sixspaces::test
