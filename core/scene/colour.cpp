#include "core/scene/colour.h"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>

#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {

Colour shadedColour(Colour colour, Tint tint, const Vec3& normal) {
    const double light = std::min(1.03, 0.55 + 0.42 * std::abs(normal.dot(Vec3(0.36, 0.7, 0.62))) +
                                            0.17 * std::abs(normal.dot(Vec3(-0.45, 0, 0.89))));
    Colour shaded;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const double base = std::lerp((colour.rgb >> shift) & 0xffU, (tint.tone.rgb >> shift) & 0xffU, tint.weight);
        shaded.rgb |= static_cast<std::uint32_t>(std::lround(std::min(255.0, base * light))) << shift;
    }
    return shaded;
}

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
