#include "core/io/matrix_formats.h"

#include <fmt/format.h>

#include "core/io/json_text.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

using Matrices = std::span<const NamedMatrix>;

/// Right-aligned in columns, each row between `before` and `after`.
template <typename Format>
std::string alignedRows(const Mat4& matrix, const Format& format, std::string_view before, std::string_view between,
                        std::string_view after) {
    std::array<std::size_t, 4> widths{};
    for (int cell = 0; cell < 16; ++cell)
        widths[cell % 4] = std::max(widths[cell % 4], format(matrix(cell / 4, cell % 4)).size());
    std::string text;
    for (int cell = 0; cell < 16; ++cell) {
        const int column = cell % 4;
        text += fmt::format("{}{:>{}}{}", column == 0 ? before : between, format(matrix(cell / 4, column)),
                            widths[column], column == 3 ? after : "");
    }
    return text;
}

/// What is for reading follows the convention's notation. What is for programs never changes its layout.
Mat4 onPaper(const NamedMatrix& named, const Scene& scene) {
    return scene.convention.rowVectors ? named.matrix.transpose() : named.matrix;
}

std::string writeText(Matrices matrices, const Scene& scene) {
    std::string text = conventionLine(scene) + ", written row by row\n";
    for (const NamedMatrix& named : matrices) {
        text += fmt::format("\n{}\n", named.key);
        text += alignedRows(
            onPaper(named, scene), [](double value) { return briefText(value, 10); }, "  ", "  ", "\n");
    }
    return text;
}

std::string writeJson(Matrices matrices, const Scene& scene) {
    std::string text = fmt::format("{{\n  \"convention\": {},\n  \"vectors\": \"column\",\n  \"order\": \"rows\"",
                                   jsonText(scene.conventionKey));
    for (const NamedMatrix& named : matrices) {
        text += fmt::format(",\n  \"{}\": {}", named.key,
                            jsonRows(named.matrix, ",\n" + std::string(named.key.size() + 7, ' ')));
    }
    return text + "\n}\n";
}

std::string writeCsv(Matrices matrices, const Scene& scene) {
    std::string text = "matrix,row,column0,column1,column2,column3,convention,vectors\n";
    for (const NamedMatrix& named : matrices) {
        for (int row = 0; row < 4; ++row) {
            text += fmt::format("{},{}", named.key, row);
            for (int column = 0; column < 4; ++column) text += "," + exactText(named.matrix(row, column));
            text += fmt::format(",{},column\n", scene.conventionKey);
        }
    }
    return text;
}

std::string latexNumber(double value) {
    std::string text =
        std::abs(value) >= 1e5 && std::abs(value) < 1e12 ? fmt::format("{:.0f}", value) : briefText(value, 5);
    const std::size_t e = text.find('e');
    return e == std::string::npos ? text
                                  : fmt::format("{} \\times 10^{{{}}}", text.substr(0, e), text.substr(e + 1));
}

std::string writeLatex(Matrices matrices, const Scene& scene) {
    std::string text = fmt::format("% Convention {}, {} vectors. Needs amsmath.\n", scene.conventionKey,
                                   scene.convention.rowVectors ? "row" : "column");
    for (const NamedMatrix& named : matrices) {
        const bool exact =
            named.matrix.unaryExpr([](double value) { return latexNumber(value) == exactText(value); }).all();
        text += fmt::format("\\[\n{} {} \\begin{{bmatrix}}\n",
                            named.key == "viewport" || named.key == "modelview"
                                ? fmt::format("M_{{\\mathrm{{{}}}}}", named.key)
                                : std::string(named.symbol),
                            exact ? "=" : "\\approx");
        std::string rows = alignedRows(onPaper(named, scene), latexNumber, "  ", " & ", " \\\\\n");
        text += rows.substr(0, rows.size() - 4) + "\n\\end{bmatrix}\n\\]\n";
    }
    return text;
}

} // namespace

std::vector<NamedMatrix> namedMatrices(const Pipeline& pipeline) {
    return {{"model", "M", pipeline.worldFromModel.matrix},
            {"view", "V", pipeline.viewFromWorld.matrix},
            {"projection", "P", pipeline.clipFromView.matrix},
            {"viewport", "viewport", pipeline.deviceFromNdc.matrix},
            {"modelview", "MODELVIEW", pipeline.stage(Space::View).fromModel},
            {"mvp", "MVP", pipeline.stage(Space::Clip).fromModel}};
}

std::span<const MatrixFormat> matrixFormats() {
    static constexpr std::array<MatrixFormat, 4> formats{{{"text", "Text", "txt", writeText},
                                                          {"json", "JSON", "json", writeJson},
                                                          {"csv", "CSV", "csv", writeCsv},
                                                          {"latex", "LaTeX", "tex", writeLatex}}};
    return formats;
}

const MatrixFormat& matrixFormat(std::string_view key) {
    std::vector<std::string> known;
    for (const MatrixFormat& format : matrixFormats()) {
        if (format.key == key) return format;
        known.emplace_back(format.key);
    }
    throw InputError(fmt::format("unknown format {}; expected {}", inQuotes(key), listed(known, "or")));
}

const MatrixFormat& matrixFormatOf(std::string_view fileName, const MatrixFormat& usual) {
    for (const MatrixFormat& format : matrixFormats()) {
        if (fileName.ends_with("." + std::string(format.extension))) return format;
    }
    return usual;
}

std::string conventionLine(const Scene& scene, std::optional<bool> rows) {
    return fmt::format("{}: {}{}, {} vectors", scene.conventionTitle(), describe(scene.convention),
                       scene.projection.reversedZ && !scene.projection.isFlat() ? ", reversed Z" : "",
                       rows.value_or(scene.convention.rowVectors) ? "row" : "column");
}

} // namespace sixspaces
