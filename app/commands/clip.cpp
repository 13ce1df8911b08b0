#include "app/commands/commands.h"

namespace sixspaces {

void runClip(const Arguments& arguments) {
    const ReportFormat format = reportFormat(arguments);
    const SceneFile file = loadScene(arguments);
    const auto only = arguments.object ? std::optional(file.display.followed.object) : std::nullopt;
    writeOutput(arguments, [&](const Write& write) { writeClipped(file.scene, only, format, write); });
}

} // namespace sixspaces
