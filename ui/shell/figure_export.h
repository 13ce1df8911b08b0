// Exporting pictures: figures, animations and handouts.
#pragma once

#include "ui/shell/shell.h"

namespace sixspaces {

/// `paneMenu` gets the command that copies one pane's picture.
void addFigureExports(const Shell& shell, QMenu& menu, QMenu& paneMenu);

} // namespace sixspaces
