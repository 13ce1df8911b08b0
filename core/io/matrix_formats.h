// Matrices as text to paste elsewhere.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/pipeline/pipeline.h"

namespace sixspaces {

struct NamedMatrix {
    std::string_view key;    ///< "model", "view", "projection", "viewport", "modelview" or "mvp".
    std::string_view symbol; ///< "M", "V", "P", "viewport" or "MVP".
    Mat4 matrix;
};

std::vector<NamedMatrix> namedMatrices(const Pipeline& pipeline);

struct MatrixFormat {
    std::string_view key;
    std::string_view title;
    std::string_view extension;
    /// Every format states the convention, the side that vectors stand on, and the order of the numbers.
    std::string (*write)(std::span<const NamedMatrix> matrices, const Scene& scene);
};

std::span<const MatrixFormat> matrixFormats();

/// Throws InputError, listing the known ones.
const MatrixFormat& matrixFormat(std::string_view key);

/// The one that a file name's extension stands for, or else `usual`.
const MatrixFormat& matrixFormatOf(std::string_view fileName, const MatrixFormat& usual);

/// "OpenGL: right-handed, depth −1…1, column vectors"
std::string conventionLine(const Scene& scene, std::optional<bool> rows = std::nullopt);

} // namespace sixspaces
