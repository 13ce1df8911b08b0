// Matrices and traces as code that compiles or runs as it stands.
#include <fmt/format.h>

#include "core/io/format_writers.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

/// In each pattern {0} is the name being defined.
struct Language {
    const char* comment;
    const char* preamble;
    const char* layout; ///< The product, and the order of the numbers, in words.
    bool transposed;    ///< Each line of numbers is a column of the matrix for column vectors.
    const char* matrix; ///< {1} to {4} are its lines.
    const char* point;
    const char* product; ///< Of the matrix {1} and the point {2}.
    const char* divide;
    const char* tracePreamble = "";
};

/// With a point or an exponent, so that no language takes it for a whole number.
std::string literal(double value) {
    const std::string text = exactText(value);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string literals(const Eigen::Ref<const Eigen::VectorXd>& numbers) {
    std::string text;
    for (const double number : numbers) text += (text.empty() ? "" : ", ") + literal(number);
    return text;
}

std::string matrixCode(const char* pattern, std::string_view name, const Mat4& matrix) {
    const std::vector<std::string> lines = alignedRows(matrix, literal, ", ");
    return fmt::format(fmt::runtime(pattern), name, lines[0], lines[1], lines[2], lines[3]);
}

std::string traceCode(const Language& language, const Trace& trace, const std::string& suffix) {
    const auto nameIn = [&](Space space) {
        return fmt::format("p{}{}", space == Space::Ndc ? "Ndc" : titleOf(space), suffix);
    };
    std::string text =
        "\n" + fmt::format(fmt::runtime(language.point), nameIn(Space::Model), literals(trace.model.xyzw)) + "\n";
    constexpr std::array matrices{"", "model", "view", "projection", "", "viewport"};
    for (std::size_t index = 1; index < allSpaces.size(); ++index) {
        const Space space = allSpaces[index];
        if (!trace.in(space)) return text + fmt::format("{} w = 0, so there is no divide\n", language.comment);
        const std::string before = nameIn(allSpaces[index - 1]);
        text += space == Space::Ndc
                    ? fmt::format(fmt::runtime(language.divide), nameIn(space), before)
                    : fmt::format(fmt::runtime(language.product), nameIn(space), matrices[index], before);
        const Vec4 point = *trace.in(space);
        text += fmt::format("  {} {}, {}, {}, {}\n", language.comment, briefText(point.x()), briefText(point.y()),
                            briefText(point.z()), briefText(point.w()));
    }
    return text;
}

using Definition = std::function<std::string(const NamedMatrix&)>;

std::string writeCode(const MatrixExport& what, const Language& language, bool rows = false,
                      const Definition& define = {}) {
    const std::string convention = replaced(replaced(conventionLine(what.scene, rows), "−", "-"), "…", " to ");
    std::string text =
        fmt::format("{0} {1}.\n{0} {2}.\n{3}", language.comment, convention, language.layout, language.preamble);
    for (const NamedMatrix& named : what.matrices) {
        text += "\n";
        text += define ? define(named)
                       : matrixCode(language.matrix, named.key,
                                    language.transposed ? named.matrix.transpose() : named.matrix);
        text += "\n";
    }
    if (!what.traces.empty()) text += language.tracePreamble;
    for (std::size_t index = 0; index < what.traces.size(); ++index)
        text += traceCode(language, what.traces[index], what.traces.size() > 1 ? std::to_string(index) : "");
    return text;
}

/// The same matrices from GLM's own functions, wherever it has one that is right.
class GlmCalls {
public:
    explicit GlmCalls(const MatrixExport& what) : what_(what), scene_(what.scene) {}

    std::string of(const NamedMatrix& named) const {
        const bool othersAreDefined = what_.matrices.size() > 1;
        if (named.key == "model") return model();
        if (named.key == "view") return view();
        if (named.key == "projection") return projection();
        if (named.key == "viewport") return numbers(named.matrix);
        std::string modelView = othersAreDefined ? "view * model" : view() + times + model();
        if (named.key == "modelview") return modelView;
        return (othersAreDefined ? "projection * " : projection() + times) + modelView;
    }

private:
    static constexpr const char* times = " *\n    ";

    static std::string numbers(const Mat4& matrix) {
        return matrixCode("glm::dmat4(\n    {1},\n    {2},\n    {3},\n    {4})", "", matrix.transpose());
    }
    static std::string vector(const Vec3& xyz) { return "glm::dvec3(" + literals(xyz) + ")"; }

    static std::string product(const std::vector<TransformStep>& steps) {
        std::string text;
        for (const TransformStep& step : steps) {
            const std::string angle =
                step.kind == StepKind::Rotate ? fmt::format("glm::radians({}), ", literal(step.degrees)) : "";
            const std::string call =
                step.kind == StepKind::Matrix
                    ? numbers(step.matrix)
                    : fmt::format("glm::{}(glm::dmat4(1.0), {}{})",
                                  std::array{"translate", "rotate", "scale"}[static_cast<std::size_t>(step.kind)],
                                  angle, vector(step.vector));
            text.insert(0, call + (text.empty() ? "" : times));
        }
        return text.empty() ? "glm::dmat4(1.0)" : text;
    }

    std::string model() const { return product(stepsWithAncestors(scene_, what_.object)); }

    std::string view() const {
        const Camera& camera = scene_.camera;
        if (camera.type == CameraType::Matrix) return numbers(camera.matrix);
        if (camera.type != CameraType::LookAt) return product(viewSteps(scene_));
        return fmt::format("glm::lookAt{}({}, {}, {})", hand(), vector(camera.eye), vector(camera.target),
                           vector(camera.up));
    }

    std::string projection() const {
        const Projection& given = scene_.projection;
        const Convention& convention = scene_.convention;
        const auto [toNear, toFar] = given.distances;
        const bool isFrustum = given.type == ProjectionType::Frustum;
        // GLM 0.9.9.8's left-handed frustum is wrong off-centre.
        if (given.type > ProjectionType::Ortho || std::isinf(toFar) || convention.signedNearFar ||
            (isFrustum && (convention.leftHanded || given.reversedZ)))
            return numbers(what_.pipeline.clipFromView.matrix);
        const auto [l, r, b, t] = given.window;
        const std::string sides =
            given.type == ProjectionType::Perspective
                ? fmt::format("glm::radians({}), {}", literal(given.fovyDegrees), literal(scene_.aspect()))
                : literals(Vec4(l, r, b, t));
        return fmt::format("{}glm::{}{}_{}({}, {})",
                           convention.ndcYDown ? product({TransformStep::scale({1, -1, 1})}) + times : "",
                           std::array{"perspective", "frustum", "ortho"}[static_cast<std::size_t>(given.type)],
                           hand(), convention.depthZeroToOne ? "ZO" : "NO", sides,
                           literals(given.reversedZ ? Vec2(toFar, toNear) : Vec2(toNear, toFar)));
    }

    const char* hand() const { return scene_.convention.leftHanded ? "LH" : "RH"; }

    const MatrixExport& what_;
    const Scene& scene_;
};

} // namespace

