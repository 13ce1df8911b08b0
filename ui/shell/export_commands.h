// The Export menu: matrices as text, and pictures as PNG.
#pragma once

#include "ui/shell/shell.h"

namespace sixspaces {

/// `paneMenu` gets the commands that copy one pane's matrix or picture.
void addExportCommands(const Shell& shell, QMenu& menu, QMenu& paneMenu);

} // namespace sixspaces
