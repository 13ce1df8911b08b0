// One function for each command, and what they share. All of them throw InputError.
#pragma once

#include <functional>
#include <string_view>

#include "app/arguments.h"
#include "core/io/reports.h"
#include "core/io/scene_file.h"
#include "ui/document/files.h"

namespace sixspaces {

int runWindow(const Arguments& arguments);
int runMatrices(const Arguments& arguments);
int runTrace(const Arguments& arguments);
int runMesh(const Arguments& arguments);
int runRender(const Arguments& arguments);
int runAnimate(const Arguments& arguments);
int runHandout(const Arguments& arguments);
int runInfo(const Arguments& arguments);
int runClip(const Arguments& arguments);
int runUnproject(const Arguments& arguments);
int runExercise(const Arguments& arguments);
int runCheck(const Arguments& arguments);
int runLessons(const Arguments& arguments);
int runKeys(const Arguments& arguments);

/// Applies --step and --set, and selects the object named by --object. Without that the window keeps the one that
/// the file selects, and a command takes the first, or the lesson's.
void applyArguments(const Arguments& arguments, SceneFile& file);

/// FILE or the opening scene, with the arguments applied. The readers' warnings go to standard error.
SceneFile loadScene(const Arguments& arguments);

/// An argument's own text; or after "@", a file's.
std::string textOrFile(const std::string& argument);

ReportFormat reportFormat(const Arguments& arguments);

/// With a percentage on a terminal. Ctrl+C stops it tidily, which is then an InputError.
void runInterruptibly(const std::function<void(Progress&)>& work);

/// Whatever `produce` writes goes to -o or to standard output. If it fails, an existing file stays whole.
void writeOutput(const Arguments& arguments, const std::function<void(const Write&)>& produce);
void writeOutput(const Arguments& arguments, std::string_view text);

} // namespace sixspaces
