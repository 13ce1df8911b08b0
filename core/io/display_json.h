// The "display" section of a scene file. Only the scene's reader and writer need this.
#pragma once

#include "core/diagram/display.h"
#include "core/io/json_text.h"

namespace sixspaces {

Display readDisplay(const Json& json, const Scene& scene);

/// Each entry is `"key": value`. What is at its default is left out.
std::vector<std::string> displayEntries(const Display& display, const Scene& scene);

} // namespace sixspaces
