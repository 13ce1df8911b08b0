#include "core/io/json_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/scene/limits.h"
#include "core/text/expression.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

/// A first pass that builds nothing, and finds what the library's parser would accept silently.
class SyntaxCheck final : public Json::json_sax_t {
public:
    explicit SyntaxCheck(std::string_view text) : text_(text) {}

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (!keys_.back().insert(name).second)
            throw InputError(fmt::format("the key {} is given twice", inQuotes(name)));
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        const std::size_t offset = std::min(position, text_.size() + 1) - 1;
        throw InputError(fmt::format("line {}", lineNumberAt(text_, offset)), explain(offset, error.what()));
    }

private:
    bool open() {
        if (keys_.size() == limits::jsonNesting) {
            throw InputError(fmt::format("brackets are nested more than {} deep", limits::jsonNesting));
        }
        keys_.emplace_back();
        return true;
    }

    bool close() {
        keys_.pop_back();
        return true;
    }

    std::string explain(std::size_t offset, std::string_view complaint) const {
        const std::string_view rest = text_.substr(offset);
        const auto says = [&](std::string_view words) { return complaint.find(words) != std::string_view::npos; };
        if (rest.empty()) return "the file stops before its brackets are closed";
        if ((rest[0] == ']' || rest[0] == '}') && trimmed(text_.substr(0, offset)).ends_with(',')) {
            return "JSON allows no comma before a closing bracket";
        }
        if (rest[0] == '\'' || rest.starts_with("“") || rest.starts_with("”"))
            return "JSON needs straight double quotes";
        if (says("UTF-8")) return "this text is not UTF-8; save the file again as UTF-8";
        if (says("backslash")) return "a backslash must be doubled in JSON; in a path, / will do";
        if (says("overflow")) return "this number is too large";
        const std::size_t lineStart = text_.find_last_of("\r\n", offset - (offset > 0 ? 1 : 0)) + 1;
        const std::size_t from = std::max(std::min(lineStart, offset), offset - std::min<std::size_t>(offset, 25));
        const std::string_view excerpt = text_.substr(from, 45);
        return fmt::format("this is not valid JSON, near {}; look for a missing comma, quote or bracket",
                           inQuotes(trimmed(excerpt.substr(0, excerpt.find_first_of("\r\n", offset - from)))));
    }

    std::string_view text_;
    std::vector<std::set<std::string>> keys_;
};

[[noreturn]] void mismatch(std::string_view expected, const Json& found) {
    std::string description = found.is_object() ? "an object" : "a list of " + counted(found.size(), "item");
    if (found.is_primitive()) description = found.is_string() ? inQuotes(found.get<std::string>()) : found.dump();
    throw InputError(fmt::format("expected {}, but found {}", expected, description));
}

} // namespace

Json parseJson(std::string_view text) {
    if (text.size() > limits::fileBytes / 4) // parsed JSON takes several times the room of its text
        throw InputError(fmt::format("the scene is over the limit of {} GiB", limits::fileBytes / 4 >> 30U));
    if (trimmed(text).empty()) throw InputError("the file is empty");
    SyntaxCheck check(text);
    constexpr bool withComments = true;
    Json::sax_parse(text, &check, Json::input_format_t::json, true, withComments);
    return Json::parse(text, nullptr, true, withComments);
}

const Json& asObject(const Json& value) {
    if (!value.is_object()) mismatch("an object, in { }", value);
    return value;
}

const Json& asList(const Json& value) {
    if (!value.is_array()) mismatch("a list, in [ ]", value);
    return value;
}

std::string asText(const Json& value) {
    if (!value.is_string()) mismatch("a text in quotes", value);
    return value.get<std::string>();
}

bool asFlag(const Json& value) {
    if (!value.is_boolean()) mismatch("true or false", value);
    return value.get<bool>();
}

double asNumber(const Json& value) {
    if (!value.is_number() && !value.is_string()) mismatch("a number", value);
    const double number = value.is_number() ? value.get<double>() : parseNumber(value.get<std::string>());
    checkMagnitude(number);
    return number;
}

std::size_t asIndex(const Json& value) {
    const double number = asNumber(value);
    if (number < 0 || number > 1e9 || number != std::round(number)) mismatch("a whole number from 0", value);
    return static_cast<std::size_t>(number);
}

std::vector<double> asNumbers(const Json& value, std::size_t count) {
    if (!value.is_array() || value.size() != count) mismatch(fmt::format("a list of {} numbers", count), value);
    std::vector<double> numbers;
    numbers.reserve(count);
    for (const Json& item : value) numbers.push_back(asNumber(item));
    return numbers;
}

Mat4 asMatrix(const Json& value) {
    if (!value.is_array() || value.size() != 4) mismatch("four rows of four numbers", value);
    Mat4 matrix;
    for (int row = 0; row < 4; ++row) matrix.row(row) = Vec4(asNumbers(value[row], 4).data());
    return matrix;
}

void allowOnlyKeys(const Json& object, const std::vector<std::string>& known) {
    for (const auto& item : asObject(object).items()) {
        if (std::ranges::count(known, item.key()) == 0) throw InputError(unknownName("key", item.key(), known));
    }
}

std::string jsonText(std::string_view text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string jsonList(const Eigen::Ref<const Eigen::VectorXd>& numbers) {
    std::string text = "[";
    for (Eigen::Index index = 0; index < numbers.size(); ++index) {
        if (index > 0) text += ", ";
        text += exactText(numbers[index]);
    }
    return text += ']';
}

std::string jsonRows(const Mat4& matrix, std::string_view between) {
    std::string text = "[";
    for (int row = 0; row < 4; ++row)
        text.append(row > 0 ? between : "").append(jsonList(matrix.row(row).transpose()));
    return text += ']';
}

std::string jsonTexts(const std::vector<std::string>& texts) {
    std::string text = "[";
    for (const std::string& item : texts) text.append(text.size() > 1 ? ", " : "").append(jsonText(item));
    return text += ']';
}

} // namespace sixspaces
