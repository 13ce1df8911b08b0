// The numbers of a live scene by name, for a lesson's text and goals: "clip.w", "P[3][2]", "projection.near".
#pragma once

#include "core/lesson/lesson.h"

namespace sixspaces {

/// An expression over those names. NaN where one has no value just now, as NDC has none when w = 0.
/// Throws InputError for a name that does not exist.
double valueOf(std::string_view expression, const Snapshot& snapshot, const Display& display);

/// False too if the scene has since lost something that the goal names.
bool meets(const Goal& goal, const Snapshot& snapshot, const Display& display);

/// Whether it is neither zero nor without a value.
bool holds(std::string_view condition, const Snapshot& snapshot, const Display& display);

/// With each {{expression}} or {{point}} replaced by its value. One that cannot be read stays as it was typed.
std::string filledIn(std::string_view text, const Snapshot& snapshot, const Display& display);

} // namespace sixspaces
