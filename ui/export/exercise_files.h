// A question sheet and its key as separate files, with their figures.
#pragma once

#include <QString>

#include "core/io/exercise_sheets.h"
#include "core/io/model.h"

namespace sixspaces {

/// NAME.tex gives NAME.tex, NAME-key.tex, and a figure for each question of each; and so for NAME.md. Returns the
/// key's path. Nothing is replaced unless all goes well. Throws InputError or Cancelled.
QString writeExerciseFiles(const QString& path, const std::vector<Exercise>& exercises, const std::string& title,
                           Markup markup, Progress& progress);

} // namespace sixspaces