std::string writeNumPy(const MatrixExport& what) {
    return writeCode(what, {"#", "import numpy as np\n", "Multiply as mvp @ point. Written and stored row by row",
                            false, "{0} = np.array([\n    [{1}],\n    [{2}],\n    [{3}],\n    [{4}],\n])",
                            "{0} = np.array([{1}])", "{0} = {1} @ {2}", "{0} = {1} / {1}[3]"});
}

std::string writeGlm(const MatrixExport& what) {
    const bool withCalls = what.style == NumberStyle::Symbols;
    const Definition byCalls = [&](const NamedMatrix& named) {
        return fmt::format("const glm::dmat4 {} =\n    {};", named.key, GlmCalls(what).of(named));
    };
    return writeCode(
        what,
        {"//", withCalls ? "#include <glm/ext.hpp>\n" : "#include <glm/glm.hpp>\n",
         "Multiply as mvp * point; glm::mat4(mvp) gives floats. Written and stored column by column", true,
         "const glm::dmat4 {0}(\n    {1},\n    {2},\n    {3},\n    {4});", "const glm::dvec4 {0}({1});",
         "const glm::dvec4 {0} = {1} * {2};", "const glm::dvec4 {0} = {1} / {1}.w;"},
        false, withCalls ? byCalls : Definition());
}

std::string writeEigen(const MatrixExport& what) {
    return writeCode(
        what,
        {"//", "#include <Eigen/Core>\n", "Multiply as mvp * point. Written row by row; Eigen stores columns",
         false,
         "const Eigen::Matrix4d {0} = (Eigen::Matrix4d() <<\n    {1},\n    {2},\n    {3},\n    {4}).finished();",
         "const Eigen::Vector4d {0}({1});", "const Eigen::Vector4d {0} = {1} * {2};",
         "const Eigen::Vector4d {0} = {1} / {1}.w();"});
}

std::string writeGlsl(const MatrixExport& what) {
    return writeCode(
        what, {"//", "", "Multiply as mvp * point. Written and stored column by column", true,
               "const mat4 {0} = mat4(\n    {1},\n    {2},\n    {3},\n    {4});", "const vec4 {0} = vec4({1});",
               "const vec4 {0} = {1} * {2};", "const vec4 {0} = {1} / {1}.w;"});
}

std::string writeHlsl(const MatrixExport& what) {
    const bool rows = what.scene.convention.rowVectors;
    return writeCode(
        what,
        {"//", "",
         rows ? "Multiply as mul(point, mvp). Written row by row, as float4x4 takes them whatever the packing"
              : "Multiply as mul(mvp, point). Written row by row, as float4x4 takes them whatever the packing",
         rows, "static const float4x4 {0} = float4x4(\n    {1},\n    {2},\n    {3},\n    {4});",
         "static const float4 {0} = float4({1});",
         rows ? "static const float4 {0} = mul({2}, {1});" : "static const float4 {0} = mul({1}, {2});",
         "static const float4 {0} = {1} / {1}.w;"},
        rows);
}

std::string writeJavaScript(const MatrixExport& what) {
    return writeCode(
        what, {"//", "", "Multiply as mvp * point. Written and stored column by column, as WebGL and WebGPU expect",
               true, "const {0} = [\n  {1},\n  {2},\n  {3},\n  {4},\n];", "const {0} = [{1}];",
               "const {0} = multiply({1}, {2});", "const {0} = {1}.map((c) => c / {1}[3]);",
               "\nconst multiply = (m, p) => p.map((_, row) => p.reduce((sum, c, i) => sum + m[4 * i + row] * c, "
               "0));\n"});
}

} // namespace sixspaces
