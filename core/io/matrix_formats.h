// Matrices and traces as text to paste elsewhere. No user's text goes into any of these formats.
#pragma once

#include <functional>

#include "core/pipeline/pipeline.h"

namespace sixspaces {

enum class NumberStyle {
    Decimals,
    Fractions, ///< Where a value is exactly a simple one.
    Symbols,   ///< Formulas, or a library's calls.
};

/// What a format is given to write.
struct MatrixExport {
    const Scene& scene;
    std::size_t object = 0;
    Pipeline pipeline;
    std::vector<NamedMatrix> matrices;
    std::vector<Trace> traces; ///< If there are any, they are the subject.
    NumberStyle style = NumberStyle::Decimals;
};

struct MatrixFormat {
    std::string_view key;
    std::string_view title;
    std::string_view extension;
    /// Every format states the convention, the side that vectors stand on, and the order of the numbers.
    std::string (*write)(const MatrixExport&);
    bool hasFractions = false;
    bool hasSymbols = false;

    bool offers(NumberStyle style) const {
        return style == NumberStyle::Decimals || (style == NumberStyle::Fractions ? hasFractions : hasSymbols);
    }
};

std::span<const MatrixFormat> matrixFormats();

/// Both throw InputError, listing the known ones.
const MatrixFormat& matrixFormat(std::string_view key);
NumberStyle numberStyle(std::string_view key);

/// The one that a file name's extension stands for: `preferred` if it may be, or if there is no extension.
/// Throws InputError for an unknown extension, listing the known ones.
const MatrixFormat& matrixFormatOf(std::string_view fileName, const MatrixFormat& preferred);

/// All of them, or the one with that key. Throws InputError.
std::string exportMatrices(const Scene& scene, std::size_t object, const std::optional<std::string>& only,
                           const MatrixFormat& format, NumberStyle style = NumberStyle::Decimals);

/// Hands `write` the traces of `count` points a piece at a time, since a million of them fill a lot of memory.
/// Throws InputError for more than code or a page could hold.
void exportTraces(const Scene& scene, std::size_t object, std::size_t count,
                  const std::function<Vec4(std::size_t)>& pointAt, const MatrixFormat& format, NumberStyle style,
                  const std::function<void(std::string_view)>& write);

/// "OpenGL: right-handed, depth −1…1, column vectors"
std::string conventionLine(const Scene& scene, std::optional<bool> rows = std::nullopt);

} // namespace sixspaces
