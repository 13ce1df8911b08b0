#include "core/cards/equation.h"

#include <algorithm>

#include "core/text/numbers.h"

namespace sixspaces {
namespace {

/// `upper` and `lower` each on their line, lined up by the "=" that starts the lower.
std::vector<Term> onTwoLines(std::vector<Term> upper, Term lower) {
    upper.insert(upper.begin(), signTerm(" "));
    for (Term& term : upper) term.line = TermLine::Upper;
    for (Term term : {signTerm("="), std::move(lower)}) {
        term.line = TermLine::Lower;
        upper.push_back(std::move(term));
    }
    return upper;
}

} // namespace

bool Term::isLit(const LitCells& lit, std::size_t cell) const {
    return matrix && lit[static_cast<std::size_t>(*matrix)][transposed ? cell % 4 * 4 + cell / 4 : cell];
}

Equation withoutWorking(Equation equation) {
    std::vector<Term>& terms = equation.terms;
    if (terms.size() > 2 && terms.back().style == TermStyle::Sum) terms.resize(terms.size() - 2); // and its spacer
    return equation;
}

void writeFractions(Equation& equation) {
    for (Term& term : equation.terms) {
        for (Cell& cell : term.cells) {
            const auto fraction =
                cell.value && term.style != TermStyle::Sum ? exactFraction(*cell.value) : std::nullopt;
            if (fraction) cell.text = fractionText(*fraction);
        }
    }
}

Cell numberCell(double value) {
    return {.text = cellText(value), .ink = value == 0 ? std::optional(Ink::Faint) : std::nullopt, .value = value};
}

Term signTerm(std::string sign) {
    return {.cells = {{.text = std::move(sign)}}, .ink = Ink::Muted};
}

Term gridTerm(const Eigen::Ref<const Eigen::MatrixXd>& numbers, std::string caption, Ink ink) {
    Term term{.columns = static_cast<std::size_t>(numbers.cols()),
              .brackets = true,
              .ink = ink,
              .caption = std::move(caption)};
    for (Eigen::Index row = 0; row < numbers.rows(); ++row) {
        for (Eigen::Index column = 0; column < numbers.cols(); ++column)
            term.cells.push_back(numberCell(numbers(row, column)));
    }
    return term;
}

Term pointTerm(const std::optional<Vec4>& point, Space space, Ink ink) {
    Term term = gridTerm(point.value_or(Vec4::Zero()),
                         std::string(space == Space::Ndc ? titleOf(space) : keyOf(space)), ink);
    term.space = space;
    if (!point) std::ranges::fill(term.cells, Cell{.text = "—", .ink = Ink::Faint});
    return term;
}

Term symbolTerm(const std::vector<std::string>& entries, std::size_t columns, std::string caption) {
    Term term{.columns = columns, .brackets = true, .style = TermStyle::Symbols, .caption = std::move(caption)};
    for (const std::string& entry : entries) {
        const std::size_t bar = entry.find('|');
        term.cells.push_back({.text = entry.substr(0, bar),
                              .denominator = bar == std::string::npos ? "" : entry.substr(bar + 1),
                              .ink = entry == "0" ? std::optional(Ink::Faint) : std::nullopt});
    }
    return term;
}

Term tableTerm(const std::vector<std::vector<std::string>>& rows) {
    Term term{.columns = rows.front().size(), .style = TermStyle::Table};
    for (const std::vector<std::string>& row : rows) {
        for (const std::string& text : row) {
            term.cells.push_back(
                {.text = text, .ink = &row == &rows.front() ? std::optional(Ink::Muted) : std::nullopt});
        }
    }
    return term;
}

Term transposed(Term term) {
    const std::vector<Cell> before = term.cells;
    const std::size_t rows = term.rows();
    for (std::size_t index = 0; index < before.size(); ++index)
        term.cells[index % term.columns * rows + index / term.columns] = before[index];
    term.columns = rows;
    term.transposed = !term.transposed;
    return term;
}

std::vector<Term> productTerms(Term matrix, Term before, Term after, bool rows) {
    if (!rows) return {std::move(matrix), signTerm("·"), std::move(before), signTerm("="), std::move(after)};
    std::vector<Term> terms =
        onTwoLines({transposed(std::move(before)), signTerm("·")}, transposed(std::move(after)));
    terms.push_back(transposed(std::move(matrix)));
    return terms;
}

std::vector<Term> scalingTerms(Term before, const char* sign, double w, Term after, bool rows,
                               const char* caption) {
    const Term factor{.cells = {numberCell(w)}, .ink = Ink::W, .caption = caption, .space = Space::Clip};
    if (!rows) return {std::move(before), signTerm(sign), factor, signTerm("="), std::move(after)};
    return onTwoLines({transposed(std::move(before)), signTerm(sign), factor}, transposed(std::move(after)));
}

std::vector<Term> factorTerms(std::vector<Term> factors, bool rows) {
    if (!rows) std::ranges::reverse(factors);
    std::vector<Term> terms;
    for (Term& factor : factors) {
        if (!terms.empty()) terms.push_back(signTerm("·"));
        terms.push_back(rows ? transposed(std::move(factor)) : std::move(factor));
    }
    return terms;
}

} // namespace sixspaces
