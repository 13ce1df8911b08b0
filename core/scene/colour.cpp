#include "core/scene/colour.h"

#include <fmt/format.h>

#include <array>
#include <charconv>

#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {

Colour automaticColour(std::size_t objectIndex) {
    constexpr std::array<std::uint32_t, 6> palette{0xe0702a, 0x3f8fc9, 0x1fa982, 0xcc79a7, 0xe6b322, 0x6fc0ec};
    return {palette[objectIndex % palette.size()]};
}

std::string colourText(Colour colour) {
    return fmt::format("#{:06x}", colour.rgb);
}

Colour parseColour(std::string_view text) {
    Colour colour;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text.front() != '#' ||
        std::from_chars(text.data() + 1, end, colour.rgb, 16).ptr != end) {
        throw InputError(fmt::format("{} is not a colour such as \"#d55e00\"", inQuotes(text)));
    }
    return colour;
}

} // namespace sixspaces
