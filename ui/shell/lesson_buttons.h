// The buttons that lead into and through a lesson. The commands behind them must exist already.
#pragma once

#include "ui/panels/lesson_panel.h"
#include "ui/shell/shell.h"

class QMenuBar;

namespace sixspaces {

void furnishLessonPanel(const Shell& shell, LessonPanel* panel, QMenu& recordingMenu);

/// In the menu bar's corner, until a lesson has been taken.
void inviteToFirstLesson(const Shell& shell, QMenuBar& menuBar);

} // namespace sixspaces
