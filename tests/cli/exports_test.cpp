// Exports that need no other program to check.
#include <QImage>

#include "core/io/obj_reader.h"
#include "core/pipeline/pipeline.h"
#include "tests/cli/program.h"
#include "tests/random_scenes.h"

namespace sixspaces::test {
namespace {

using ::testing::Not;

TEST(Exports, UnknownNamesListTheKnownOnes) {
    expectRefusal(run({"matrices", "-o", "a.xyz"}), "txt, json, csv, tex, md, py, cpp, glsl, hlsl or js");
    expectRefusal(run({"matrices", "--format", "js", "--as", "symbols"}), "latex, markdown or glm");
    expectRefusal(run({"animate", "-o", "a.avi"}), ".mp4, .gif or .png");
    expectRefusal(run({"exercise", "--kind", "cilp"}), "clip");
    expectRefusal(run({"handout", "-o", "a.pdf"}), "needs a lesson");
    expectRefusal(run({"trace", "--lesson", "order", "--step", "9"}), "from 1 to 5");
}

TEST(Exports, LessonsAreListedAndEachStepIsAScene) {
    const Json lessons = run({"lessons", "--format", "json"}).json()["lessons"];
    ASSERT_EQ(lessons.size(), 16U);
    EXPECT_EQ(lessons[4],
              Json::parse(R"({"id": "camera-inverse", "title": "The camera is an inverse", "steps": 5})"));
    EXPECT_EQ(
        run({"matrices", "--lesson", "camera-inverse", "--step", "2", "--format", "json"}).json()["view"][0][3],
        -1.5);
}

TEST(Exports, OnlyAnExactValueIsWrittenAsAFraction) {
    const auto written = [](const QString& x) {
        return run({"matrices", "--matrix", "model", "--format", "latex", "--as", "fractions", "--set",
                    "objects.0.transform.0.rotate=0", "--set", "objects.0.transform.1.translate.x=" + x})
            .out;
    };
    EXPECT_THAT(written("-1/3"), ::testing::AllOf(HasSubstr("M = "), HasSubstr("-\\frac{1}{3}")));
    EXPECT_THAT(written("0.3333333333"), ::testing::AllOf(HasSubstr("M \\approx"), Not(HasSubstr("\\frac{1}{3}"))));
}

TEST(Exports, EveryVertexIsARowOfCsv) {
    const QStringList rows =
        QString::fromStdString(run({"trace", "--all", "--format", "csv"}).out).trimmed().split('\n');
    ASSERT_EQ(rows.size(), 23);
    const Scene scene = openingScene();
    const Trace trace = evaluate(scene).trace({position(scene.objects[0].mesh->vertices()[5])});
    EXPECT_EQ(rows[6].split(',')[rows[0].split(',').indexOf("device_y")].toDouble(), trace.device->xyzw.y());
    EXPECT_EQ(rows[6].count(','), rows[0].count(','));
}

TEST(Exports, AMeshReadsBackAndIsClippedBeforeTheDivide) {
    const Model world = readObj(run({"mesh", "--space", "world", "--set", "objects.0.name=a # b\\"}).out);
    EXPECT_EQ(world.facesInFile, 26U);
    EXPECT_TRUE(close(world.mesh->vertices()[3],
                      Vec3(-0.5 - 0.5 * std::sin(25 * M_PI / 180), 1.3, 0.5 + 0.5 * std::cos(25 * M_PI / 180))));
    const Box3 ndc = readObj(run({"mesh", "--space", "ndc"}).out).mesh->bounds();
    EXPECT_NEAR(ndc.max().x(), 1, 1e-12);
    expectRefusal(run({"mesh", "--space", "ndc", "--set", "projection.far=2.6"}), "nothing in ndc");
}

TEST(Exports, AHeavyMeshBecomesABitmapAndTheUserIsTold) {
    const ScratchFolder folder;
    const QString scene = folder.write("a.scene.json", R"({"objects": [{"shape": "sphere", "divisions": 200}]})");
    const Outcome heavy = run({"render", scene, "--pane", "model", "-o", "-", "--format", "svg"});
    EXPECT_THAT(heavy.err, HasSubstr("bitmap"));
    EXPECT_THAT(heavy.out, ::testing::AllOf(HasSubstr("<image"), HasSubstr(">p</text>")));
    const Outcome light = run({"render", "-o", "-", "--format", "svg"});
    EXPECT_EQ(light.err, "");
    EXPECT_THAT(light.out, Not(::testing::AnyOf(HasSubstr("<image"), HasSubstr("Click"))));
}

TEST(Exports, LongThinOverlappingFacesDoNotHoldAVectorFileUp) {
    Random random(2);
    std::string model;
    for (int corner = 0; corner < 15'000; ++corner) {
        model += "v " + std::to_string(random.between(-1, 1)) + " " + std::to_string(random.between(-1, 1)) + " " +
                 std::to_string(corner % 7) + "\n";
        if (corner % 3 == 2) model += "f -1 -2 -3\n";
    }
    const ScratchFolder folder;
    const Outcome outcome =
        run({"render", folder.write("a.obj", model.c_str()), "--pane", "model", "-o", "-", "--format", "svg"},
            "ulimit -t 25;");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("bitmap"));
}

TEST(Exports, BackgroundsAndGreyscale) {
    const auto drawn = [](const QStringList& options) {
        return QImage::fromData(
            QByteArray::fromStdString(run(QStringList{"render", "-o", "-", "--size", "640x400"} + options).out));
    };
    EXPECT_EQ(drawn({"--background", "transparent"}).pixelColor(20, 60).alpha(), 0);
    EXPECT_LT(drawn({"--background", "dark"}).pixelColor(20, 60).lightness(), 60);
    EXPECT_TRUE(drawn({"--greyscale"}).allGray());
    EXPECT_FALSE(drawn({}).allGray());
}

TEST(Exports, AnAnimationThatFailsReplacesNothing) {
    const ScratchFolder folder;
    folder.write("a-0001.png", "old");
    folder.write("a.mp4", "old");
    const QStringList sweep{"animate", "--frames", "3", "--size", "400x300", "--pane", "device", "--sweep"};
    expectRefusal(run(sweep + QStringList{"projection.near=2:9", "-o", folder.path("a.png")}), "frame 3");
    expectRefusal(run(sweep + QStringList{"projection.near=2:4", "-o", folder.path("a.png")}, "ulimit -f 4;"),
                  "a-0001.png");
    expectRefusal(run({"animate", "-o", folder.path("a.mp4")}, "PATH=/none;"), "need ffmpeg");
    expectRefusal(run({"animate", "--frames", "9000", "-o", folder.path("a.png")}, "(sleep 1; kill $$) &"),
                  "cancelled");
    EXPECT_EQ(folder.read("a-0001.png") + folder.read("a.mp4"), "oldold");
    EXPECT_EQ(QDir(folder.path("")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(), 2);

    ASSERT_EQ(run(sweep + QStringList{"projection.near=2:4", "-o", folder.path("a.png")}).status, 0);
    EXPECT_NE(QImage(folder.path("a-0001.png")), QImage(folder.path("a-0003.png")));
}

TEST(Exports, ASheetHoldsNoAnswers) {
    const ScratchFolder folder;
    ASSERT_EQ(run({"exercise", "--kind", "depth", "--count", "2", "-o", folder.path("quiz.md")}).status, 0);
    EXPECT_THAT(folder.read("quiz.md"), ::testing::AllOf(HasSubstr("](quiz-2.svg)"), Not(HasSubstr("$$"))));
    EXPECT_THAT(folder.read("quiz-key.md"), ::testing::AllOf(HasSubstr("](quiz-key-2.svg)"), HasSubstr("$$")));
    EXPECT_EQ(folder.names().size(), 6);
}

TEST(Check, SuitsAShellLoop) {
    const ScratchFolder folder;
    folder.write("right.txt", run({"matrices", "--format", "glm"}).out.c_str());
    folder.write("wrong.txt", "glm::perspective(45.0f, 4.0f / 3, 2.5f, 7.0f)");
    folder.write("short.txt", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15");
    const auto checked = [&](const char* name) {
        return run({"check", "--format", "json", "--projection", "@" + folder.path(name)});
    };
    EXPECT_EQ(checked("right.txt").status, 0);
    EXPECT_EQ(checked("wrong.txt").status, 1);
    EXPECT_EQ(checked("wrong.txt").json()["findings"][0]["cause"], "degrees-as-radians");
    expectRefusal(checked("short.txt"), "found 15 numbers");
    EXPECT_THAT(run({"check"}).out, HasSubstr("The transforms are fine"));
    EXPECT_EQ(
        run({"matrices", "--calls", "gluLookAt(0,0,5, 0,0,0, 0,1,0);", "--format", "json"}).json()["view"][2][3],
        -5);
}

} // namespace
} // namespace sixspaces::test
