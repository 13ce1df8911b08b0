// Hiding, revealing and highlighting things for a class, keeping a ghost, and choosing which panes to show.
#pragma once

#include "ui/shell/shell.h"

namespace sixspaces {

/// `paneMenu` gets those that act on one pane, and is shown when the board asks for a menu.
void addTeachingCommands(const Shell& shell, QMenu& menu, QMenu& paneMenu);

} // namespace sixspaces
