// A picture with its hidden parts removed and no depth left: flat marks, for a vector file.
#pragma once

#include <variant>

#include "core/diagram/occlusion.h"
#include "core/diagram/picture.h"

namespace sixspaces {

struct Patch {
    Region region;
    std::variant<Ink, Colour> paint;
    float opacity = 1;
};

/// To be painted in order, and then the picture's labels.
using Drawing = std::vector<std::variant<Patch, Stroke>>;

/// For `pictureOf`, so that a vector file can have more edges than the screen strokes.
inline constexpr std::size_t strokesInVectorFile = 45'000;
inline constexpr std::size_t trianglesInVectorFile = 20'000;

/// Absent for a picture of true pixels, or one too heavy to make a useful file.
std::optional<Drawing> drawingOf(const Picture& picture);

} // namespace sixspaces
