// The arithmetic beside a picture, as text ready to be laid out.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "core/diagram/diagram.h"
#include "core/diagram/snapshot.h"

namespace sixspaces {

/// The matrices on show whose cells can light up.
enum class MatrixId { Model, View, Projection, Viewport, Perspective, Parallel };

/// For each MatrixId, a bit for each cell, row by row.
using LitCells = std::array<std::bitset<16>, 6>;

struct Cell {
    std::string text;        ///< In a term of symbols, "_" makes the next letter a subscript.
    std::string denominator; ///< Makes the cell a stacked fraction.
    bool dim = false;
    std::optional<double> value; ///< In full, behind the rounded text.

    bool operator==(const Cell&) const = default;
};

/// A grid of cells: a matrix, a vector, or a lone sign such as "=".
struct Term {
    std::size_t columns = 1;
    std::vector<Cell> cells; ///< Row by row.
    bool brackets = false;
    bool symbols = false;
    bool isSum = false; ///< Its columns line up on the left, but for the last.
    Ink ink = Ink::Text;
    std::string caption;
    std::optional<MatrixId> matrix;

    std::size_t rows() const { return cells.size() / columns; }
    bool operator==(const Term&) const = default;
};

/// A few words to the right of the terms.
struct Remark {
    std::string heading;
    std::string body;
    Ink ink = Ink::Text;

    bool operator==(const Remark&) const = default;
};

struct Equation {
    std::vector<Term> terms;
    std::optional<Remark> remark;

    bool operator==(const Equation&) const = default;
};

Term signTerm(std::string sign);

/// matrix · previous point = this point
Equation equationOf(const Snapshot& snapshot, Space space);

/// The same product spelled out, one row for each coordinate. Absent for model space.
std::optional<Term> rowArithmetic(const Snapshot& snapshot, Space space);

/// Whether p is visible, and if not, which planes reject it.
Remark verdictOf(const Trace& trace);

} // namespace sixspaces
