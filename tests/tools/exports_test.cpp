// What is exported, put through the compilers, interpreters and viewers that it is meant for.
#include <QImage>
#include <QRegularExpression>

#include "core/io/scene_file.h"
#include "core/pipeline/pipeline.h"
#include "tests/random_scenes.h"
#include "tests/tools/shell_test.h"

namespace sixspaces::test {
namespace {

class Exports : public ShellTest {
public:
    static std::string output(const QStringList& arguments) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome.out;
    }

    /// Every convention and projection, with each kind of camera in turn.
    static std::vector<Scene> scenes(std::size_t count) {
        Random random(6);
        std::vector<Scene> made;
        for (std::size_t index = 0; index < count; ++index) {
            Scene& scene =
                made.emplace_back(random.scene(namedProjections[index % 6], namedConventions()[index % 7]));
            scene.objects[0].parent = scene.objects[1].name;
            scene.projection.reversedZ = index % 5 == 4 && scene.projection.hasNearAndFar();
            if (index % 4 == 3)
                scene.camera = {.type = CameraType::Pose, .eye = {1, 2, 6}, .yaw = 12, .pitch = -20, .roll = 7};
        }
        return made;
    }

    std::string code(const Scene& scene, const char* format, const char* style = "decimals") const {
        return output({"trace", folder.write("a.scene.json", writeScene({scene}).c_str()), "--point",
                       "0.3,-0.7,0.2", "--format", format, "--as", style});
    }

    /// Each line must hold the MVP row by row, then the point's device coordinates.
    static void expectOwnNumbers(const std::string& printed, const std::vector<Scene>& scenes,
                                 double matrixTolerance = 0) {
        std::istringstream numbers(printed);
        for (const Scene& scene : scenes) {
            Mat4 mvp;
            Vec3 device;
            for (int cell = 0; cell < 16; ++cell) numbers >> mvp(cell / 4, cell % 4);
            numbers >> device.x() >> device.y() >> device.z();
            ASSERT_FALSE(numbers.fail()) << printed;
            const Pipeline pipeline = evaluate(scene);
            EXPECT_TRUE(close(mvp, pipeline.stage(Space::Clip).fromModel, matrixTolerance)) << writeScene({scene});
            EXPECT_TRUE(close(device, pipeline.trace({{0.3, -0.7, 0.2, 1}}).device->xyzw.head<3>(), 1e-8));
        }
    }

    std::string compiledAndRun(const std::vector<Scene>& all, const char* format, const char* style,
                               const std::string& cell) const {
        std::string source = "#include <cstdio>\n#include <Eigen/Core>\n#include <glm/ext.hpp>\nint main() {\n";
        for (const Scene& scene : all) {
            source += "{\n" + code(scene, format, style) +
                      "for (int r = 0; r < 4; ++r) for (int c = 0; c < 4; ++c) std::printf(\"%.17g \", " + cell +
                      ");\nfor (int r = 0; r < 3; ++r) std::printf(\"%.17g \", pDevice[r]);\n}\n";
        }
        folder.write("a.cpp", (source + "}").c_str());
        return shell(COMPILER " -std=c++17 $(pkg-config --cflags eigen3) a.cpp && ./a.out");
    }

    void typeset(const std::string& body) const {
        folder.write("a.tex", ("\\documentclass{article}\\usepackage{amsmath}\\begin{document}\n" + body +
                               "\\end{document}\n")
                                  .c_str());
        shell("pdflatex -halt-on-error -interaction=nonstopmode a.tex");
    }

