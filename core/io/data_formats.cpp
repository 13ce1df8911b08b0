// Matrices and traces as plain text, JSON and CSV.
#include <fmt/compile.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/format_writers.h"
#include "core/io/json_text.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

/// After the divide, w is 1 and goes unsaid.
int componentsIn(Space space) {
    return space <= Space::Clip ? 4 : 3;
}

std::string readable(double value, NumberStyle style) {
    const auto fraction = style == NumberStyle::Fractions ? exactFraction(value) : std::nullopt;
    return fraction ? fractionText(*fraction) : briefText(value, 10);
}

/// The factor d/z and the image on the plane, for the similar-triangles projection.
std::optional<std::pair<double, Vec3>> imageOnPlane(const Scene& scene, const Trace& trace) {
    const auto factor = scene.projection.type == ProjectionType::Plane ? planeFactor(scene, trace) : std::nullopt;
    if (!factor) return std::nullopt;
    const Vec3 inView = *dividedByW(trace.view.xyzw);
    return std::pair(*factor, Vec3(inView.x() * *factor, inView.y() * *factor, scene.projection.planeZ));
}

void appendNumbers(std::string& text, const Vec4& point, int count, const char* between) {
    for (int axis = 0; axis < count; ++axis) {
        if (axis > 0) text += between;
        appendExact(text, point[axis]);
    }
}

void appendJson(std::string& text, const MatrixExport& what, const Trace& trace) {
    text += "\n    {";
    for (const Space space : allSpaces) {
        const auto point = trace.in(space);
        text.append("\"").append(keyOf(space)).append(point ? "\": [" : "\": null, ");
        if (!point) continue;
        appendNumbers(text, *point, componentsIn(space), ", ");
        text += "], ";
    }
    if (what.scene.projection.type == ProjectionType::Plane) {
        const auto image = imageOnPlane(what.scene, trace);
        text += fmt::format(R"("factor": {}, "plane": {}, )", image ? exactText(image->first) : "null",
                            image ? jsonList(image->second) : "null");
    }
    text.append(trace.visible() ? R"("visible": true, "outside": )" : R"("visible": false, "outside": )");
    text.append(jsonTexts(trace.outside())).append("}");
}

void appendText(std::string& text, const MatrixExport& what, const Trace& trace) {
    const auto appendRow = [&](std::string_view name, const Eigen::Ref<const Eigen::VectorXd>& numbers) {
        fmt::format_to(std::back_inserter(text), FMT_COMPILE("\n{:<7}"), name);
        for (const double number : numbers)
            fmt::format_to(std::back_inserter(text), FMT_COMPILE(" {:>14}"), readable(number, what.style));
    };
    for (const Space space : allSpaces) {
        if (const auto point = trace.in(space)) {
            appendRow(keyOf(space), point->head(componentsIn(space)));
        } else {
            text += fmt::format("\n{:<7} {:>14}", keyOf(space), "none");
        }
    }
    if (const auto image = imageOnPlane(what.scene, trace)) {
        appendRow("factor", Vec2::Constant(image->first).head(1));
        appendRow("plane", image->second);
    }
    text += trace.visible() ? "\nvisible\n" : "\nclipped: " + trace.reason() + "\n";
}

void appendCsv(std::string& text, const MatrixExport& what, const Trace& trace) {
    for (const Space space : allSpaces) {
        const auto point = trace.in(space);
        if (point) appendNumbers(text, *point, componentsIn(space), ",");
        text += point ? "," : ",,,";
    }
    text += trace.visible() ? "true," : fmt::format("false,{}", fmt::join(trace.outside(), " "));
    text.append(",").append(what.scene.conventionKey).append("\n");
}

std::string csvHeading() {
    std::string heading;
    for (const Space space : allSpaces) {
        for (int axis = 0; axis < componentsIn(space); ++axis)
            heading += fmt::format("{}_{},", keyOf(space), "xyzw"[axis]);
    }
    return heading + "visible,outside,convention\n";
}

} // namespace

std::optional<TraceWriter> traceWriter(std::string_view format, const Scene& scene) {
    if (format == "text") return TraceWriter{conventionLine(scene) + "\n", appendText, "", ""};
    if (format == "json") return TraceWriter{"{\n  \"points\": [", appendJson, ",", "\n  ]\n}\n"};
    if (format == "csv") return TraceWriter{csvHeading(), appendCsv, "", ""};
    return std::nullopt;
}

std::vector<std::string> alignedRows(const Mat4& matrix, const std::function<std::string(double)>& format,
                                     std::string_view between) {
    std::vector<std::string> rows(4);
    for (int column = 0; column < 4; ++column) {
        std::size_t width = 0;
        for (const double value : matrix.col(column)) width = std::max(width, format(value).size());
        for (int row = 0; row < 4; ++row)
            rows[row] += fmt::format("{}{:>{}}", column == 0 ? "" : between, format(matrix(row, column)), width);
    }
    return rows;
}

/// What is for reading follows the convention's notation. What is for programs never changes its layout.
std::string writeText(const MatrixExport& what) {
    std::string text = conventionLine(what.scene) + ", written row by row\n";
    for (const NamedMatrix& named : what.matrices) {
        const auto rows = alignedRows(
            what.scene.convention.rowVectors ? named.matrix.transpose() : named.matrix,
            [&](double value) { return readable(value, what.style); }, "  ");
        text += fmt::format("\n{}\n  {}\n", named.key, fmt::join(rows, "\n  "));
    }
    return text;
}

std::string writeJson(const MatrixExport& what) {
    std::string text = fmt::format("{{\n  \"convention\": {},\n  \"vectors\": \"column\",\n  \"order\": \"rows\"",
                                   jsonText(what.scene.conventionKey));
    for (const NamedMatrix& named : what.matrices) {
        text += fmt::format(",\n  \"{}\": {}", named.key,
                            jsonRows(named.matrix, ",\n" + std::string(named.key.size() + 7, ' ')));
    }
    return text + "\n}\n";
}

std::string writeCsv(const MatrixExport& what) {
    std::string text = "matrix,row,column0,column1,column2,column3,convention,vectors\n";
    for (const NamedMatrix& named : what.matrices) {
        for (int row = 0; row < 4; ++row) {
            text += fmt::format("{},{},", named.key, row);
            appendNumbers(text, named.matrix.row(row), 4, ",");
            text += fmt::format(",{},column\n", what.scene.conventionKey);
        }
    }
    return text;
}

} // namespace sixspaces
