#include "tests/cli/program.h"

namespace sixspaces::test {
namespace {

template <typename Number>
QByteArray packed(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), static_cast<qsizetype>(numbers.size() * sizeof(Number))};
}

Outcome infoOn(const QString& name, const QByteArray& bytes) {
    const ScratchFolder folder;
    return run({"info", folder.write(name, bytes), "--format", "json"});
}

/// Two triangles that share an edge, making a rectangle of 2 by 1 units.
QByteArray binaryStl(float unit) {
    QByteArray bytes =
        QByteArray("solid, as some binary files begin").leftJustified(80) + packed<std::uint32_t>({2});
    for (std::vector<float> facet :
         {std::vector<float>{0, 0, 1, 0, 0, 0, 2, 0, 0, 2, 1, 0}, {0, 0, 1, -0.0F, 0, 0, 2, 1, 0, 0, 1, 0}}) {
        for (float& number : facet) number *= unit;
        bytes += packed(facet) + QByteArray(2, 0);
    }
    return bytes;
}

QByteArray asciiPly(const QByteArray& vertices, const QByteArray& faces, int vertexCount = 4, int faceCount = 1) {
    return "ply\nformat ascii 1.0\nelement vertex " + QByteArray::number(vertexCount) +
           "\nproperty double x\nproperty double y\nproperty double z\nelement face " +
           QByteArray::number(faceCount) + "\nproperty list uchar int vertex_indices\nend_header\n" + vertices +
           faces;
}

constexpr const char* rectangleCorners = "0 0 0\n2 0 0\n2 1 0\n0 1 0\n";

TEST(Formats, StlJoinsExactRepeatsAtAnyScale) {
    for (const float unit : {1.0F, 0x1p-30F}) {
        const Json info = infoOn("part.STL", binaryStl(unit) + "\n").json();
        EXPECT_EQ(info["vertices"], 4);
        EXPECT_EQ(info["edges"], 5);
        EXPECT_EQ(info["area"], 2.0 * unit * unit);
    }
}

TEST(Formats, PlyKeepsPolygonsAndPointClouds) {
    const Json quad = infoOn("quad.ply", asciiPly(rectangleCorners, "4 0 1 2 3\n")).json();
    EXPECT_EQ(quad["faces"], 1);
    EXPECT_EQ(quad["edges"], 4);
    EXPECT_EQ(quad["area"], 2);
    EXPECT_EQ(infoOn("cloud.ply", asciiPly(rectangleCorners, "", 4, 0)).json()["vertices"], 4);
}

TEST(Formats, PlyKeepsEveryDigitAsTextOrBinary) {
    const QByteArray text = asciiPly("4684683.01 0 0\n4684683.11 0 0\n4684683.01 0.1 0\n", "3 0 1 2\n", 3);
    const QByteArray binary = asciiPly(packed<double>({4684683.01, 0, 0, 4684683.11, 0, 0, 4684683.01, 0.1, 0}),
                                       "\3" + packed<std::int32_t>({0, 1, 2}), 3)
                                  .replace("ascii", "binary_little_endian");
    for (const QByteArray& bytes : {text, QByteArray(text).replace("\n", "\r\n"), binary}) {
        const Json info = infoOn("site.ply", bytes).json();
        EXPECT_EQ(info["bounds"]["max"], Json({4684683.11, 0.1, 0}));
        EXPECT_NEAR(info["area"].get<double>(), 0.005, 1e-9);
    }
    expectRefusal(infoOn("cut.ply", binary.chopped(2)), "cut short");
}

TEST(Formats, WhatTextStlMayHaveLostIsReported) {
    const Json info =
        infoOn("site.stl",
               "SOLID a\nFACET normal 0 0 1\nouter loop\nvertex 4684683.01 0 0\nvertex 4684685.01 0 0\n"
               "vertex 4684683.01 1 0\nendloop\nendfacet\n")
            .json();
    EXPECT_THAT(info["warnings"].dump(), ::testing::AllOf(HasSubstr("single precision"), HasSubstr("cut short")));
}

TEST(Formats, GltfAppliesNodesAndInstances) {
    const QByteArray positions = packed<float>({0, 0, 0, 1, 0, 0, 0, 1, 0});
    const auto document = [](const QByteArray& uri) -> QByteArray {
        return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
            "nodes": [{"translation": [10, 0, 0], "children": [1, 2]}, {"mesh": 0}, {"mesh": 0, "scale": [2, 3, 1], "translation": [0, 0, -5]}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{)" +
               uri + R"("byteLength": 36}]})";
    };
    const QByteArray json = document("").leftJustified(1000);
    const QByteArray glb = "glTF" + packed<std::uint32_t>({2, 12 + 8 + 1000 + 8 + 36, 1000}) + "JSON" + json +
                           packed<std::uint32_t>({36, 0x4e4942}) + positions;
    for (const Outcome& outcome : {infoOn("a.gltf", document(R"("uri": "data:application/octet-stream;base64,)" +
                                                             positions.toBase64() + "\", ")),
                                   infoOn("a.glb", glb)}) {
        ASSERT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_EQ(outcome.json()["area"], 3.5);
        EXPECT_EQ(outcome.json()["bounds"], Json::parse(R"({"min": [10, 0, -5], "max": [12, 3, 0]})"));
    }
}

TEST(Formats, WhatAssimpAltersIsReported) {
    const Json info = infoOn("a.off", QByteArray("OFF\n4 1 0\n") + rectangleCorners + "3 0 1 7\n").json();
    EXPECT_THAT(info["warnings"].dump(), HasSubstr("dropped or altered"));
    EXPECT_EQ(
        infoOn("a.off", QByteArray("OFF\n4 1 0\n") + rectangleCorners + "3 0 1 2\n").json()["warnings"].size(), 0);
}

TEST(Formats, DamagedFilesAreRefused) {
    expectRefusal(infoOn("cut.stl", binaryStl(1).chopped(20)), "cut short");
    expectRefusal(infoOn("index.ply", asciiPly(rectangleCorners, "3 0 1 9\n")), "vertex 9");
    expectRefusal(infoOn("few-faces.ply", asciiPly(rectangleCorners, "3 0 1 2\n", 4, 5)), "cut short");
    expectRefusal(infoOn("few-vertices.ply", asciiPly(rectangleCorners, "", 9, 0)), "cut short");
    expectRefusal(infoOn("word.ply", asciiPly("0 one 0\n", "", 1, 0)), "line 10: \"one\" is not a number");
    expectRefusal(infoOn("flat.ply", asciiPly("0 0 0\n", "", 1, 0).replace("double z", "double Z")), "x, y and z");
    expectRefusal(infoOn("page.glb", "\n<!DOCTYPE html>"), "web page");
    expectRefusal(infoOn("pointer.stl", "version https://git-lfs.github.com/spec/v1\n"), "Git LFS");
    expectRefusal(infoOn("notes.docx", "PK"), "unknown extension");
}

} // namespace
} // namespace sixspaces::test
