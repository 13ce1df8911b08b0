// The arithmetic beside a picture, as text ready to be laid out.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "core/diagram/diagram.h"
#include "core/math/spaces.h"

namespace sixspaces {

/// The matrices on show whose cells can light up.
enum class MatrixId { Model, View, Projection, Viewport, ModelView, Mvp, Perspective, Parallel };

/// For each MatrixId, a bit for each cell, row by row as for column vectors.
using LitCells = std::array<std::bitset<16>, 8>;

struct Cell {
    std::string text;            ///< In a term of symbols, "_" makes the next letter a subscript.
    std::string denominator;     ///< Makes the cell a stacked fraction.
    std::optional<Ink> ink;      ///< In place of the term's.
    std::optional<double> value; ///< In full, behind the rounded text.
    bool marked = false;         ///< Boxed, as a difference is.
    bool hidden = false;         ///< Covered, for the class to predict.

    bool operator==(const Cell&) const = default;
};

enum class TermStyle {
    Numbers, ///< Right-aligned.
    Symbols, ///< Centred, in the text font.
    Sum,     ///< Left-aligned, but for the last column.
    Table,   ///< Right-aligned, with wider gaps.
};

/// Row vectors are too wide to stand in one line with a matrix, so they go on two lines to its left.
enum class TermLine { Both, Upper, Lower };

/// A grid of cells: a matrix, a vector, a table, or a lone sign such as "=".
struct Term {
    std::size_t columns = 1;
    std::vector<Cell> cells; ///< Row by row.
    bool brackets = false;
    TermStyle style = TermStyle::Numbers;
    Ink ink = Ink::Text;
    std::string caption;
    std::optional<MatrixId> matrix;
    std::optional<Space> space; ///< If it is p there, or p's w alone.
    bool transposed = false;
    TermLine line = TermLine::Both;

    std::size_t rows() const { return cells.size() / columns; }
    bool isLit(const LitCells& lit, std::size_t cell) const;
    bool operator==(const Term&) const = default;
};

/// A few words to the right of the terms.
struct Remark {
    std::string heading;
    std::string body;
    Ink ink = Ink::Text;
    bool bodyIsHint = false; ///< It tells of the mouse, so a figure leaves it out.

    bool operator==(const Remark&) const = default;
};

struct Equation {
    std::vector<Term> terms;
    std::optional<Remark> remark;

    bool operator==(const Equation&) const = default;
};

/// Without the product spelled out line by line.
Equation withoutWorking(Equation equation);

/// Each number that is exactly a simple fraction is written as one.
void writeFractions(Equation& equation);

/// Dimmed if it is zero.
Cell numberCell(double value);
Term signTerm(std::string sign);
Term gridTerm(const Eigen::Ref<const Eigen::MatrixXd>& numbers, std::string caption, Ink ink = Ink::Text);

/// Captioned with its space. Dashes where there is no such point.
Term pointTerm(const std::optional<Vec4>& point, Space space, Ink ink);

/// Cells are written "numerator|denominator".
Term symbolTerm(const std::vector<std::string>& entries, std::size_t columns, std::string caption = {});

/// The first row is its heading.
Term tableTerm(const std::vector<std::vector<std::string>>& rows);

Term transposed(Term term);

/// matrix · before = after; or with `rows`, before · matrix = after, all transposed.
std::vector<Term> productTerms(Term matrix, Term before, Term after, bool rows);

/// before ÷ w = after, or with another sign between.
std::vector<Term> scalingTerms(Term before, const char* sign, double w, Term after, bool rows,
                               const char* caption = "w");

/// `factors` with the first acting first, written in the order and shape that the notation needs.
std::vector<Term> factorTerms(std::vector<Term> factors, bool rows);

} // namespace sixspaces
