// Colours of objects and faces.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/math/linear.h"

namespace sixspaces {

/// sRGB, written 0xRRGGBB.
struct Colour {
    std::uint32_t rgb = 0;

    bool operator==(const Colour&) const = default;
};

/// How a face of a built-in shape departs from its object's colour: `weight` 0 not at all, 1 entirely.
struct Tint {
    Colour tone;
    float weight = 0;
};

/// For a mesh without tints: a little paler than the pure colour, so that its shading shows.
inline constexpr Tint usualTint{{0xfffaeb}, 0.3F};

/// A face's colour in every pane, from its unit normal in model space. The mesh shader does the same sum.
Colour shadedColour(Colour colour, Tint tint, const Vec3& normal);

/// From the Okabe-Ito palette, for objects that have not been given a colour.
Colour automaticColour(std::size_t objectIndex);

/// "#d55e00"
std::string colourText(Colour colour);

/// Throws InputError.
Colour parseColour(std::string_view text);

} // namespace sixspaces
