// Small pieces of English for messages.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/input_error.h"

namespace sixspaces {

constexpr bool isDigit(char sign) {
    return sign >= '0' && sign <= '9';
}

/// As in C's names: A to Z in either case, and the underscore.
constexpr bool isLetter(char sign) {
    return sign == '_' || (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z');
}

constexpr bool isOfWord(char sign) {
    return isLetter(sign) || isDigit(sign);
}

std::string_view trimmed(std::string_view text);

/// Whichever line endings the text uses.
std::vector<std::string_view> linesOf(std::string_view text);

/// With every `from` replaced.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Only A to Z change, whatever the locale.
std::string lowerCase(std::string text);

/// A user's text in quotation marks, shortened if long, with control characters and broken UTF-8 made harmless.
std::string inQuotes(std::string_view text);

/// "a, b and c"
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

/// "1 face", "2 faces". The plural defaults to the singular with an s.
std::string counted(std::size_t count, std::string_view singular, std::string_view plural = {});

/// `unknown key "traget"; did you mean "target"?`, or the known names where none is close.
std::string unknownName(std::string_view kind, std::string_view name, const std::vector<std::string>& known);

/// The entry of a table whose `key` is `name`. Throws InputError, with the nearest key.
template <typename Table>
const auto& entryNamed(const Table& table, std::string_view kind, std::string_view name) {
    std::vector<std::string> known;
    for (const auto& entry : table) {
        if (entry.key == name) return entry;
        known.emplace_back(entry.key);
    }
    throw InputError(unknownName(kind, name, known));
}

/// The line, from 1, that holds the byte at `offset`, whichever line endings the text uses.
std::size_t lineNumberAt(std::string_view text, std::size_t offset);

} // namespace sixspaces
