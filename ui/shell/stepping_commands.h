// Going on and back: through the spaces, the morph, a topic's parts or a lesson.
#pragma once

#include "ui/shell/shell.h"

namespace sixspaces {

void addSteppingCommands(const Shell& shell, QMenu& menu);

} // namespace sixspaces
