// The Object menu.
#pragma once

#include "ui/shell/shell.h"

namespace sixspaces {

void addObjectCommands(const Shell& shell, QMenu& menu);

/// Into the open scene, at its own coordinates. Throws InputError or Cancelled.
void addModelToScene(const Shell& shell, const QString& path);

/// Shows the readers' warnings, and offers to find any model that is missing.
void reportOnModels(const Shell& shell, const std::vector<std::string>& warnings);

} // namespace sixspaces
