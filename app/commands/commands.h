// One function for each command, and what they share. All of them throw InputError.
#pragma once

#include <functional>
#include <string_view>

#include "app/arguments.h"
#include "core/io/reports.h"
#include "core/io/scene_file.h"

namespace sixspaces {

int runWindow(const Arguments& arguments);
void runMatrices(const Arguments& arguments);
void runTrace(const Arguments& arguments);
void runRender(const Arguments& arguments);
void runInfo(const Arguments& arguments);
void runClip(const Arguments& arguments);
void runUnproject(const Arguments& arguments);
void runLessons(const Arguments& arguments);

/// Applies --step and --set, and selects the object named by --object. Without that the window keeps the one that
/// the file selects, and a command takes the first, or the lesson's.
void applyArguments(const Arguments& arguments, SceneFile& file);

/// FILE or the opening scene, with the arguments applied. The readers' warnings go to standard error.
SceneFile loadScene(const Arguments& arguments);

ReportFormat reportFormat(const Arguments& arguments);

using Write = std::function<void(std::string_view)>;

/// Whatever `produce` writes goes to -o or to standard output. If it fails, an existing file stays whole.
void writeOutput(const Arguments& arguments, const std::function<void(const Write&)>& produce);
void writeOutput(const Arguments& arguments, std::string_view text);

} // namespace sixspaces
