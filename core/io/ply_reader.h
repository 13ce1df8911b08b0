// PLY, as text or binary: positions, faces and edges.
//
// Assimp 5.2.5 is not used for it. It pads a cut-off file with copies of its last line, misreads a binary file
// whose data begins with a line feed, and rounds the doubles of a survey to floats, all without a word.
#pragma once

#include <string_view>

#include "core/io/model.h"

namespace sixspaces {

/// Throws InputError or Cancelled.
Model readPly(std::string_view bytes, Progress& progress);

} // namespace sixspaces
