#include "app/commands/commands.h"

#include <QFileInfo>
#include <csignal>
#include <future>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "core/check/calls.h"
#include "core/scene/limits.h"
#include "core/scene/settings.h"
#include "core/text/input_error.h"
#include "core/text/words.h"
#include "ui/document/files.h"
#include "ui/document/scene_files.h"
#include "ui/document/shipped_lessons.h"

namespace sixspaces {

void applyArguments(const Arguments& arguments, SceneFile& file) {
    const std::size_t steps = file.lesson.steps.size();
    if (arguments.step && steps == 0) throw InputError("--step", "this needs --lesson, or a file that has steps");
    if (arguments.step && (*arguments.step < 1 || *arguments.step > steps))
        throw InputError("--step", "this lesson's steps run from 1 to " + std::to_string(steps));
    if (arguments.step) file.goToStep(*arguments.step - 1);

    const Projection before = file.scene.projection;
    if (arguments.calls) {
        atPlace("--calls", [&] {
            const auto calls = readCalls(textOrFile(*arguments.calls));
            file.scene = withCalls(file.scene, arguments.object ? file.scene.indexOf(*arguments.object) : 0, calls);
            if (!calls->remarks.empty()) std::cerr << "sixspaces: warning:" << calls->remarks << '\n';
        });
    }
    file.scene = withSettings(std::move(file.scene), arguments.settings);
    file.display.follow(before, file.scene.projection);
    if (!arguments.object && (arguments.command.run == runWindow || steps > 0)) return;
    const std::size_t object =
        arguments.object ? atPlace("--object", [&] { return file.scene.indexOf(*arguments.object); }) : 0;
    if (object != file.display.followed.object) file.display.followed = landmarkOf(file.scene, object);
}

SceneFile loadScene(const Arguments& arguments) {
    OpenedFile opened{withDefaultDisplay(openingScene())};
    if (arguments.lesson) opened.contents = readScene(shippedLesson(*arguments.lesson).text);
    Progress unwatched;
    if (arguments.file)
        opened = openFile(QString::fromStdString(*arguments.file), MissingModels::Refuse, unwatched);
    for (const std::string& warning : opened.warnings) std::cerr << "sixspaces: warning: " << warning << '\n';
    applyArguments(arguments, opened.contents);
    return std::move(opened.contents);
}

std::string textOrFile(const std::string& argument) {
    if (!argument.starts_with('@')) return argument;
    return atPlace(argument.substr(1), [&] {
        InputFile file(QString::fromStdString(argument.substr(1)));
        if (file.bytes().size() > 4 * limits::pastedBytes)
            throw InputError("this file is far too long to be a paste");
        return std::string(file.text());
    });
}

ReportFormat reportFormat(const Arguments& arguments) {
    const std::string format =
        arguments.format.value_or(arguments.output.value_or("").ends_with(".json") ? "json" : "text");
    if (format != "text" && format != "json")
        throw InputError("unknown format " + inQuotes(format) + "; expected text or json");
    return format == "json" ? ReportFormat::Json : ReportFormat::Text;
}

void runInterruptibly(const std::function<void(Progress&)>& work) {
    static Progress progress;
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { progress.cancelled = true; });
    std::future<void> job = std::async(std::launch::async, work, std::ref(progress));
    while (job.wait_for(std::chrono::milliseconds(500)) != std::future_status::ready) {
        if (isatty(fileno(stderr)) != 0) std::cerr << std::lround(100 * progress.fraction) << "%\r";
    }
    try {
        job.get();
    } catch (const Cancelled&) {
        throw InputError("cancelled; nothing was written");
    }
}

void writeOutput(const Arguments& arguments, const std::function<void(const Write&)>& produce) {
    const bool toFile = arguments.output && *arguments.output != "-";
    atPlace(toFile ? *arguments.output : "standard output", [&] {
        const QString path = QString::fromStdString(arguments.output.value_or(""));
        if (toFile && arguments.file && QFileInfo(path).isFile() &&
            QFileInfo(path) == QFileInfo(QString::fromStdString(*arguments.file))) {
            throw InputError("this is the input file, and would be lost");
        }
        OutputFile output = toFile ? OutputFile(path) : OutputFile();
        produce([&](std::string_view piece) { output.write(piece); });
        output.commit();
    });
}

void writeOutput(const Arguments& arguments, std::string_view text) {
    writeOutput(arguments, [text](const Write& write) { write(text); });
}

} // namespace sixspaces
