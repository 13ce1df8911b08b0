// The Help menu.
#pragma once

#include "ui/shell/shell.h"

namespace sixspaces {

void addHelpCommands(const Shell& shell, QMenu& menu);

} // namespace sixspaces
