#include "core/text/expression.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <muParser.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <regex>
#include <string>

#include "core/math/transforms.h"
#include "core/scene/limits.h"
#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

constexpr std::size_t longestExpression = 200;
constexpr std::size_t longestList = 16 * longestExpression;

void checkLength(std::string_view expression) {
    if (expression.size() > longestExpression)
        throw InputError(fmt::format("an expression may have at most {} characters", longestExpression));
}

/// The signs that slides and this program's own labels use, as a parser knows them.
std::string inPlainSigns(std::string_view typed) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> signs{
        {{"−", "-"}, {"–", "-"}, {"×", "*"}, {"·", "*"}, {"÷", "/"}, {"π", "pi"}, {"°", ""}, {"\u00a0", " "}}};
    std::string text(typed);
    for (const auto& [sign, plain] : signs) text = replaced(std::move(text), sign, plain);
    return std::string(trimmed(text));
}

std::string withDecimalPoint(std::string text) {
    if (text.find(',') == std::string::npos) return text;
    static const std::regex thousandsOrDecimal(R"([-+]?[1-9]\d{0,2},\d{3})");
    static const std::regex decimal(R"([-+]?\d+,\d+([eE][-+]?\d+)?)");
    if (std::regex_match(text, thousandsOrDecimal)) {
        throw InputError(fmt::format(
            "the comma in {} could mark thousands or decimals; leave it out or use a point", inQuotes(text)));
    }
    if (std::regex_match(text, decimal)) std::ranges::replace(text, ',', '.');
    return text;
}

void defineNames(mu::Parser& parser) {
    parser.ClearConst();
    parser.ClearFun();
    parser.DefineConst("pi", std::numbers::pi);
    parser.DefineFun(
        "sqrt", +[](double x) { return std::sqrt(x); });
    parser.DefineFun(
        "abs", +[](double x) { return std::abs(x); });
    parser.DefineFun(
        "round", +[](double x) { return std::round(x); });
    parser.DefineFun("sin", sinDegrees);
    parser.DefineFun("cos", cosDegrees);
    parser.DefineFun("tan", tanDegrees);
    parser.DefineFun(
        "asin", +[](double x) { return degreesFromRadians(std::asin(x)); });
    parser.DefineFun(
        "acos", +[](double x) { return degreesFromRadians(std::acos(x)); });
    parser.DefineFun(
        "atan", +[](double x) { return degreesFromRadians(std::atan(x)); });
}

double evaluateExpression(const std::string& text) {
    static const std::regex radiansInTrigonometry(R"(\b(sin|cos|tan)\s*\([^)]*\bpi\b)");
    if (std::regex_search(text, radiansInTrigonometry)) {
        throw InputError(fmt::format("angles are degrees here, so write 180 for pi in {}", inQuotes(text)));
    }
    try {
        mu::Parser parser;
        defineNames(parser);
        parser.SetExpr(text);
        const double value = parser.Eval();
        if (parser.GetNumResults() != 1) throw InputError(fmt::format("{} is not one number", inQuotes(text)));
        return value;
    } catch (const mu::ParserError&) {
        throw InputError(fmt::format("{} is not a number or an expression such as 4/3 or sqrt(2)", inQuotes(text)));
    }
}

/// Splits at any of `separators` outside parentheses.
std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] == '(') ++depth;
        if (text[index] == ')') --depth;
        if (depth == 0 && separators.find(text[index]) != std::string_view::npos) {
            pieces.push_back(trimmed(text.substr(start, index - start)));
            start = index + 1;
        }
    }
    pieces.push_back(trimmed(text.substr(start)));
    return pieces;
}

std::string_view withoutOuterParentheses(std::string_view text) {
    if (!text.starts_with('(') || !text.ends_with(')')) return text;
    const std::string_view inner = text.substr(1, text.size() - 2);
    return inner.find(')') < inner.find('(') ? text : inner; // "(1+2), (3+4)" is not one pair
}

} // namespace

