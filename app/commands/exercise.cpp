#include <iostream>

#include "app/commands/commands.h"
#include "core/text/input_error.h"
#include "core/text/words.h"
#include "ui/export/exercise_files.h"
#include "ui/export/figure_files.h"

namespace sixspaces {

int runExercise(const Arguments& arguments) {
    const std::string output = arguments.output.value_or("-");
    const std::vector<std::string> formats{"latex", "markdown", "json"}; // the first two in the order of Markup
    const std::size_t format = arguments.format ? std::ranges::find(formats, *arguments.format) - formats.begin()
                               : output == "-"  ? 1
                                               : extensionAmong(toQString(output), std::array{"tex", "md", "json"});
    if (format == formats.size())
        throw InputError("unknown format " + inQuotes(*arguments.format) + "; expected " + listed(formats, "or"));
    for (const std::string& setting : arguments.settings) {
        if (!trimmed(setting).starts_with("convention"))
            throw InputError("--set", "an exercise makes its own scene, so only the convention can be set");
    }

    const ExerciseKind& kind = entryNamed(exerciseKinds(), "kind", arguments.kind);
    const std::vector<Exercise> exercises =
        makeExercises(kind, arguments.seed, arguments.count, loadScene(arguments).scene);
    if (formats[format] == "json") {
        writeOutput(arguments, exercisesJson(exercises));
    } else if (output == "-") {
        writeOutput(arguments,
                    exerciseSheet(exercises, {static_cast<Markup>(format), std::string(kind.title), true, true}));
    } else {
        runInterruptibly([&](Progress& progress) {
            const QString key = writeExerciseFiles(toQString(output), exercises, std::string(kind.title),
                                                   static_cast<Markup>(format), progress);
            std::cerr << "sixspaces: note: the key is in " << key.toStdString() << '\n';
        });
    }
    return 0;
}

} // namespace sixspaces
