// The Edit menu.
#pragma once

#include "ui/shell/shell.h"

namespace sixspaces {

void addEditCommands(const Shell& shell, QMenu& menu);

} // namespace sixspaces
