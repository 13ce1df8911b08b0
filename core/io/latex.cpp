#include "core/io/latex.h"

#include <fmt/format.h>

#include <regex>

#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

/// Cells row by row, aligned in the source too. Fractions need a little more room between rows.
std::string bracketed(const std::vector<std::string>& cells, std::size_t columns) {
    std::vector<std::size_t> widths(columns);
    bool hasFractions = false;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        widths[index % columns] = std::max(widths[index % columns], cells[index].size());
        hasFractions = hasFractions || cells[index].find("frac") != std::string::npos;
    }
    std::string text = "\\begin{bmatrix}\n  ";
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (index > 0) text += index % columns != 0 ? " & " : hasFractions ? " \\\\[3pt]\n  " : " \\\\\n  ";
        text += fmt::format("{:>{}}", cells[index], widths[index % columns]);
    }
    return text + "\n\\end{bmatrix}";
}

/// From the cards' notation, in which "_" makes the next letter a subscript.
std::string latexSymbols(std::string text) {
    static const std::regex twoSubscripts(R"(_(\w)_(\w))");
    static const std::regex word(R"([A-Za-z]{3,})");
    text = std::regex_replace(std::regex_replace(text, twoSubscripts, "_{$1$2}"), word, "\\mathrm{$&}");
    constexpr std::array<std::pair<const char*, const char*>, 12> signs{{{"\\mathrm{sin}", "\\sin"},
                                                                         {"\\mathrm{cos}", "\\cos"},
                                                                         {"\\mathrm{tan}", "\\tan"},
                                                                         {"−", "-"},
                                                                         {"·", "\\cdot "},
                                                                         {"θ", "\\theta "},
                                                                         {"φ", "\\varphi "},
                                                                         {"ψ", "\\psi "},
                                                                         {"α", "\\alpha "},
                                                                         {"′", "'"},
                                                                         {"₀", "_0"},
                                                                         {"÷", "\\div "}}};
    for (const auto& [sign, command] : signs) text = replaced(std::move(text), sign, command);
    return text;
}

std::string pointName(Space space) {
    return fmt::format("p_{{\\mathrm{{{}}}}}", space == Space::Ndc ? titleOf(space) : keyOf(space));
}

} // namespace

Latex latexNumber(double value, NumberStyle style) {
    if (const auto fraction = style == NumberStyle::Fractions ? exactFraction(value) : std::nullopt) {
        if (fraction->denominator == 1) return {fractionText(*fraction)};
        return {fmt::format("{}\\frac{{{}}}{{{}}}", value < 0 ? "-" : "", std::abs(fraction->numerator),
                            fraction->denominator)};
    }
    if (std::isinf(value)) return {value < 0 ? "-\\infty" : "\\infty"};
    const bool isLong = std::abs(value) >= 1e5 && std::abs(value) < 1e12;
    const std::string text = isLong ? fmt::format("{:.0f}", value) : briefText(value, 5);
    const std::size_t e = text.find('e');
    return {
        e == std::string::npos ? text : fmt::format("{} \\times 10^{{{}}}", text.substr(0, e), text.substr(e + 1)),
        text == briefText(value, 14)};
}

Latex latexMatrix(const Eigen::Ref<const Eigen::MatrixXd>& numbers, NumberStyle style) {
    std::vector<std::string> cells;
    bool exact = true;
    for (Eigen::Index row = 0; row < numbers.rows(); ++row) {
        for (Eigen::Index column = 0; column < numbers.cols(); ++column) {
            const Latex cell = latexNumber(numbers(row, column), style);
            cells.push_back(cell.source);
            exact = exact && cell.exact;
        }
    }
    return {bracketed(cells, static_cast<std::size_t>(numbers.cols())), exact};
}

std::string latexName(const NamedMatrix& named) {
    return named.symbol.size() > 3 ? fmt::format("M_{{\\mathrm{{{}}}}}", named.key) : std::string(named.symbol);
}