double evaluateWithNames(std::string_view text, const std::function<double(const std::string&)>& lookUp) {
    checkLength(text);
    static const std::regex chained(R"([<>]=?[^&|?:()<>]*[<>])");
    if (std::regex_search(text.begin(), text.end(), chained))
        throw InputError(inQuotes(text) + " compares twice; write 1 < x && x < 2, not 1 < x < 2");
    try {
        mu::Parser parser;
        defineNames(parser);
        parser.DefineNameChars((parser.ValidNameChars() + std::string(".[]")).c_str());
        parser.SetExpr(inPlainSigns(text));
        const mu::varmap_type names = parser.GetUsedVar();
        bool lacksValue = false; // NaN != 1 would otherwise count as true
        for (const auto& name : names) {
            const double value = lookUp(name.first);
            lacksValue = lacksValue || std::isnan(value);
            parser.DefineConst(name.first, value);
        }
        const double value = parser.Eval();
        if (parser.GetNumResults() != 1) throw InputError(inQuotes(text) + " is not one number");
        return lacksValue ? std::numeric_limits<double>::quiet_NaN() : value;
    } catch (const mu::ParserError&) {
        throw InputError(inQuotes(text) + " is not an expression such as clip.w < 0 && visible == 0");
    }
}

double parseNumber(std::string_view text) {
    checkLength(text);
    const std::string plain = withDecimalPoint(inPlainSigns(text));
    if (plain.empty()) throw InputError("a number is missing");

    double value = 0;
    const char* end = plain.data() + plain.size();
    const auto read = fast_float::from_chars(plain.data(), end, value);
    if (read.ec != std::errc() || read.ptr != end) value = evaluateExpression(plain);
    if (!std::isfinite(value)) throw InputError(fmt::format("{} is not a finite number", inQuotes(text)));
    return value;
}

std::vector<double> parseNumbers(std::string_view text) {
    if (text.size() > longestList) throw InputError("this is too long for a vector or a matrix");
    std::string plain = inPlainSigns(text);
    std::erase_if(plain, [](char sign) { return sign == '[' || sign == ']'; });
    const std::string_view list = withoutOuterParentheses(trimmed(plain));

    std::vector<std::string_view> rows = split(list, ";\n");
    std::erase(rows, std::string_view());
    const auto isRow = [](std::string_view row) { return split(row, " \t,").size() >= 4; };
    if (rows.size() == 4 && std::ranges::all_of(rows, isRow)) {
        std::vector<double> numbers;
        for (const std::string_view row : rows)
            std::ranges::copy(parseNumbers(row.substr(0, row.find_last_not_of(',') + 1)),
                              std::back_inserter(numbers));
        return numbers;
    }

    std::vector<std::string_view> words = split(list, " \t\r\n");
    std::erase(words, std::string_view());
    const bool spacesSeparate = words.size() >= 3 && std::ranges::none_of(words, [](std::string_view word) {
                                    return word.starts_with(',') || word.ends_with(',') ||
                                           std::ranges::count(word, ',') > 1 ||
                                           word.find_first_not_of("+-*/^") == std::string_view::npos;
                                });

    std::vector<std::string_view> pieces = split(list, ";");
    if (pieces.size() == 1) pieces = spacesSeparate ? words : split(list, ",");
    std::vector<double> numbers;
    numbers.reserve(pieces.size());
    for (const std::string_view piece : pieces) numbers.push_back(parseNumber(piece));
    return numbers;
}

std::vector<double> parseNumbers(std::string_view text, std::size_t count) {
    std::vector<double> numbers = parseNumbers(text);
    if (numbers.size() != count)
        throw InputError(fmt::format("expected {} numbers, but {} has {}", count, inQuotes(text), numbers.size()));
    for (const double number : numbers) checkMagnitude(number);
    return numbers;
}

void checkMagnitude(double number) {
    if (!(std::abs(number) <= limits::magnitude))
        throw InputError(fmt::format("a number must lie within ±{}", limits::magnitude));
}

} // namespace sixspaces
