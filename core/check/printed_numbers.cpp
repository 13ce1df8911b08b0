#include "core/check/printed_numbers.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <regex>
#include <utility>

#include "core/scene/limits.h"
#include "core/text/expression.h"
#include "core/text/input_error.h"
#include "core/text/words.h"

// Every repeat in these patterns is bounded, since std::regex recurses once for each character that it matches.

namespace sixspaces {
namespace {

/// As a spreadsheet in much of Europe copies them: four cells to a line, with no points.
bool hasDecimalCommas(const std::string& text) {
    static const std::regex row(
        R"((?:^|\n) {0,20}(?:[-+]?\d{1,30}(?:,\d{1,30})?(?:[eE][-+]?\d{1,3})?(?:[\t; ]{1,20}|(?=\n)|$)){4}(?=\n|$))");
    return std::distance(std::sregex_iterator(text.begin(), text.end(), row), std::sregex_iterator()) >= 4;
}

std::string withoutClutter(std::string text) {
    for (const char* minus : {"−", "–", "‐", "‑"}) text = replaced(std::move(text), minus, "-");
    text = replaced(replaced(replaced(std::move(text), "\r\n", "\n"), "\r", "\n"), "\u00a0", " ");
    if (text.find(',') != std::string::npos && hasDecimalCommas(text)) std::ranges::replace(text, ',', '.');

    // Each rule is only tried where its cue appears.
    struct Rule {
        const char* cue;
        std::regex pattern;
        const char* replacement;
    };
    static const std::vector<Rule> rules{
        {"column0", std::regex(R"(\n([a-z]{3,10}),[0-3],)"), "\n$1 "}, // our own CSV
        {"column0", std::regex(R"(,)"), " "},
        {"depth", std::regex(R"(depth -?[01](?:…| to |\.\.)1)"), ""}, // our own headings
        {"\\", std::regex(R"(\\\\(?:\[\w{1,8}\])?)"), ";"},           // LaTeX
        {"\\", std::regex(R"(\\sqrt\{([\d.]{1,30})\})"), "sqrt($1)"},
        {"\\", std::regex(R"(\\[dt]?frac\{([^{}]{1,40})\}\{([^{}]{1,40})\})"), "$1/$2"},
        {"\\", std::regex(R"( {0,3}\\(?:times|cdot) {0,3}10\^\{?([-+]?\d{1,3})\}?)"), "e$1"},
        {"\\", std::regex(R"(\\(?:begin|end)\{\w{1,12}\}(?:\{[lcr|]{1,9}\})?)"), ""},
        {"0x", std::regex(R"(\b0x[\da-fA-F]{1,20})"), ""}, // debuggers
        {"$", std::regex(R"(\$\d{1,9})"), ""},
        {"=", std::regex(R"(\b(?:[rgbastpq]) ?= ?[-+.\d][-+.\deE]{0,40})"), ""}, // GLM's other names for x, y, z, w
        {"[", std::regex(R"(\[[0-3]\]\[0\](?= {0,3}[=:\t]))"), ";"},
        {"[", std::regex(R"(\[\d{1,2}\])"), ""},
        {"(", std::regex(R"(\([0-4], ?[0-4]\)|(Array|Buffer) ?\(\d{1,3}\))"), "$1"},
        {"<", std::regex(R"(<[\w :]{1,20}(?:,[\w :()]{1,30}){1,5}>)"), ""},
        {":", std::regex(R"re((?:length|Length|Offset|PER_ELEMENT): ?\d{1,3}|(^|[\s,{"])\d{1,2}"?:)re"),
         "$1"}, // a browser's console
        {"4", std::regex(R"(\b4 ?(?:x|×) ?4\b|Columns? \d through \d)"), ""},
    };
    for (const Rule& rule : rules) {
        if (text.find(rule.cue) != std::string::npos)
            text = std::regex_replace(text, rule.pattern, rule.replacement);
    }
    return text;
}

class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    std::vector<PrintedMatrix> scan() {
        while (!rest_.empty()) {
            if (const auto number = takeQuotient()) {
                add(*number);
            } else if (isLetter(rest_[0])) {
                takeWord();
            } else {
                breaks_ += rest_[0];
                rest_.remove_prefix(1);
            }
        }
        return std::move(found_);
    }

