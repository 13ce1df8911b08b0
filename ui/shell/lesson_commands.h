// The Lessons menu: taking a lesson, and recording one.
#pragma once

#include "ui/shell/file_commands.h"

namespace sixspaces {

/// `recordingMenu` gets the commands that change a lesson's steps.
void addLessonCommands(const Shell& shell, FileCommands& files, QMenu& menu, QMenu& recordingMenu);

} // namespace sixspaces
