#include "core/io/matrix_formats.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/io/format_writers.h"
#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

template <typename Wanted>
std::string listOfFormats(std::string_view MatrixFormat::*name, const Wanted& isWanted) {
    std::vector<std::string> names;
    for (const MatrixFormat& format : matrixFormats()) {
        if (isWanted(format) && std::ranges::count(names, format.*name) == 0) names.emplace_back(format.*name);
    }
    return listed(names, "or");
}

MatrixExport exportOf(const Scene& scene, std::size_t object, const MatrixFormat& format, NumberStyle style) {
    if (!format.offers(style)) {
        throw InputError(fmt::format(
            "{} need the format {}", style == NumberStyle::Symbols ? "symbols" : "fractions",
            listOfFormats(&MatrixFormat::key, [style](const MatrixFormat& it) { return it.offers(style); })));
    }
    const Pipeline pipeline = evaluate(scene, object);
    return {scene, object, pipeline, namedMatrices(pipeline), {}, style};
}

} // namespace

std::span<const MatrixFormat> matrixFormats() {
    static constexpr std::array<MatrixFormat, 11> formats{
        {{"text", "Text", "txt", writeText, true},
         {"json", "JSON", "json", writeJson},
         {"csv", "CSV", "csv", writeCsv},
         {"latex", "LaTeX", "tex", writeLatex, true, true},
         {"markdown", "Markdown", "md", writeMarkdown, true, true},
         {"numpy", "NumPy", "py", writeNumPy},
         {"glm", "GLM", "cpp", writeGlm, false, true},
         {"eigen", "Eigen", "cpp", writeEigen},
         {"glsl", "GLSL", "glsl", writeGlsl},
         {"hlsl", "HLSL", "hlsl", writeHlsl},
         {"js", "JavaScript", "js", writeJavaScript}}};
    return formats;
}

const MatrixFormat& matrixFormat(std::string_view key) {
    const auto found = std::ranges::find(matrixFormats(), key, &MatrixFormat::key);
    if (found != matrixFormats().end()) return *found;
    throw InputError(fmt::format("unknown format {}; expected {}", inQuotes(key),
                                 listOfFormats(&MatrixFormat::key, [](const MatrixFormat&) { return true; })));
}

NumberStyle numberStyle(std::string_view key) {
    const std::vector<std::string> keys{"decimals", "fractions", "symbols"};
    const auto found = std::ranges::find(keys, key);
    if (found == keys.end())
        throw InputError(fmt::format("unknown style {}; expected {}", inQuotes(key), listed(keys, "or")));
    return static_cast<NumberStyle>(found - keys.begin());
}

const MatrixFormat& matrixFormatOf(std::string_view fileName, const MatrixFormat& preferred) {
    const std::size_t dot = fileName.find_last_of("./\\");
    if (dot == std::string_view::npos || fileName[dot] != '.') return preferred;
    const std::string extension = lowerCase(std::string(fileName.substr(dot + 1)));
    if (extension == preferred.extension) return preferred;
    const auto found = std::ranges::find(matrixFormats(), extension, &MatrixFormat::extension);
    if (found != matrixFormats().end()) return *found;
    throw InputError(fileName,
                     "unknown extension; expected " +
                         listOfFormats(&MatrixFormat::extension, [](const MatrixFormat&) { return true; }));
}

std::string exportMatrices(const Scene& scene, std::size_t object, const std::optional<std::string>& only,
                           const MatrixFormat& format, NumberStyle style) {
    MatrixExport what = exportOf(scene, object, format, style);
    if (only) what.matrices = {NamedMatrix(entryNamed(what.matrices, "matrix", *only))};
    return format.write(what);
}

void exportTraces(const Scene& scene, std::size_t object, std::size_t count,
                  const std::function<Vec4(std::size_t)>& pointAt, const MatrixFormat& format, NumberStyle style,
                  const std::function<void(std::string_view)>& write) {
    MatrixExport what = exportOf(scene, object, format, style);
    if (const auto writer = traceWriter(format.key, scene)) {
        constexpr std::size_t pieceBytes = 1U << 16U;
        std::string text = writer->opening;
        for (std::size_t index = 0; index < count; ++index) {
            if (index > 0) text += writer->between;
            writer->append(text, what, what.pipeline.trace({pointAt(index)}));
            if (text.size() < pieceBytes) continue;
            write(text);
            text.clear();
        }
        return write(text + writer->closing);
    }
    constexpr std::size_t mostWorkedPoints = 1000;
    if (count > mostWorkedPoints)
        throw InputError(fmt::format("{} can work through at most {} points; use csv, json or text", format.title,
                                     mostWorkedPoints));
    for (std::size_t index = 0; index < count; ++index)
        what.traces.push_back(what.pipeline.trace({pointAt(index)}));
    write(format.write(what));
}

std::string conventionLine(const Scene& scene, std::optional<bool> rows) {
    return fmt::format("{}: {}{}, {} vectors", scene.conventionTitle(), describe(scene.convention),
                       scene.projection.reversedZ && !scene.projection.isFlat() ? ", reversed Z" : "",
                       rows.value_or(scene.convention.rowVectors) ? "row" : "column");
}

} // namespace sixspaces
