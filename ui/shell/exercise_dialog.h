// Answering generated questions stage by stage, and saving them as a sheet with its key.
#pragma once

#include "ui/shell/file_commands.h"

namespace sixspaces {

/// It stays open beside the window, so that a question can be explored as a scene.
void showExercises(const Shell& shell, FileCommands& files);

} // namespace sixspaces
