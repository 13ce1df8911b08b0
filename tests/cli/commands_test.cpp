#include <QImage>

#include "tests/cli/program.h"

namespace sixspaces::test {
namespace {

TEST(CommandLine, HasHelpAndAVersion) {
    EXPECT_THAT(run({"--help"}).out, HasSubstr("Examples:"));
    EXPECT_THAT(run({"trace", "--help"}).out, HasSubstr("--vertex"));
    EXPECT_THAT(run({"--version"}).out, ::testing::MatchesRegex("sixspaces [0-9.]+\n"));
}

TEST(CommandLine, RefusesBadUsageInOneLine) {
    expectRefusal(run({"matrics"}), "did you mean \"matrices\"?");
    expectRefusal(run({"matrices", "--nonsense"}), "--nonsense");
    expectRefusal(run({"matrices", "absent.scene.json"}), "absent.scene.json: there is no such file");
    expectRefusal(run({"matrices", "--object", "mouse"}), "did you mean \"house\"?");
    expectRefusal(run({"trace", "--vertex", "22"}), "from 0 to 21");
    expectRefusal(run({"trace", "--point", "1,2"}), "--point: a point is x, y, z");
    expectRefusal(run({"render", "-o", "a.jpg"}), "expected .png, .svg or .pdf");
    expectRefusal(run({"render", "-o", "a.png", "--pane", "ncd"}), "did you mean \"ndc\"?");
    expectRefusal(run({"render", "-o", "a.png", "--size", "99999x10"}), "16384");
    expectRefusal(run({}), "no display");
}

TEST(CommandLine, TracesVerticesAndNegativePoints) {
    EXPECT_EQ(run({"trace", "--vertex", "3", "--format", "json"}).json()["points"][0]["model"],
              Json({0, 1.3, 0.5, 1}));
    EXPECT_EQ(run({"trace", "--point", "-1,0,0,0", "--format", "json"}).json()["points"][0]["model"],
              Json({-1, 0, 0, 0}));
    EXPECT_EQ(run({"trace", "--all", "--object", "neighbour", "--format", "json"}).json()["points"].size(), 22);
    EXPECT_THAT(run({"trace", "--set", "projection.far=3"}).out, HasSubstr("clipped: by the far plane"));
}

TEST(CommandLine, RendersEveryPaneAtTheAskedSize) {
    const ScratchFolder folder;
    QList<QImage> images;
    for (const char* pane : {"all", "model", "world", "view", "clip", "ndc", "device", "step", "compare",
                             "conventions", "basis", "clipping", "depth", "backwards", "image"}) {
        const Outcome outcome =
            run({"render", "--pane", pane, "--size", "701x433", "-o", folder.path("figure.png")});
        ASSERT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_EQ(outcome.err, "");
        const QImage image(folder.path("figure.png"));
        EXPECT_EQ(image.size(), QSize(701, 433));
        EXPECT_FALSE(images.contains(image)) << pane;
        images << image;
    }
}

TEST(CommandLine, ATypeIsConvertedAfterTheOtherSettings) {
    for (const QStringList& settings :
         {QStringList{"--set", "projection.type=plane", "--set", "convention=direct3d"},
          {"--set", "convention=vulkan", "--set", "projection.type=matrix"}}) {
        EXPECT_EQ(run(QStringList{"trace", "--format", "json"} + settings).json()["points"][0]["visible"], true)
            << settings[1].toStdString();
    }
}

TEST(CommandLine, UnprojectExplainsWhyThereIsNoWayBack) {
    expectRefusal(run({"unproject", "--pixel", "1,2", "--depth", "7"}), "from 0 to 1");
    expectRefusal(run({"unproject", "--pixel", "1,2", "--set", "camera.matrix=1 0 0 0; 0 1 0 0; 0 0 0 0; 0 0 0 1"}),
                  "no inverse");
    const Json onPlane = run({"unproject", "--pixel", "400,300", "--depth", "0.5", "--set", "projection.type=plane",
                              "--format", "json"})
                             .json();
    EXPECT_NEAR(onPlane["ray"]["origin"][2].get<double>(), 4, 1e-12);
    EXPECT_TRUE(onPlane["world"].is_null());
}

TEST(CommandLine, NamesTheRemedyWithoutOpenGl) {
    const ScratchFolder folder;
    expectRefusal(run({"render", "-o", folder.path("figure.png")}, "export MESA_GL_VERSION_OVERRIDE=2.1;"),
                  "libgl1-mesa-dri");
    EXPECT_TRUE(folder.names().isEmpty());
}

TEST(CommandLine, AFailedWriteLeavesTheOldFileWhole) {
    const ScratchFolder folder;
    const QString path = folder.write("out.json", "precious");
    // This output fits in the write buffer, so only the last flush fails.
    expectRefusal(run({"matrices", "-o", path}, "ulimit -f 1;"), "could not be written");
    EXPECT_EQ(folder.read("out.json"), "precious");
    EXPECT_EQ(folder.names(), QStringList{"out.json"});
}

TEST(CommandLine, WillNotWriteOverItsInput) {
    const ScratchFolder folder;
    const QString path = folder.write("a.scene.json", "{}");
    expectRefusal(run({"matrices", path, "-o", folder.path("./a.scene.json")}), "this is the input file");
    EXPECT_EQ(folder.read("a.scene.json"), "{}");
}

TEST(CommandLine, ReadsScenesAsWindowsSavesThem) {
    const ScratchFolder folder;
    folder.write("modèles/Würfel.OBJ", "v 1 2 3\n");
    const QString text =
        QChar(QChar::ByteOrderMark) +
        QString("{ // typed in Notepad\r\n\"objects\": [{\"file\": \"modèles\\\\Würfel.OBJ\"}]}\r\n");
    const QByteArray utf16(reinterpret_cast<const char*>(text.utf16()), 2 * text.size());
    for (const QByteArray& bytes : {text.toUtf8(), utf16}) {
        const Outcome outcome =
            run({"trace", folder.write("a.scene.json", bytes), "--all", "--format", "json"}, "export LC_ALL=C;");
        ASSERT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_EQ(outcome.json()["points"][0]["model"], Json({1, 2, 3, 1}));
    }
}

} // namespace
} // namespace sixspaces::test
