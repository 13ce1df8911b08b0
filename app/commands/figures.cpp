// render, animate and handout.
#include <QRegularExpression>
#include <future>
#include <iostream>

#include "app/commands/commands.h"
#include "core/diagram/following.h"
#include "core/text/expression.h"
#include "core/text/input_error.h"
#include "core/text/words.h"
#include "ui/export/animation_files.h"
#include "ui/export/figure_files.h"
#include "ui/render/offscreen_context.h"

namespace sixspaces {
namespace {

QSize parseSize(const std::string& text) {
    const auto match = QRegularExpression("^(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})$").match(toQString(text));
    if (!match.hasMatch())
        throw InputError("--size", inQuotes(text) + " is not a width and a height, such as 1920x1080");
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

FigureOptions figureOptions(const Arguments& arguments, const SceneFile& file) {
    const std::string& background = arguments.background;
    if (background != "white" && background != "dark" && background != "transparent")
        throw InputError("--background", unknownName("background", background, {"white", "dark", "transparent"}));
    return {arguments.pane.value_or(file.lesson.steps.empty() ? "all" : ""),
            arguments.size ? parseSize(*arguments.size) : QSize(),
            {.dark = arguments.dark || background == "dark", .grey = arguments.greyscale},
            !arguments.withoutEquations,
            background == "transparent"};
}

SceneFile sceneToDraw(const Arguments& arguments) {
    if (arguments.points.size() > 1) throw InputError("--point", "a figure marks one point");
    SceneFile file = loadScene(arguments);
    file.display.fractions = file.display.fractions || arguments.fractions;
    Followed& followed = file.display.followed;
    if (arguments.vertex)
        followed.vertex =
            atPlace("--vertex", [&] { return parseVertex(file.scene, followed.object, *arguments.vertex); });
    if (!arguments.points.empty())
        followed = {followed.object, std::nullopt,
                    atPlace("--point", [&] { return parsePoint(arguments.points.front()); })};
    return file;
}

void writeFigure(const Arguments& arguments, const FigureFile& figure) {
    writeOutput(arguments, std::string_view(figure.bytes.constData(), figure.bytes.size()));
    if (!figure.remark.empty()) std::cerr << "sixspaces: note: " << figure.remark << '\n';
}

Animation animationOf(const Arguments& arguments) {
    Animation animation{.kind = arguments.spin ? Animation::Kind::Spin : Animation::Kind::Morph,
                        .frames = arguments.frames};
    if (!arguments.sweep) {
        if (!arguments.spin && arguments.pane.value_or("step") != "step")
            throw InputError("--pane", "the morph has its own pane; add --spin or --sweep");
        return animation;
    }
    const auto match = QRegularExpression("^([^=]+)=([^:]+):([^:]+)$").match(toQString(*arguments.sweep));
    if (!match.hasMatch()) throw InputError("--sweep", "this is KEY=FROM:TO, such as projection.fovy=20:90");
    return atPlace("--sweep", [&] {
        return Animation{Animation::Kind::Sweep, arguments.frames, match.captured(1).toStdString(),
                         parseNumber(match.captured(2).toStdString()),
                         parseNumber(match.captured(3).toStdString())};
    });
}

} // namespace

int runRender(const Arguments& arguments) {
    const QString output = toQString(arguments.output.value_or(""));
    const std::size_t format = extensionAmong(arguments.format ? "--format ." + toQString(*arguments.format)
                                              : output == "-"  ? ".png"
                                                               : output,
                                              figureExtensions);
    if (output != "-" && extensionAmong(output, figureExtensions) != format)
        throw InputError("--format", "this is not the format that the file's extension stands for");
    // The driver takes about as long to load as the model and the fonts do.
    std::future<void> driver;
    if (static_cast<FigureFormat>(format) == FigureFormat::Png)
        driver = std::async(std::launch::async, [] { makeSurfacelessContext(); });
    SceneFile file = sceneToDraw(arguments);
    if (arguments.at) {
        const double position = atPlace("--at", [&] { return parseNumber(*arguments.at); });
        if (arguments.pane != "step") throw InputError("--at", "this needs --pane step");
        if (position < 1 || position > 6)
            throw InputError("--at", "it runs from 1, model space, to 6, device space");
        file.display.show(Layout::Step);
        file.display.setPosition(position);
    }
    Progress unwatched;
    writeFigure(arguments,
                figureFile(Snapshot(file.scene, file.display.followed), file.display,
                           figureOptions(arguments, file), static_cast<FigureFormat>(format), unwatched));
    return 0;
}

int runAnimate(const Arguments& arguments) {
    const Animation animation = animationOf(arguments);
    const SceneFile file = sceneToDraw(arguments);
    FigureOptions figure = figureOptions(arguments, file);
    if (!arguments.size && figure.pane != "image") figure.size = {1280, 720};
    runInterruptibly([&](Progress& progress) {
        writeAnimation(toQString(*arguments.output), file.scene, file.display,
                       {animation, arguments.framesPerSecond, figure}, progress);
    });
    return 0;
}

int runHandout(const Arguments& arguments) {
    if (arguments.output != "-") extensionAmong(toQString(*arguments.output), std::array{"pdf"});
    if (!arguments.settings.empty() || arguments.step || arguments.object)
        throw InputError("a handout has every step as it stands, so --set, --step and --object do not apply");
    Progress unwatched;
    writeFigure(arguments, handoutFile(loadScene(arguments).lesson, {.grey = arguments.greyscale}, unwatched));
    return 0;
}

} // namespace sixspaces
