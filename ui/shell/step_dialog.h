// Typing what a lesson's step says and asks.
#pragma once

#include <QWidget>

#include "core/lesson/lesson.h"

namespace sixspaces {

/// False if cancelled, and then nothing has changed. It stays open until the step is a valid one.
bool askAboutStep(QWidget& parent, const QString& heading, std::string& lessonTitle, LessonStep& step);

} // namespace sixspaces
