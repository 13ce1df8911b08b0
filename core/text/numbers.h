// Numbers as text. None of these depends on the locale, and none writes a negative zero.
#pragma once

#include <string>

#include "core/math/linear.h"

namespace sixspaces {

/// The shortest text that reads back as the same double.
std::string exactText(double value);

/// The same, without a string of its own.
void appendExact(std::string& text, double value);

/// At most `digits` significant digits, without trailing zeros: 2.5, 1.33333, 1e-7.
std::string briefText(double value, int digits = 6);

/// For a column of a matrix: two decimals, except that whole numbers have none, and that very small and very
/// large numbers keep their leading digits. Only zero is written "0".
std::string cellText(double value);

/// As `briefText`, with a true minus sign, for labels and sentences.
std::string proseText(double value, int digits = 4);

/// "(1, −2.5, 3)"
std::string proseText(const Vec3& point, int digits = 4);

struct Fraction {
    long long numerator = 0;
    long long denominator = 1;
};

/// Present only if the value is that fraction to within a double's own rounding: 0.333333 is not 1/3.
std::optional<Fraction> exactFraction(double value, long long largestDenominator = 1000);

/// "-7/3", "2"
std::string fractionText(const Fraction& fraction);

/// The nearest of 1, 2 and 5 times a power of ten. `value` must be positive.
double roundFigure(double value);

/// A short decimal if the value is within rounding error of one; otherwise the value itself.
double tidied(double value);

/// The nearest multiple of `step`, as the double that typing it would give: 0.3, not 0.30000000000000004.
double snapped(double value, double step);

} // namespace sixspaces
