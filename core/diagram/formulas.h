// Each step's matrix in symbols, in the scene's convention.
#pragma once

#include "core/diagram/equation.h"

namespace sixspaces {

struct Symbol {
    std::string name;
    double value = 0;

    bool operator==(const Symbol&) const = default;
};

struct Formula {
    std::string explanation;
    Equation equation;
    std::vector<std::string> legend; ///< One line for each group of symbols, with their present values.
    std::vector<Symbol> symbols;     ///< Putting these into the equation gives the step's matrix.

    bool operator==(const Formula&) const = default;
};

Formula formulaOf(const Snapshot& snapshot, Space space);

} // namespace sixspaces
