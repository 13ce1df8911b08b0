// The Projections and Topics menus.
#pragma once

#include "ui/shell/shell.h"

namespace sixspaces {

void addProjectionCommands(const Shell& shell, QMenu& menu);
void addTopicCommands(const Shell& shell, QMenu& menu);

} // namespace sixspaces
