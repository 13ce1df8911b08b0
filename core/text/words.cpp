#include "core/text/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>
#include <numeric>

namespace sixspaces {
namespace {

constexpr std::size_t longestQuote = 60;

std::size_t editDistance(std::string_view a, std::string_view b) {
    const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
    }
    return lines;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    std::size_t at = text.find(from);
    if (at == std::string::npos) return text;
    std::string result;
    std::size_t done = 0;
    for (; at != std::string::npos; at = text.find(from, done)) {
        result.append(text, done, at - done).append(to);
        done = at + from.size();
    }
    return result.append(text, done);
}

std::string lowerCase(std::string text) {
    for (char& letter : text)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return text;
}

std::string inQuotes(std::string_view text) {
    const nlohmann::json shown =
        std::string(text.substr(0, longestQuote)) + (text.size() > longestQuote ? "…" : "");
    return shown.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
    std::string text;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index > 0) text += index + 1 == items.size() ? fmt::format(" {} ", conjunction) : ", ";
        text += items[index];
    }
    return text;
}

std::string counted(std::size_t count, std::string_view singular, std::string_view plural) {
    if (count == 1) return fmt::format("1 {}", singular);
    return plural.empty() ? fmt::format("{} {}s", count, singular) : fmt::format("{} {}", count, plural);
}

std::string unknownName(std::string_view kind, std::string_view name, const std::vector<std::string>& known) {
    std::string complaint = fmt::format("unknown {} {}", kind, inQuotes(name));
    if (known.empty()) return complaint;
    const auto distanceTo = [&](const std::string& other) {
        return editDistance(name.substr(0, longestQuote), other);
    };
    const std::string& nearest = *std::ranges::min_element(known, {}, distanceTo);
    constexpr std::size_t longestList = 12;
    if (distanceTo(nearest) <= std::max<std::size_t>(2, nearest.size() / 3) || known.size() > longestList) {
        return fmt::format("{}; did you mean {}?", complaint, inQuotes(nearest));
    }
    return fmt::format("{}; expected {}", complaint, listed(known, "or"));
}

std::size_t lineNumberAt(std::string_view text, std::size_t offset) {
    std::size_t line = 1;
    for (std::size_t index = 0; index < std::min(offset, text.size()); ++index) {
        const bool loneReturn = text[index] == '\r' && text.substr(index + 1, 1) != "\n";
        if (text[index] == '\n' || loneReturn) ++line;
    }
    return line;
}

} // namespace sixspaces
