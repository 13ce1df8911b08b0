// Exporting numbers: matrices, traces, every vertex, and meshes.
#pragma once

#include "ui/shell/shell.h"

namespace sixspaces {

/// `paneMenu` gets the commands that copy one pane's matrix.
void addMatrixExports(const Shell& shell, QMenu& menu, QMenu& paneMenu);

} // namespace sixspaces
