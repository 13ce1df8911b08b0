#include "core/check/call_syntax.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <regex>

#include "core/text/expression.h"
#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

constexpr std::size_t longestArgument = 300;

int depthChange(char sign) {
    return sign == '(' || sign == '{' ? 1 : sign == ')' || sign == '}' ? -1 : 0;
}

} // namespace

void cannotFollow(std::string_view text) {
    throw InputError(inQuotes(text) + " cannot be followed; print the matrix, and paste its numbers");
}

std::vector<std::string_view> statementsIn(std::string_view code) {
    std::vector<std::string_view> statements;
    std::size_t start = 0;
    int depth = 0;
    char before = ';'; // the last sign that was not a space
    for (std::size_t index = 0; index <= code.size(); ++index) {
        const char sign = index < code.size() ? code[index] : ';';
        const bool isBlock = depth == 0 && (sign == '}' || (sign == '{' && (before == ')' || before == ';')));
        const bool endsLine =
            depth == 0 && sign == '\n' && before == ')' && !trimmed(code.substr(index, 200)).starts_with('*');
        if (sign == ';' || isBlock || endsLine) {
            if (const auto statement = trimmed(code.substr(start, index - start)); !statement.empty())
                statements.push_back(statement);
            start = index + 1;
            depth = 0;
            before = ';';
        } else if (!trimmed(code.substr(index, 1)).empty()) {
            depth += depthChange(sign);
            before = sign;
        }
    }
    return statements;
}

std::vector<std::string_view> splitOutsideBrackets(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        depth += depthChange(text[index]);
        if (text[index] != separator || depth > 0) continue;
        pieces.push_back(trimmed(text.substr(start, index - start)));
        start = index + 1;
    }
    pieces.push_back(trimmed(text.substr(start)));
    return pieces;
}

CallText asCall(std::string_view text) {
    const std::size_t open = text.find_first_of("({");
    if (open == std::string_view::npos) return {text};
    std::size_t end = open + 1;
    for (int depth = 1; depth > 0; depth += depthChange(text[end++])) {
        if (end == text.size()) throw InputError(inQuotes(text) + " lacks a closing bracket");
    }
    if (end < text.size()) cannotFollow(text);
    const std::string_view inner = trimmed(text.substr(open + 1, end - open - 2));
    return {trimmed(text.substr(0, open)),
            inner.empty() ? std::vector<std::string_view>() : splitOutsideBrackets(inner, ','), true};
}

std::string_view lastWordOf(std::string_view text) {
    text = trimmed(text);
    std::size_t start = text.size();
    while (start > 0 && isOfWord(text[start - 1])) --start;
    return text.substr(start);
}

std::string CallArguments::withValues(std::string_view text) const {
    std::string result;
    while (!text.empty()) {
        const auto length = std::max<std::size_t>(1, std::ranges::find_if_not(text, isOfWord) - text.begin());
        const auto value = result.ends_with('.') ? known_.end() : known_.find(text.substr(0, length));
        result += value != known_.end() ? value->second : text.substr(0, length);
        text.remove_prefix(length);
        if (result.size() > longestArgument)
            throw InputError(fmt::format("an argument may have at most {} characters", longestArgument));
    }
    return result;
}

std::string CallArguments::withWholeArithmetic(std::string text) {
    static const std::regex bracketed(R"((^|[^\w ]) *\( *(\d{1,9}) *\))");
    static const std::regex product(R"((^|\(|(?:^|[^eE])[+-]) *(\d{1,9}) *([*/]) *([1-9]\d{0,8})(?![\w.]))");
    static const std::regex sum(R"((\() *(\d{1,9}) *([+-]) *(\d{1,9})(?= *[-+)]))");
    for (std::smatch parts;;) {
        if (std::regex_search(text, bracketed)) {
            text = std::regex_replace(text, bracketed, "$1 $2");
            continue;
        }
        if (!std::regex_search(text, parts, product) && !std::regex_search(text, parts, sum)) return text;
        const long long a = std::stoll(parts[2]);
        const long long b = std::stoll(parts[4]);
        const char sign = parts.str(3).front();
        const long long result = sign == '/' ? a / b : sign == '*' ? a * b : sign == '+' ? a + b : a - b;
        if (sign == '/' && a % b != 0 && remarks.size() < longestArgument)
            remarks += fmt::format(" In C, {}/{} divides whole numbers, and gives {}.", a, b, result);
        text = parts.prefix().str() + parts.str(1) + std::to_string(result) + parts.suffix().str();
    }
}

double CallArguments::numberIn(std::string text) {
    static const std::regex radians(R"((?:(?:glm::)?radians|(?:DirectX::)?XMConvertToRadians) *\()");
    static const std::regex pi(R"(\b(?:M|XM)_PI\b|glm::pi<\w+>\(\)|std::numbers::pi)");
    static const std::regex casts(
        R"(\((?:GL)?(?:float|double)\)|static_cast<\w+>|\b(?:float|double)\b|([\d.])[fF]\b)");
    const std::string typed = text;
    text = withWholeArithmetic(text);
    text = std::regex_replace(std::regex_replace(std::regex_replace(text, radians, "(pi/180)*("), pi, "pi"), casts,
                              "$1");
    try {
        const double number = parseNumber(text);
        checkMagnitude(number);
        return number;
    } catch (const InputError&) {
        throw InputError(inQuotes(typed) + " is not a literal number; put its value in its place");
    }
}

std::vector<double> CallArguments::numbersIn(const std::vector<std::string_view>& arguments) {
    std::vector<double> numbers;
    for (const std::string_view argument : arguments) {
        const std::string text = withValues(argument);
        const std::string_view name = trimmed(std::string_view(text).substr(0, text.find_first_of("({")));
        if (!text.starts_with('{') && !name.ends_with("vec3") && !name.ends_with("XMVectorSet")) {
            numbers.push_back(numberIn(text));
            continue;
        }
        std::vector<std::string_view> parts = asCall(text).arguments;
        if (parts.size() == 1) parts.resize(3, parts.front());
        if (name.ends_with("XMVectorSet") && parts.size() == 4) parts.pop_back();
        for (const std::string_view part : parts) numbers.push_back(numberIn(std::string(part)));
    }
    return numbers;
}

void CallArguments::define(std::string_view name, std::string_view value, bool isWhole) {
    std::vector<double> numbers;
    try {
        numbers = numbersIn({value});
    } catch (const InputError&) {
        return forget(name);
    }
    known_[std::string(name)] = numbers.size() != 1 ? fmt::format("{{{:#}}}", fmt::join(numbers, ","))
                                : isWhole           ? fmt::format("{:.0f}", std::trunc(numbers[0]))
                                                    : fmt::format("({:#})", numbers[0]);
}

double CallArguments::roundingOf(std::string_view argument) {
    static const std::regex decimal(R"(-?\d{1,9}\.(\d{0,8}[1-9]\d{0,8})[fF]?)");
    std::cmatch parts;
    if (!std::regex_match(argument.data(), argument.data() + argument.size(), parts, decimal) ||
        parts.length(1) < 2)
        return 0;
    return std::pow(10.0, -static_cast<double>(parts.length(1))) / 2;
}

} // namespace sixspaces