private:
    void skipSpaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size())); }

    std::optional<PrintedNumber> takeLiteral() {
        if (rest_.starts_with("sqrt(")) {
            const std::size_t length = std::min(rest_.find(')'), rest_.size() - 1) + 1;
            const double root = parseNumber(rest_.substr(0, length));
            rest_.remove_prefix(length);
            return PrintedNumber{.value = root, .isExact = true};
        }
        if (rest_.empty() || !(isDigit(rest_[0]) || (rest_[0] == '.' && rest_.size() > 1 && isDigit(rest_[1]))))
            return std::nullopt;
        PrintedNumber number;
        const char* end = fast_float::from_chars(rest_.data(), rest_.data() + rest_.size(), number.value).ptr;
        const std::string_view text = rest_.substr(0, end - rest_.data());
        rest_.remove_prefix(text.size());
        if (rest_.starts_with('#')) throw InputError(notFinite); // as in 1.#INF
        if (!rest_.empty() && std::string_view("fFdDL").find(rest_[0]) != std::string_view::npos)
            rest_.remove_prefix(1);
        checkMagnitude(number.value);

        const std::string_view mantissa = text.substr(0, text.find_first_of("eE"));
        const std::size_t first = mantissa.find_first_not_of("0.");
        if (first != std::string_view::npos)
            number.digits = static_cast<int>(std::ranges::count_if(mantissa.substr(first), isDigit));
        const std::size_t point = mantissa.find('.');
        number.decimals = point == std::string_view::npos ? 0 : static_cast<int>(mantissa.size() - point - 1);
        if (mantissa.size() < text.size() && number.value != 0)
            number.decimals = number.digits - 1 - static_cast<int>(std::floor(std::log10(number.value) + 1e-12));
        return number;
    }

    std::optional<PrintedNumber> takeQuotient() {
        const std::string_view start = rest_;
        const double sign = rest_[0] == '-' ? -1 : 1;
        if (rest_[0] == '-' || rest_[0] == '+') {
            rest_.remove_prefix(1);
            skipSpaces();
        }
        auto number = takeLiteral();
        if (!number) {
            rest_ = start;
            return std::nullopt;
        }
        skipSpaces();
        if (rest_.starts_with('/')) {
            rest_.remove_prefix(1);
            skipSpaces();
            const auto below = rest_.empty() ? std::nullopt : takeDivisor();
            if (!below || *below == 0) throw InputError("a fraction needs a number other than 0 below its line");
            number = PrintedNumber{.value = number->value / *below, .isExact = true};
            checkMagnitude(number->value);
        }
        number->value *= sign;
        return number;
    }

    std::optional<double> takeDivisor() {
        const double sign = rest_[0] == '-' ? -1 : 1;
        rest_.remove_prefix(sign < 0 ? 1 : 0);
        const auto number = takeLiteral();
        return number ? std::optional(sign * number->value) : std::nullopt;
    }

    void add(PrintedNumber number) {
        const bool isBetweenMatrices = found_.empty() || found_.back().numbers.size() % 16 == 0;
        if (rest_.starts_with('*')) { // MATLAB puts a common factor above a matrix
            if (!isBetweenMatrices || number.value <= 0)
                throw InputError("found a product; work each cell out to one number");
            factor_ = number.value;
            return;
        }
        if (found_.empty() || (isBetweenMatrices && !name_.empty()))
            found_.push_back({std::exchange(name_, {}), {}, true});
        PrintedMatrix& matrix = found_.back();
        const std::size_t count = matrix.numbers.size();
        if (count == 0) isInOneList_ = breaks_.find('[') != std::string::npos; // which a printer may wrap anywhere
        const bool isBareLine =
            breaks_.find('\n') != std::string::npos && breaks_.find(',') == std::string::npos && !isInOneList_;
        const bool startsGroup = isBareLine || breaks_.find_first_of(";[{(") != std::string::npos;
        if (count > 0 && (count % 4 == 0) != startsGroup) matrix.isInFours = false;
        number.value *= factor_;
        number.decimals -= static_cast<int>(std::lround(std::log10(factor_)));
        matrix.numbers.push_back(number);
        if (count == 15) factor_ = 1;
        breaks_.clear();
        name_.clear();
    }

    void takeWord() {
        const std::string_view word(rest_.begin(), std::ranges::find_if_not(rest_, isOfWord));
        rest_.remove_prefix(word.size());
        const std::string lowered = lowerCase(std::string(word));
        if (lowered == "nan" || lowered == "inf" || lowered == "infinity") throw InputError(notFinite);
        if (std::string name = matrixNamedBy(word); !name.empty()) name_ = std::move(name);
    }

    static constexpr const char* notFinite =
        "found nan or inf, so something was divided by zero: look for near = far, an aspect of 0, the eye at the "
        "target, or up along the line of sight";

    std::string_view rest_;
    std::vector<PrintedMatrix> found_;
    std::string name_;   ///< The last one since a number.
    std::string breaks_; ///< The punctuation since then.
    double factor_ = 1;
    bool isInOneList_ = false;
};

} // namespace

std::string matrixNamedBy(std::string_view word) {
    const std::string lowered = replaced(lowerCase(std::string(word)), "_", "");
    const auto has = [&](const char* part) { return lowered.find(part) != std::string::npos; };
    if (has("mvp") || has("pvm") || has("wvp") || ((has("model") || has("world")) && has("proj"))) return "mvp";
    if (has("viewport")) return "viewport";
    if (has("view") && (has("model") || has("world") || has("proj")))
        return "modelview"; // or another partial product
    if (has("model") || has("world") || word == "M" || word == "M_") return "model";
    if (has("view") || word == "V") return "view";
    return has("proj") || word == "P" ? "projection" : "";
}

std::string withoutComments(std::string_view text) {
    if (text.size() > limits::pastedBytes)
        throw InputError("a paste may have at most " + std::to_string(limits::pastedBytes) + " characters");
    std::string code;
    while (!text.empty()) {
        const bool followsDigit = code.ends_with('.'); // as in 1.#INF
        const bool toLineEnd = text.starts_with("//") || text[0] == '%' || (text[0] == '#' && !followsDigit);
        if (toLineEnd || text.starts_with("/*")) {
            const std::size_t end = toLineEnd ? text.find_first_of("\r\n") : text.find("*/");
            text.remove_prefix(end == std::string_view::npos ? text.size() : end + (toLineEnd ? 0 : 2));
            code += ' ';
        } else {
            code += text[0];
            text.remove_prefix(1);
        }
    }
    return code;
}

std::vector<PrintedMatrix> printedMatrices(std::string_view text) {
    return Scanner(withoutClutter(withoutComments(text))).scan();
}

} // namespace sixspaces
