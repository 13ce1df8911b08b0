// Numbers as people type them. All of these throw InputError.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace sixspaces {

/// A number or an expression, such as 1.5, 4/3, sqrt(2) or atan(0.5). Angles are degrees. Always finite.
double parseNumber(std::string_view text);

/// An expression or a condition, such as "clip.w < 0 && visible", whose names `lookUp` knows. It may be NaN.
double evaluateWithNames(std::string_view text, const std::function<double(const std::string&)>& lookUp);

/// Numbers between commas, semicolons or spaces, in brackets or not: "3,0,4", "(1, 2, sqrt(2))", "1 2 3".
/// Commas are decimal marks where semicolons or spaces do the separating: "1,5; 2; 0" and "1,5 2 0".
/// Four rows, between semicolons or on lines of their own, are read one after another.
std::vector<double> parseNumbers(std::string_view text);

/// Exactly `count` of them, each within the limit on magnitude.
std::vector<double> parseNumbers(std::string_view text, std::size_t count);

void checkMagnitude(double number);

} // namespace sixspaces