    /// The share of 4×4-pixel blocks whose mean differs by over an eighth of the range in some channel.
    double shareUnlike(const QString& name, const QString& other) const {
        const auto blocks = [this](const QString& file) {
            const QImage image(folder.path(file));
            return image.convertToFormat(QImage::Format_RGB32)
                .scaled(image.size() / 4, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage a = blocks(name);
        const QImage b = blocks(other);
        if (a.isNull() || a.size() != b.size()) return 1;
        int unlike = 0;
        for (int index = 0; index < a.width() * a.height(); ++index) {
            const QRgb p = a.pixel(index % a.width(), index / a.width());
            const QRgb q = b.pixel(index % a.width(), index / a.width());
            unlike += std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                                std::abs(qBlue(p) - qBlue(q))}) > 32
                          ? 1
                          : 0;
        }
        return static_cast<double>(unlike) / (a.width() * a.height());
    }
};

TEST_F(Exports, GlmAndEigenCompileAndLoseNoDigit) {
    expectOwnNumbers(compiledAndRun(scenes(7), "glm", "decimals", "mvp[c][r]"), scenes(7));
    expectOwnNumbers(compiledAndRun(scenes(7), "eigen", "decimals", "mvp(r, c)"), scenes(7));
}

TEST_F(Exports, GlmsOwnCallsGiveTheSameMatrices) {
    expectOwnNumbers(compiledAndRun(scenes(42), "glm", "symbols", "mvp[c][r]"), scenes(42), 1e-11);
}

TEST_F(Exports, NumPyAndJavaScriptRunAndLoseNoDigit) {
    std::string python;
    std::string javaScript;
    for (const Scene& scene : scenes(7)) {
        python += code(scene, "numpy") + "print(*mvp.flatten().tolist(), *pDevice[:3].tolist())\n";
        javaScript +=
            "{\n" + code(scene, "js") +
            "console.log(mvp.map((_, i) => mvp[i % 4 * 4 + (i >> 2)]).concat(pDevice.slice(0, 3)).join(' '));\n}\n";
    }
    folder.write("a.py", python.c_str());
    folder.write("a.js", javaScript.c_str());
    expectOwnNumbers(shell(PYTHON " a.py"), scenes(7));
    expectOwnNumbers(shell("node a.js"), scenes(7));
}

TEST_F(Exports, GlslangAcceptsTheShadersAndFindsOurNumbersInThem) {
    const auto constantsIn = [](const std::string& tree) {
        std::vector<double> numbers;
        for (const auto& match :
             QRegularExpression(R"(^\S+ +(-?\d+\.\d+(e\S+)?)$)", QRegularExpression::MultilineOption)
                 .globalMatch(QString::fromStdString(tree)))
            numbers.push_back(match.captured(1).toDouble());
        return numbers;
    };
    for (const Scene& scene : scenes(7)) {
        const Pipeline pipeline = evaluate(scene);
        folder.write("a.vert",
                     ("#version 330\n" + code(scene, "glsl") + "void main() { gl_Position = pDevice; }\n").c_str());
        const std::vector<double> folded = constantsIn(shell("glslangValidator -i a.vert"));
        ASSERT_GE(folded.size(), 4U);
        EXPECT_TRUE(close(Vec4(folded.data()), pipeline.trace({{0.3, -0.7, 0.2, 1}}).device->xyzw, 1e-3));

        folder.write("a.hlsl", (code(scene, "hlsl") + "float4 main() : SV_Position { return pDevice; }\n").c_str());
        shell("glslangValidator -D -V -S vert -e main a.hlsl");
        // glslang does not fold mul, so the product is taken here, from the rows that it has read.
        const std::string matrices =
            output({"matrices", folder.path("a.scene.json"), "--matrix", "mvp", "--format", "hlsl"});
        folder.write("b.hlsl", (matrices + "float4 main() : SV_Position { return mvp[0]; }\n").c_str());
        const std::vector<double> row = constantsIn(shell("glslangValidator -D -V -S vert -e main -i b.hlsl"));
        const Mat4& mvp = pipeline.stage(Space::Clip).fromModel;
        ASSERT_GE(row.size(), 4U);
        const bool pointComesFirst = matrices.find("mul(point, mvp)") != std::string::npos;
        EXPECT_EQ(pointComesFirst, scene.convention.rowVectors);
        EXPECT_TRUE(close(Vec4(row.data()), pointComesFirst ? Vec4(mvp.col(0)) : Vec4(mvp.row(0)), 1e-5));
    }
}

TEST_F(Exports, LatexTypesetsInEveryStyle) {
    std::string body;
    for (const Scene& scene : scenes(14)) {
        for (const char* style : {"decimals", "fractions", "symbols"}) {
            body += code(scene, "latex", style);
            body += output({"matrices", folder.path("a.scene.json"), "--format", "latex", "--as", style});
        }
    }
    typeset(body + output({"trace", "--format", "latex", "--as", "symbols", "--set", "projection.far=inf",
                           "--point", "1.5,2,4,0"}));
}

TEST_F(Exports, ExamSheetsTypesetWithinTheirMarginsWhateverTheyAreCalled) {
    std::size_t turn = 0;
    for (const char* kind : {"trace", "lookat", "projection", "window", "clip", "depth"}) {
        const QString convention = std::array{"direct3d", "textbook", "vulkan"}[turn++ % 3];
        output({"exercise", "--kind", kind, "--count", "2", "--set", "convention=" + convention, "-o",
                folder.path("50% #1 {é}.tex")});
        for (const QString suffix : {"", "-key"})
            EXPECT_THAT(shell("cp '50% #1 {é}" + suffix +
                              ".tex' a.tex && pdflatex -halt-on-error -interaction=nonstopmode a.tex"),
                        ::testing::Not(HasSubstr("Overfull")));
    }
}

TEST_F(Exports, VectorFiguresMatchThePng) {
    const QString crossing = folder.write("crossing.scene.json", R"({"objects": [
        {"name": "<b>&\"]]>", "shape": "torus", "transform": [{"rotate": 50, "axis": [1, 0, 0]}]},
        {"name": "h", "shape": "house", "transform": [{"rotate": 30, "axis": [0, 1, 0]}, {"translate": [0.5, -0.6, 0]}]}],
        "camera": {"eye": [1.5, 1.5, 3.5], "target": [0, 0, 0]}, "projection": {"fovy": 32, "near": 3.2, "far": 6}})");
    const std::vector<QStringList> figures{{crossing, "--pane", "device", "--no-equations"},
                                           {crossing},
                                           {"--pane", "compare", "--background", "dark"},
                                           {"--pane", "step", "--at", "4.5", "--set", "convention=textbook"},
                                           {"--pane", "depth", "--greyscale"},
                                           {"--lesson", "camera-inverse", "--step", "3"}};
    for (const QStringList& figure : figures) {
        for (const char* name : {"a.png", "a.svg", "a.pdf"})
            output(QStringList{"render", "-o", folder.path(name), "--size", "1600x1000"} + figure);
        shell("rsvg-convert a.svg -o svg.png && pdftoppm -r 72 -png -singlefile a.pdf pdf");
        for (const char* name : {"svg.png", "pdf.png"})
            EXPECT_LT(shareUnlike("a.png", name), 0.01) << name << figure.join(' ').toStdString();
    }

    // The measure can tell a wrong depth order: here the same two objects, with the house a little nearer.
    output({"render", crossing, "--pane", "device", "-o", folder.path("a.png")});
    output({"render", crossing, "--pane", "device", "-o", folder.path("b.png"), "--set",
            "objects.h.transform.1.translate=0.6,-0.5,0.25"});
    EXPECT_GT(shareUnlike("a.png", "b.png"), 0.01);

    output({"render", crossing, "-o", folder.path("a.pdf")});
    EXPECT_THAT(shell("pdftotext a.pdf -"), HasSubstr("of <b>&\"]]>"));
    EXPECT_EQ(shell("pdfimages -list a.pdf | wc -l"), "2\n"); // only its heading
}

TEST_F(Exports, AHandoutHasAPageForEachStep) {
    output({"handout", "--lesson", "what-w-is-for", "-o", folder.path("a.pdf")});
    EXPECT_THAT(shell("pdfinfo a.pdf"), ::testing::ContainsRegex("Pages: +5"));
    EXPECT_THAT(shell("pdftotext -raw -f 1 -l 1 a.pdf - | tr '\\n' ' '"), HasSubstr("gets w = 3."));
}

TEST_F(Exports, FilmsHaveEveryFrame) {
    for (const QString name : {"-a b.mp4", "a.gif"}) {
        output({"animate", "--frames", "7", "--size", "321x201", "-o", folder.path(name)});
        EXPECT_EQ(shell("ffprobe -v error -count_frames -show_entries stream=nb_read_frames -of csv=p=0 './" +
                        name + "'"),
                  "7\n");
    }
    EXPECT_EQ(folder.names().size(), 2);
}

} // namespace
} // namespace sixspaces::test
