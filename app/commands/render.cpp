#include <QRegularExpression>

#include "app/commands/commands.h"
#include "core/diagram/following.h"
#include "core/text/expression.h"
#include "core/text/input_error.h"
#include "core/text/words.h"
#include "ui/render/figure.h"

namespace sixspaces {
namespace {

QSize parseSize(const std::string& text) {
    const auto match = QRegularExpression("^(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})$").match(toQString(text));
    if (!match.hasMatch())
        throw InputError("--size", inQuotes(text) + " is not a width and a height, such as 1920x1080");
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

} // namespace

void runRender(const Arguments& arguments) {
    const std::string output = arguments.output.value_or("");
    if (output != "-" && !toQString(output).endsWith(".png", Qt::CaseInsensitive)) {
        throw InputError(output, "unknown extension; expected .png");
    }
    if (arguments.points.size() > 1) throw InputError("--point", "a figure marks one point");
    SceneFile file = loadScene(arguments);
    const FigureOptions options{arguments.pane.value_or(file.lesson.steps.empty() ? "all" : ""),
                                arguments.size ? parseSize(*arguments.size) : QSize(),
                                {arguments.dark},
                                !arguments.withoutEquations};

    if (arguments.at) {
        const double position = atPlace("--at", [&] { return parseNumber(*arguments.at); });
        if (arguments.pane != "step") throw InputError("--at", "this needs --pane step");
        if (position < 1 || position > 6)
            throw InputError("--at", "it runs from 1, model space, to 6, device space");
        file.display.show(Layout::Step);
        file.display.setPosition(position);
    }
    Followed& followed = file.display.followed;
    if (arguments.vertex)
        followed.vertex =
            atPlace("--vertex", [&] { return parseVertex(file.scene, followed.object, *arguments.vertex); });
    if (!arguments.points.empty()) {
        followed = {followed.object, std::nullopt,
                    atPlace("--point", [&] { return parsePoint(arguments.points.front()); })};
    }
    writeOutput(arguments,
                pngOf(renderFigure(Snapshot(file.scene, followed), file.display, options)).toStdString());
}

} // namespace sixspaces
