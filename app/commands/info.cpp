#include "app/commands/commands.h"
#include "core/text/input_error.h"
#include "ui/document/model_files.h"
#include "ui/document/scene_files.h"

namespace sixspaces {

void runInfo(const Arguments& arguments) {
    const ReportFormat format = reportFormat(arguments);
    const QString path = QString::fromStdString(arguments.file.value_or(""));
    if (hasSceneName(path)) throw InputError(path.toStdString(), "this is a scene, and info describes a model");
    Progress unwatched;
    writeOutput(arguments, describeModel(loadModel(path, unwatched), format));
}

} // namespace sixspaces
