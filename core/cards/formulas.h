// Each step's matrix in symbols, in the scene's convention.
#pragma once

#include "core/cards/equation.h"
#include "core/diagram/snapshot.h"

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

/// With `rows`, written for row vectors.
Formula formulaOf(const Snapshot& snapshot, Space space, bool rows);

/// How lookAt gets f, s and u, in that order.
std::vector<std::string> formulaOfBasis(const Convention& convention);

/// "x ≥ −w": what a point must satisfy, read off the plane's coefficients.
std::string conditionOf(const ClipVolume& volume, Plane plane);

/// The cells of Mper.
std::vector<std::string> planeSymbols();

} // namespace sixspaces
