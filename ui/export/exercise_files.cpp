#include "ui/export/exercise_files.h"

#include <QFileInfo>
#include <QUrl>

#include "core/text/input_error.h"
#include "ui/document/files.h"
#include "ui/export/figure_files.h"

namespace sixspaces {

QString writeExerciseFiles(const QString& path, const std::vector<Exercise>& exercises, const std::string& title,
                           Markup markup, Progress& progress) {
    const QFileInfo sheet(path);
    const QString suffix = sheet.suffix().isEmpty() ? QString() : "." + sheet.suffix();
    const QString keyName = sheet.completeBaseName() + "-key" + suffix;
    // The figures' names go into the text, so any sign in them that could be markup is spelled as its code.
    const QString stem = QUrl::toPercentEncoding(sheet.completeBaseName(), {}, "~.").replace('%', '+');
    const FigureFormat format = markup == Markup::Latex ? FigureFormat::Pdf : FigureFormat::Svg;

    if (!sheet.exists() && sheet.dir().exists(keyName))
        throw InputError(sheet.dir().filePath(keyName).toStdString(),
                         "the key would replace this file; choose another name");
    OutputFiles files(sheet.path());
    for (const bool isKey : {false, true}) {
        const auto figure = [&](std::size_t index) {
            progress.report(((isKey ? 1 : 0) + static_cast<double>(index) / static_cast<double>(exercises.size())) /
                            2);
            const Exercise& exercise = exercises[index];
            const Display display = exercise.display(isKey);
            const FigureOptions options{{}, isKey ? QSize(860, 400) : QSize(520, 350), {}, false};
            const QString name = stem + (isKey ? "-key-" : "-") + QString::number(index + 1) + "." +
                                 figureExtensions[static_cast<std::size_t>(format)];
            Progress unwatched;
            files.write(name,
                        figureFile(Snapshot(exercise.scene, display.followed), display, options, format, unwatched)
                            .bytes.toStdString());
            return name.toStdString();
        };
        files.write(isKey ? keyName : sheet.fileName(),
                    exerciseSheet(exercises, {markup, title, !isKey, isKey, figure}));
    }
    files.commit();
    return sheet.dir().filePath(keyName);
}

} // namespace sixspaces
