// info, clip, unproject, lessons and keys.
#include "app/commands/commands.h"
#include "core/text/expression.h"
#include "core/text/input_error.h"
#include "ui/document/model_files.h"
#include "ui/document/scene_files.h"
#include "ui/document/shipped_lessons.h"

namespace sixspaces {

int runInfo(const Arguments& arguments) {
    const ReportFormat format = reportFormat(arguments);
    const QString path = QString::fromStdString(arguments.file.value_or(""));
    if (hasSceneName(path)) throw InputError(path.toStdString(), "this is a scene, and info describes a model");
    Progress unwatched;
    writeOutput(arguments, describeModel(loadModel(path, unwatched), format));
    return 0;
}

int runClip(const Arguments& arguments) {
    const ReportFormat format = reportFormat(arguments);
    const SceneFile file = loadScene(arguments);
    const auto only = arguments.object ? std::optional(file.display.followed.object) : std::nullopt;
    writeOutput(arguments, [&](const Write& write) { writeClipped(file.scene, only, format, write); });
    return 0;
}

int runUnproject(const Arguments& arguments) {
    const ReportFormat format = reportFormat(arguments);
    const Vec2 pixel(atPlace("--pixel", [&] { return parseNumbers(arguments.pixel, 2); }).data());
    std::optional<double> depth;
    if (arguments.depth) depth = atPlace("--depth", [&] { return parseNumber(*arguments.depth); });
    writeOutput(arguments, describeUnprojection(unproject(loadScene(arguments).scene, pixel, depth), format));
    return 0;
}

int runLessons(const Arguments& arguments) {
    const ReportFormat format = reportFormat(arguments);
    std::vector<std::pair<std::string, Lesson>> lessons;
    for (const ShippedLesson& shipped : shippedLessons())
        lessons.emplace_back(shipped.key, readScene(shipped.text).lesson);
    writeOutput(arguments, describeLessons(lessons, format));
    return 0;
}

int runKeys(const Arguments& arguments) {
    writeOutput(arguments, parameterReference());
    return 0;
}

} // namespace sixspaces
