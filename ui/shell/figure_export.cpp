#include "ui/shell/figure_export.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QSpinBox>

#include "core/lesson/controls.h"
#include "core/lesson/lesson.h"
#include "core/scene/limits.h"
#include "core/text/expression.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"
#include "ui/document/files.h"
#include "ui/export/animation_files.h"
#include "ui/export/figure_files.h"
#include "ui/panels/status_line.h"
#include "ui/panes/board.h"
#include "ui/shell/figure_form.h"

namespace sixspaces {
namespace {

// What goes to another thread is a copy, since the window goes on using the document.

void copyFigure(const Shell& shell, const Display& shown, const FigureOptions& options, FigureFormat format) {
    shell.holdStill();
    const SceneFile copy{shell.document.scene(), shown};
    QImage image;
    FigureFile file;
    shell.runWithProgress(tr("Drawing"), [&](Progress& progress) {
        if (format == FigureFormat::Png)
            image =
                FigurePainter(progress).image(Snapshot(copy.scene, copy.display.followed), copy.display, options);
        if (format != FigureFormat::Png)
            file = figureFile(Snapshot(copy.scene, copy.display.followed), copy.display, options, format, progress);
    });
    auto* data = new QMimeData;
    if (format == FigureFormat::Png) data->setImageData(image);
    if (format != FigureFormat::Png)
        data->setData(format == FigureFormat::Svg ? "image/svg+xml" : "application/pdf", file.bytes);
    if (format == FigureFormat::Svg) data->setText(QString::fromUtf8(file.bytes));
    QApplication::clipboard()->setMimeData(data);
    shell.status.announce(tr("Copied the picture"));
    if (!file.remark.empty()) shell.notice.say(toQString(file.remark));
}

void copyCards(const Shell& shell, const Display& display) {
    const bool alone = display.layout != Layout::Step && display.shownCards().size() == 1;
    const QSize size = figureSize(shell.document.scene(), {alone ? "world" : "all"});
    copyFigure(shell, display, {{}, size, {shell.document.preferences().theme.dark}}, FigureFormat::Png);
}

void exportFigure(const Shell& shell) {
    shell.holdStill();
    const Document& document = shell.document;
    FormDialog dialog(shell.window, tr("Export a figure"));
    auto* formats = dialog.addRow<QComboBox>(tr("&Format"), "format");
    formats->addItems({"PNG", "SVG", "PDF"});
    const FigureForm form(dialog, document);

    dialog.addButton(tr("&Copy"), "copy", [&] {
        copyFigure(shell, document.display(), form.options(), static_cast<FigureFormat>(formats->currentIndex()));
    });
    dialog.addButton(tr("&Save…"), "save", [&] {
        shell.exportFile(dialog.windowTitle(), figureExtensions[formats->currentIndex()],
                         [scene = document.scene(), display = document.display(), options = form.options()](
                             const QString& path, Progress& progress) {
                             const auto format = static_cast<FigureFormat>(extensionAmong(path, figureExtensions));
                             const FigureFile file =
                                 figureFile(Snapshot(scene, display.followed), display, options, format, progress);
                             progress.report(1);
                             writeFile(path, file.bytes.toStdString());
                             return file.remark;
                         });
    });
    dialog.exec();
}

void exportAnimation(const Shell& shell) {
    shell.holdStill();
    const Document& document = shell.document;
    const SceneFile shown{document.scene(), document.display()};
    FormDialog dialog(shell.window, tr("Export an animation"));
    auto* kind = dialog.addRow<QComboBox>(tr("&Motion"), "kind");
    kind->addItems({tr("The morph"), tr("A spin of the object"), tr("A slider's sweep")});
    auto* key = dialog.addRow<QComboBox>(tr("S&lider"), "key");
    auto* from = dialog.addRow<QLineEdit>(tr("F&rom"), "from");
    auto* to = dialog.addRow<QLineEdit>(tr("&To"), "to");
    auto* seconds = dialog.addRow<QSpinBox>(tr("Secon&ds"), "seconds");
    seconds->setRange(1, 300);
    seconds->setValue(8);
    auto* formats = dialog.addRow<QComboBox>(tr("&Format"), "format");
    if (hasFfmpeg()) {
        formats->addItem("MP4", "mp4");
        formats->addItem("GIF", "gif");
    }
    formats->addItem(hasFfmpeg() ? tr("Numbered PNGs") : tr("Numbered PNGs (MP4 and GIF need ffmpeg)"), "png");
    FigureForm form(dialog, document, {1280, 720});

    QObject::connect(key, &QComboBox::currentIndexChanged, &dialog, [&] {
        const Setting setting = findSetting(document.scene(), key->currentData().toString().toStdString());
        const Range range = setting.parameter.range(document.scene(), setting.axis.value_or(0));
        const double value = std::min(std::get<double>(setting.get(document.scene())), limits::magnitude);
        from->setText(toQString(briefText(value)));
        to->setText(toQString(briefText(value + (range.high - range.low) / 5)));
    });
    for (const auto& [name, title] : sliderKeys(document.scene(), document.display().followed.object))
        key->addItem(toQString(title), toQString(name));
    const auto showRows = [&] {
        for (QWidget* row : std::initializer_list<QWidget*>{key, from, to})
            dialog.showRow(row, kind->currentIndex() == 2);
        form.showOnly(kind->currentIndex() == 0 ? "step" : "");
    };
    QObject::connect(kind, &QComboBox::currentIndexChanged, &dialog, showRows);
    showRows();

    dialog.addButton(tr("&Save…"), "save", [&] {
        AnimationOptions options{.figure = form.options()};
        options.animation = {static_cast<Animation::Kind>(kind->currentIndex()),
                             static_cast<std::size_t>(seconds->value()) * options.framesPerSecond,
                             key->currentData().toString().toStdString(), parseNumber(from->text().toStdString()),
                             parseNumber(to->text().toStdString())};
        shell.exportFile(
            dialog.windowTitle(), formats->currentData().toString(), [&](const QString& path, Progress& progress) {
                if (path.endsWith(".png", Qt::CaseInsensitive) &&
                    QFileInfo::exists(framePath(path, 0))) // nobody was asked
                    throw InputError(framePath(path, 0).toStdString(), "this file exists; choose another name");
                writeAnimation(path, shown.scene, shown.display, options, progress);
                return std::string();
            });
    });
    dialog.exec();
}

void exportHandout(const Shell& shell) {
    shell.exportFile(tr("Export a handout"), "pdf", [&shell](const QString& path, Progress& progress) {
        extensionAmong(path, std::array{"pdf"});
        const FigureFile file = handoutFile(shell.document.lesson(), {}, progress);
        writeFile(path, file.bytes.toStdString());
        return file.remark;
    });
}

} // namespace

void addFigureExports(const Shell& shell, QMenu& menu, QMenu& paneMenu) {
    shell.addCommand(menu, "export-picture", tr("&Figure…"), {QKeySequence("Ctrl+E")},
                     [&shell] { exportFigure(shell); });
    shell.addCommand(menu, "copy-picture", tr("&Copy a picture of all that is shown"),
                     {QKeySequence("Ctrl+Shift+C")}, [&shell] { copyCards(shell, shell.document.display()); });
    paneMenu.addSeparator();
    menu.addAction(
        shell.addCommand(paneMenu, "copy-pane", tr("Copy a &picture of this pane"), {QKeySequence::Copy}, [&shell] {
            Display display = shell.document.display();
            display.enlarged = shell.board.activeView().card();
            copyCards(shell, display);
        }));
    shell.addCommand(menu, "export-animation", tr("A&nimation…"), {}, [&shell] { exportAnimation(shell); });
    QAction* handout = shell.addCommand(menu, "export-handout", tr("The lesson as a &handout…"), {},
                                        [&shell] { exportHandout(shell); });
    shell.keepCurrent(handout, [&shell, handout] { handout->setEnabled(shell.document.step() != nullptr); });
    menu.addSeparator();
}

} // namespace sixspaces
