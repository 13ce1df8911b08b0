// From a place in a picture back to the vertex that is there.
#pragma once

#include "core/diagram/picture.h"

namespace sixspaces {

struct ScreenVertex {
    std::size_t object = 0;
    Index index = 0;
    Vec3 at;
};

/// The nearest vertex in sight within a few pixels; failing that, the nearest corner of the face under `pixel`.
std::optional<ScreenVertex> pickVertex(const Picture& picture, const Vec2& pixel);

/// An object's vertices that are in the pane and not behind a face. Absent if there are more than `most`.
std::optional<std::vector<ScreenVertex>> verticesInSight(const Picture& picture, std::size_t object,
                                                         std::size_t most);

/// Holds the whole solid on the screen. Absent if part of it may be behind the eye.
std::optional<Box2> screenBounds(const PlacedSolid& placed);

} // namespace sixspaces
