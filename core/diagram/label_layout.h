// Finds each label a place where it overlaps no other and stays in the pane.
#pragma once

#include <span>

#include "core/diagram/picture.h"

namespace sixspaces {

/// What labels should keep clear of, where they can.
struct Surroundings {
    Vec2 paneSize;
    std::span<const Stroke> strokes;
    std::span<const Box2> solids;
};

/// The labels' anchors are on the screen. Notes are stacked in the bottom left corner.
std::vector<PlacedLabel> placeLabels(std::vector<Label> labels, const std::vector<std::string>& notes,
                                     const Surroundings& surroundings, const MeasureText& measure);

} // namespace sixspaces
