// Taking a lesson, and recording one.
#pragma once

#include "ui/shell/file_commands.h"

namespace sixspaces {

void addLessonCommands(const Shell& shell, FileCommands& files, QMenu& menu);

/// `stepMenu` gets the commands that change a lesson's steps, and also becomes a part of `menu`.
void addRecordingCommands(const Shell& shell, QMenu& menu, QMenu& stepMenu);

} // namespace sixspaces
