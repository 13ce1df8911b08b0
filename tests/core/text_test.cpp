#include "core/io/api_calls.h"
#include "core/io/matrix_formats.h"
#include "core/scene/settings.h"
#include "core/text/expression.h"
#include "core/text/numbers.h"
#include "tests/random_scenes.h"

namespace sixspaces::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(Numbers, CellsNeverPassOffASmallNumberAsZero) {
    const std::vector<std::pair<double, std::string>> cases{
        {-0.0, "0"},        {1, "1"},     {0.999, "1.00"},   {-0.004, "-0.004"},  {-0.00004, "-4.0e-5"},
        {1e-12, "1.0e-12"}, {400, "400"}, {-7.778, "-7.78"}, {1234.56, "1234.6"}, {4684683.01, "4.68e6"}};
    for (const auto& [value, text] : cases) EXPECT_EQ(cellText(value), text);
    EXPECT_EQ(snapped(0.1 + 0.2, 0.1), 0.3);
}

TEST(Expressions, ReadWhatPeopleType) {
    const std::vector<std::pair<std::string, double>> cases{{"4/3", 4.0 / 3},
                                                            {" sqrt(2) ", std::numbers::sqrt2},
                                                            {"−1,5", -1.5},
                                                            {"0,125", 0.125},
                                                            {"+2", 2},
                                                            {"30°", 30},
                                                            {"cos(60)", 0.5},
                                                            {"atan(1)", 45},
                                                            {"2×π", 2 * std::numbers::pi},
                                                            {"-2^2", -4}};
    for (const auto& [text, value] : cases) EXPECT_DOUBLE_EQ(parseNumber(text), value) << text;
    for (const char* text :
         {"1.5,2,3", "(1.5, 2, 3)", "1.5 2 3", "[1.5,\t2,\t3]", "1,5; 2; 3", "1,5 2 3", "3/2, (1+1), 1 + 2"}) {
        EXPECT_THAT(parseNumbers(text), ElementsAre(1.5, 2, 3)) << text;
    }
}

TEST(Expressions, RefuseWhatIsAmbiguousOrNotFinite) {
    const std::vector<std::pair<std::string, std::string>> cases{{"1,000", "thousands or decimals"},
                                                                 {"sin(pi/4)", "angles are degrees"},
                                                                 {"1/0", "not a finite"},
                                                                 {"nan", "not a finite"},
                                                                 {"1, 2", "not one number"},
                                                                 {"x", "not a number"},
                                                                 {"", "missing"},
                                                                 {std::string(999, '('), "at most"}};
    for (const auto& example : cases)
        EXPECT_THAT(complaintOf([&] { parseNumber(example.first); }), HasSubstr(example.second));
}

TEST(ApiCalls, MatchTheScene) {
    EXPECT_THAT(apiCalls(openingScene()),
                ElementsAre("gluLookAt(1.5, 2, 4, 0, 0.6, 0, 0, 1, 0);", "gluPerspective(45, 4./3, 2.5, 7);",
                            "glViewport(0, 0, 800, 600);"));
    const auto projectionCall = [](const char* type) {
        return apiCalls(withSettings(
            {}, {type, "projection.left=-1", "projection.right=2", "projection.bottom=-3", "projection.top=4"}))[1];
    };
    EXPECT_EQ(projectionCall("projection.type=frustum"), "glFrustum(-1, 2, -3, 4, 0.1, 100);");
    EXPECT_EQ(projectionCall("projection.type=ortho"), "glOrtho(-1, 2, -3, 4, 0.1, 100);");
    EXPECT_EQ(projectionCall("projection.type=window"), "gluOrtho2D(-1, 2, -3, 4);\n// which also negates z");
}

TEST(ApiCalls, FollowTheConventionAndTheCamera) {
    const auto calls = [](const std::vector<std::string>& settings) {
        return apiCalls(withSettings(openingScene(), settings));
    };
    EXPECT_EQ(calls({"convention=direct3d"})[1],
              "XMMatrixPerspectiveFovLH(XMConvertToRadians(45.), 4./3, 2.5, 7);");
    EXPECT_EQ(calls({"convention=metal", "projection.reversed_z=true"})[1],
              "glm::perspectiveRH_ZO(glm::radians(45.), 4./3, 7, 2.5);");
    EXPECT_EQ(calls({"camera.type=pose", "camera.yaw=30", "camera.pitch=-10"})[0],
              "glRotated(10, 1, 0, 0);\nglRotated(-30, 0, 1, 0);\nglTranslated(-1.5, -2, -4);");
}

TEST(MatrixFormats, WriteRowsAsOnPaper) {
    const Mat4 view{{1, 0, -0.0, 10}, {0, 1.0 / 3, 0, -2}, {0, 0, 1e-7, 0}, {0, 0, 0, 1}};
    const auto as = [&](const char* format) {
        return exportMatrices({.camera = {.type = CameraType::Matrix, .matrix = view}}, 0, "view",
                              matrixFormat(format));
    };
    EXPECT_THAT(as("text"), HasSubstr("view\n  1             0     0  10\n  0  0.3333333333     0  -2\n"));
    EXPECT_THAT(as("csv"),
                HasSubstr("view,0,1,0,0,10,opengl,column\nview,1,0,0.3333333333333333,0,-2,opengl,column\n"));
    EXPECT_THAT(as("json"), HasSubstr("\"view\": [[1, 0, 0, 10],"));
    EXPECT_THAT(as("latex"), HasSubstr("V \\approx \\begin{bmatrix}\n"));
    EXPECT_THAT(as("latex"), HasSubstr("1 \\times 10^{-7} &  0 \\\\\n"));
    EXPECT_THAT(complaintOf([] { matrixFormat("xml"); }), HasSubstr("expected text, json, csv, latex, markdown"));
}

} // namespace
} // namespace sixspaces::test
