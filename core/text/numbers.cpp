#include "core/text/numbers.h"

#include <fast_float/fast_float.h>
#include <fmt/compile.h>
#include <fmt/format.h>

#include <cmath>

namespace sixspaces {
namespace {

double withoutNegativeZero(double value) {
    return value == 0 ? 0 : value;
}

/// 1e+07 becomes 1e7, and 1e-05 becomes 1e-5.
std::string withShortExponent(std::string text) {
    const std::size_t e = text.find('e');
    if (e == std::string::npos) return text;
    if (text[e + 2] == '0') text.erase(e + 2, 1);
    if (text[e + 1] == '+') text.erase(e + 1, 1);
    return text;
}

} // namespace

std::string exactText(double value) {
    return fmt::format("{}", withoutNegativeZero(value));
}

void appendExact(std::string& text, double value) {
    std::array<char, 32> digits;
    text.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), withoutNegativeZero(value)));
}

std::string briefText(double value, int digits) {
    return withShortExponent(fmt::format("{:.{}g}", withoutNegativeZero(value), digits));
}

std::string cellText(double value) {
    const double size = std::abs(value);
    if (size == 0) return "0";
    if (size < 0.001) return withShortExponent(fmt::format("{:.1e}", value));
    if (size >= 1e6) return withShortExponent(fmt::format("{:.2e}", value));
    if (size >= 1e4 || std::abs(value - std::round(value)) < 1e-9) return fmt::format("{:.0f}", value);
    if (size < 0.01) return fmt::format("{:.2g}", value);
    return fmt::format("{:.{}f}", value, size < 1000 ? 2 : 1);
}

std::string proseText(double value, int digits) {
    if (std::isinf(value)) return value > 0 ? "∞" : "−∞";
    const double size = std::abs(value);
    const bool longWholePart = size >= std::pow(10.0, digits) && size < 1e9;
    return (value < 0 ? "−" : "") + (longWholePart ? fmt::format("{:.0f}", size) : briefText(size, digits));
}

std::string proseText(const Vec3& point, int digits) {
    return fmt::format("({}, {}, {})", proseText(point.x(), digits), proseText(point.y(), digits),
                       proseText(point.z(), digits));
}

std::optional<Fraction> exactFraction(double value, long long largestDenominator) {
    if (!(std::abs(value) < 1e9)) return std::nullopt;
    // A larger number lies near some fraction more easily by chance, so the tolerance grows only to its last
    // digits.
    const double size = std::abs(value);
    const double tolerance = std::max(std::min(2e-14 * size, 2e-13), 4e-16 * size);
    for (long long denominator = 1; denominator <= largestDenominator; ++denominator) {
        const double numerator = std::round(value * static_cast<double>(denominator));
        if (std::abs(numerator / static_cast<double>(denominator) - value) <= tolerance)
            return Fraction{static_cast<long long>(numerator), denominator};
        if (std::abs(numerator) > 1e6) break; // no longer simple
    }
    return std::nullopt;
}

std::string fractionText(const Fraction& fraction) {
    if (fraction.denominator == 1) return std::to_string(fraction.numerator);
    return fmt::format("{}/{}", fraction.numerator, fraction.denominator);
}

double roundFigure(double value) {
    const double power = std::pow(10.0, std::floor(std::log10(value)));
    for (const double figure : {1.0, 2.0, 5.0}) {
        if (value < 1.5 * figure * power) return figure * power;
    }
    return 10 * power;
}

double snapped(double value, double step) {
    const std::string text = fmt::format("{:.15g}", std::round(value / step) * step);
    double result = value;
    fast_float::from_chars(text.data(), text.data() + text.size(), result);
    return withoutNegativeZero(result);
}

double tidied(double value) {
    const double rounded = snapped(value, 1e-6);
    return std::abs(rounded - value) < 1e-12 ? rounded : value;
}

} // namespace sixspaces
