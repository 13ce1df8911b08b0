#include "app/commands/commands.h"
#include "ui/document/shipped_lessons.h"

namespace sixspaces {

void runLessons(const Arguments& arguments) {
    const ReportFormat format = reportFormat(arguments);
    std::vector<std::pair<std::string, Lesson>> lessons;
    for (const ShippedLesson& shipped : shippedLessons())
        lessons.emplace_back(shipped.key, readScene(shipped.text).lesson);
    writeOutput(arguments, describeLessons(lessons, format));
}

} // namespace sixspaces
