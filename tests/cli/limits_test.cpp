// Input past a limit is refused before it costs much: each run has 2 seconds of CPU and 1 GiB.
#include <QFile>

#include "tests/cli/program.h"

namespace sixspaces::test {
namespace {

class Limits : public ::testing::Test {
public:
    static void expectQuickRefusal(const QStringList& arguments, const std::string& words) {
        expectRefusal(run(arguments, "ulimit -t 2; ulimit -d 1048576;"), words);
    }

    void expectSceneRefused(const QByteArray& json, const std::string& words) const {
        expectQuickRefusal({"matrices", folder.write("a.scene.json", json)}, words);
    }

    static QByteArray listOf(const QByteArray& item, int count) {
        return "[" + (item + ",").repeated(count - 1) + item + "]";
    }

    ScratchFolder folder;
};

TEST_F(Limits, OfAScene) {
    const QByteArray cube = R"({"shape": "cube"})";
    expectSceneRefused(R"({"objects": )" + listOf(cube, 10'001) + "}", "at most 10000 objects");
    expectSceneRefused(R"({"objects": )" + listOf(R"({"shape": "sphere", "divisions": 1000})", 30) + "}",
                       "triangles");
    expectSceneRefused(R"({"objects": [{"shape": "sphere", "divisions": 1e6}]})", "1000");
    expectSceneRefused(R"({"objects": [{"shape": "cube", "transform": )" + listOf(R"({"scale": 1})", 101) + "}]}",
                       "100 steps");
    expectSceneRefused(QByteArray(1'000'000, '['), "nested more than 32");
    expectSceneRefused(R"({"steps": )" + listOf("{}", 1001) + "}", "1000 steps");
    expectSceneRefused(R"({"objects": )" + listOf(cube, 1000) + R"(, "steps": )" + listOf("{}", 1000) + "}",
                       "500000 objects");
    expectSceneRefused(R"({"steps": [{"text": ")" + QByteArray(10'001, 'a') + R"("}]})", "10000 characters");
}

TEST_F(Limits, OfAFile) {
    for (const char* name : {"a.obj", "a.scene.json", "a.stl"}) {
        ASSERT_TRUE(QFile::resize(folder.write(name, "v"), qint64{5} << 30)); // sparse
        expectQuickRefusal({"matrices", folder.path(name)}, "limit of 4 GiB");
    }
    ASSERT_TRUE(QFile::resize(folder.path("a.scene.json"), qint64{3} << 30));
    expectQuickRefusal({"matrices", folder.path("a.scene.json")}, "limit of 1 GiB");
    expectQuickRefusal({"info", folder.write("a.obj", "v 0 0 0\nf" + QByteArray(" 1").repeated(100'001))},
                       "100000");
}

TEST_F(Limits, OfWhatIsAskedFor) {
    expectQuickRefusal({"render", "-o", folder.path("a.png"), "--size", "16385x16385"}, "16384");
    expectQuickRefusal({"animate", "-o", folder.path("a.png"), "--frames", "10001"}, "10000 frames");
    expectQuickRefusal({"exercise", "--kind", "trace", "--count", "1001"}, "1000");
    expectQuickRefusal({"check", "--view", "@" + folder.write("a.txt", QByteArray(100'001, '('))},
                       "100000 characters");
}

TEST_F(Limits, AHeaderThatLiesCostsNothing) {
    const std::vector<std::pair<QString, QByteArray>> files{
        {"a.stl", QByteArray(80, ' ') + QByteArray("\xff\xff\xff\x7f", 4) + QByteArray(50, '\0')},
        {"a.ply",
         "ply\nformat binary_little_endian 1.0\nelement vertex 40000000\nproperty float x\nproperty float "
         "y\nproperty float z\nend_header\nabc"},
        {"a.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 2000000000, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 3}],
            "buffers": [{"byteLength": 3, "uri": "data:application/octet-stream;base64,AAAA"}]})"}};
    for (const auto& [name, bytes] : files)
        expectQuickRefusal({"info", folder.write(name, bytes)}, name.toStdString());
}

} // namespace
} // namespace sixspaces::test
