// Bringing model files into the open scene, and finding those that have gone.
#pragma once

#include "ui/shell/shell.h"

namespace sixspaces {

void addModelCommands(const Shell& shell, QMenu& menu);

void frameEverything(Document& document);

/// Into the open scene, at its own coordinates. Throws InputError or Cancelled.
void addModelToScene(const Shell& shell, const QString& path);

/// Shows the readers' warnings, and offers to find any model that is missing.
void reportOnModels(const Shell& shell, const std::vector<std::string>& warnings);

} // namespace sixspaces
