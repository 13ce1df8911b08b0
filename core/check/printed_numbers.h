// Finds the numbers of matrices in program output and source, passing over indices, sizes, addresses and comments.
#pragma once

#include <string>
#include <vector>

namespace sixspaces {

struct PrintedNumber {
    double value = 0;
    int decimals = 0;     ///< Its last digit is worth 10^−decimals.
    int digits = 0;       ///< Significant ones.
    bool isExact = false; ///< A fraction or a root.
};

struct PrintedMatrix {
    std::string name; ///< "model", "view", "projection", "mvp", "viewport" or "modelview"; or empty.
    std::vector<PrintedNumber> numbers; ///< As written. There may be more or fewer than 16.
    bool isInFours = false;             ///< Brackets, semicolons or bare lines group them.
};

/// Throws InputError for a NaN or an infinity.
std::vector<PrintedMatrix> printedMatrices(std::string_view text);

/// Each comment becomes a space. Throws InputError past the limit on a paste's length.
std::string withoutComments(std::string_view text);

/// The matrix that a variable's name suggests, as in `PrintedMatrix`.
std::string matrixNamedBy(std::string_view word);

} // namespace sixspaces
