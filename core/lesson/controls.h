// Which sliders to offer.
#pragma once

#include "core/diagram/display.h"

namespace sixspaces {

/// The numbers of the scene and of one object that have a slider: each one's key, and a title for it.
std::vector<std::pair<std::string, std::string>> sliderKeys(const Scene& scene, std::size_t object);

/// The keys of the numbers that have changed, if they are few: the controls that a recorded step starts with.
std::vector<std::string> changedNumbers(const Scene& before, const Scene& after);

/// The controls that act on the step into a space, for presenting without a lesson.
std::vector<std::string> controlsFor(const Scene& scene, const Display& display);

} // namespace sixspaces
