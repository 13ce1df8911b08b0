#include "core/pipeline/unproject.h"

#include "app/commands/commands.h"
#include "core/text/expression.h"
#include "core/text/input_error.h"

namespace sixspaces {

void runUnproject(const Arguments& arguments) {
    const ReportFormat format = reportFormat(arguments);
    const Vec2 pixel(atPlace("--pixel", [&] { return parseNumbers(arguments.pixel, 2); }).data());
    std::optional<double> depth;
    if (arguments.depth) depth = atPlace("--depth", [&] { return parseNumber(*arguments.depth); });
    const Unprojection result = unproject(loadScene(arguments).scene, pixel, depth);
    writeOutput(arguments, describeUnprojection(result, format));
}

} // namespace sixspaces
