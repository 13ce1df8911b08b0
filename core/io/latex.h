// Mathematics and prose as LaTeX. Markdown takes the same mathematics between dollar signs.
#pragma once

#include "core/cards/formulas.h"
#include "core/io/matrix_formats.h"

namespace sixspaces {

enum class Markup { Latex, Markdown };

struct Latex {
    std::string source;
    bool exact = true; ///< False if a number in it has been rounded.

    const char* sign() const { return exact ? "=" : "\\approx"; }
};

/// A decimal has five digits.
Latex latexNumber(double value, NumberStyle style);
Latex latexMatrix(const Eigen::Ref<const Eigen::MatrixXd>& numbers, NumberStyle style);

/// "M", or "M_{\mathrm{viewport}}".
std::string latexName(const NamedMatrix& named);

/// The equation, and under it the values of its symbols.
std::vector<std::string> latexFormula(const Formula& formula);

/// "p_world = M p_model = [M][p] = [p]", or the divide, in the convention's notation. Absent where w = 0.
std::optional<std::string> latexStep(const Pipeline& pipeline, const Trace& trace, Space to, bool rows,
                                     NumberStyle style);

/// On lines of its own.
std::string displayed(const std::string& mathematics, Markup markup);

/// The program's own sentences, which may have signs such as − and °, as running text.
std::string prose(const std::string& text, Markup markup);

} // namespace sixspaces