std::vector<std::string> latexFormula(const Formula& formula) {
    std::string equation;
    for (const Term& term : formula.equation.terms) {
        std::vector<std::string> cells;
        cells.reserve(term.cells.size());
        for (const Cell& cell : term.cells) {
            cells.push_back(cell.denominator.empty() ? latexSymbols(cell.text)
                                                     : fmt::format("\\frac{{{}}}{{{}}}", latexSymbols(cell.text),
                                                                   latexSymbols(cell.denominator)));
        }
        equation +=
            (equation.empty() ? "" : " ") + (term.brackets ? bracketed(cells, term.columns) : cells.front());
    }
    std::string values;
    for (std::size_t index = 0; index < formula.symbols.size(); ++index) {
        const auto& [name, value] = formula.symbols[index];
        const Latex number = latexNumber(value, NumberStyle::Decimals);
        const bool isAngle = name == "θ" || name == "φ" || name == "ψ" || name == "α";
        values += fmt::format("{}{} {} {}{}",
                              index == 0       ? ""
                              : index % 4 == 0 ? ", \\\\\n"
                                               : ",\\quad ",
                              latexSymbols(name), number.sign(), number.source, isAngle ? "^\\circ" : "");
    }
    return {equation, "\\begin{gathered}\n" + values + "\n\\end{gathered}"};
}

std::optional<std::string> latexStep(const Pipeline& pipeline, const Trace& trace, Space to, bool rows,
                                     NumberStyle style) {
    const Space from = allSpaces[indexOf(to) - 1];
    if (!trace.in(to)) return std::nullopt;
    const auto written = [&](const Eigen::MatrixXd& numbers) {
        return latexMatrix(rows ? numbers.transpose() : numbers, style);
    };
    const auto inOrder = [rows](const std::string& matrix, const std::string& point) {
        return rows ? point + "\n" + matrix : matrix + "\n" + point;
    };
    const Latex before = written(*trace.in(from));
    Latex after = written(*trace.in(to));
    std::string names;
    Latex working;
    if (const Step& step = *pipeline.stage(to).step; step.matrix) {
        const Latex matrix = written(*step.matrix);
        names = replaced(inOrder(latexName({step.symbol, step.symbol}), pointName(from)), "\n", " \\, ");
        working = {inOrder(matrix.source, before.source), matrix.exact && before.exact};
    } else {
        const Latex w = latexNumber(trace.clip.xyzw.w(), style);
        names = pointName(from) + " \\div w";
        working = {
            fmt::format(fmt::runtime(trace.clip.xyzw.w() < 0 ? R"({} \div \left({}\right))" : R"({} \div {})"),
                        before.source, w.source),
            before.exact};
    }
    after.exact = after.exact && working.exact;
    if (!rows)
        return fmt::format("{} = {} {} {} {} {}", pointName(to), names, working.sign(), working.source,
                           after.sign(), after.source);
    return fmt::format("\\begin{{aligned}}\n{} &= {} \\\\\n&{} {} \\\\\n&{} {}\n\\end{{aligned}}", pointName(to),
                       names, working.sign(), working.source, after.sign(),
                       after.source); // row vectors are too wide for one line
}

std::string displayed(const std::string& mathematics, Markup markup) {
    return markup == Markup::Latex ? "\\[\n" + mathematics + "\n\\]\n" : "\n$$\n" + mathematics + "\n$$\n\n";
}

std::string prose(const std::string& text, Markup markup) {
    if (markup == Markup::Markdown) return text;
    constexpr std::array<std::pair<const char*, const char*>, 9> signs{{{"−", "$-$"},
                                                                        {"°", "$^\\circ$"},
                                                                        {"×", "$\\times$"},
                                                                        {"·", "$\\cdot$"},
                                                                        {"…", "\\dots{}"},
                                                                        {"≤", "$\\le$"},
                                                                        {"≥", "$\\ge$"},
                                                                        {"÷", "$\\div$"},
                                                                        {"\u00a0", "~"}}};
    static const std::regex withinPoint(R"((\d), (?=\d|−))");
    std::string escaped = std::regex_replace(text, withinPoint, "$1,~");
    for (const auto& [sign, command] : signs) escaped = replaced(std::move(escaped), sign, command);
    return replaced(std::move(escaped), "$$", ""); // two signs side by side
}

} // namespace sixspaces
