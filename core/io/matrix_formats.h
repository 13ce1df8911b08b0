// Matrices as text to paste elsewhere.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/pipeline/pipeline.h"

namespace sixspaces {

struct NamedMatrix {
    std::string_view key;    ///< "model", "view", "projection", "viewport" or "mvp".
    std::string_view symbol; ///< "M", "V", "P", "viewport" or "MVP".
    Mat4 matrix;
};

std::vector<NamedMatrix> namedMatrices(const Pipeline& pipeline);

struct MatrixFormat {
    std::string_view key;
    std::string_view title;
    std::string_view extension;
    /// Every format states the convention, and that rows are as on paper, acting on column vectors.
    std::string (*write)(std::span<const NamedMatrix> matrices, const Scene& scene);
};

std::span<const MatrixFormat> matrixFormats();

/// Throws InputError, listing the known ones.
const MatrixFormat& matrixFormat(std::string_view key);

/// "OpenGL: right-handed, depth −1…1, column vectors"
std::string conventionLine(const Scene& scene);

} // namespace sixspaces
