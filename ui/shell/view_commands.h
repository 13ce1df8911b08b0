// The View menu.
#pragma once

#include "ui/shell/shell.h"

namespace sixspaces {

/// `paneMenu` gets the commands that act on one pane, and also becomes a part of the View menu.
void addViewCommands(const Shell& shell, QMenu& menu, QMenu& paneMenu);

} // namespace sixspaces
