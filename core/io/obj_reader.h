// Wavefront OBJ: positions, faces, lines and points. Normals, texture coordinates and materials are skipped.
#pragma once

#include <string_view>

#include "core/io/model.h"

namespace sixspaces {

/// Uses every core on a large text. Throws InputError, with the line where there is one, or Cancelled.
Model readObj(std::string_view text, Progress& progress);
Model readObj(std::string_view text);

} // namespace sixspaces
