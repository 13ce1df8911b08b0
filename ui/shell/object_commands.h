// The Object menu.
#pragma once

#include "ui/shell/shell.h"

namespace sixspaces {

void addObjectCommands(const Shell& shell, QMenu& menu);

} // namespace sixspaces
