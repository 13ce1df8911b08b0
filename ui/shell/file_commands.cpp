#include "ui/shell/file_commands.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QMessageBox>
#include <QSettings>

#include "core/scene/editing.h"
#include "core/text/input_error.h"
#include "ui/document/files.h"
#include "ui/document/model_files.h"
#include "ui/panels/status_line.h"
#include "ui/render/stand_ins.h"
#include "ui/shell/model_commands.h"

namespace sixspaces {
namespace {

constexpr int mostRecentFiles = 10;

QStringList recentFiles() {
    return QSettings().value("recent").toStringList();
}

void remember(const QString& path) {
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue("recent", QStringList(recent.mid(0, mostRecentFiles)));
}

/// A number that is still being typed counts as entered.
void finishTyping() {
    if (QWidget* focused = QApplication::focusWidget(); focused != nullptr && focused->inherits("QLineEdit"))
        focused->clearFocus();
}

OpenedFile openWithProgress(const Shell& shell, const QString& path, const QString& name) {
    OpenedFile opened;
    shell.runWithProgress(tr("Opening %1").arg(name), [&](Progress& progress) {
        opened = openFile(path, MissingModels::KeepReference, progress);
        for (const Object& object : opened.contents.scene.objects) prepareForDrawing(object.mesh, progress);
    });
    return opened;
}

} // namespace

QString nameStem(const Document& document) {
    const QString stem = QFileInfo(document.title()).completeBaseName();
    return stem.endsWith(".scene") ? stem.chopped(6) : stem;
}

FileCommands::FileCommands(const Shell& shell, QMenu& menu)
    : QObject(&menu), shell_(shell), autosave_(shell.document) {
    connect(
        &autosave_, &Autosave::failed, this,
        [this](const QString& reason) {
            shell_.notice.say(
                tr("Unsaved work would not survive a crash, since no copy can be kept: %1").arg(reason));
        },
        Qt::QueuedConnection);
    shell.addCommand(menu, "new", tr("&New"), {QKeySequence::New}, [this] {
        if (mayDiscardWork()) shell_.document.reset(withDefaultDisplay(openingScene()), {}, {});
    });
    shell.addCommand(menu, "open", tr("&Open…"), {QKeySequence::Open}, [this] {
        const QString path = shell_.askForFileToOpen(tr("Open a scene or a model"),
                                                     tr("Scenes and models (*.json %1)").arg(modelFilePatterns()));
        if (!path.isEmpty()) open(path);
    });
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    addExamples(*menu.addMenu(tr("&Examples")));
    menu.addSeparator();
    shell.addCommand(menu, "save", tr("&Save"), {QKeySequence::Save}, [this] { save(false); });
    shell.addCommand(menu, "save-as", tr("Save &as…"), {QKeySequence("Ctrl+Shift+S")}, [this] { save(true); });
    shell.addCommand(menu, "save-embedded", tr("Save with &models embedded…"), {}, [this] { saveEmbeddedCopy(); });
    menu.addSeparator();
    shell.addCommand(menu, "quit", tr("&Quit"), {QKeySequence("Ctrl+Q")}, [this] { shell_.window.close(); });
}

void FileCommands::addExamples(QMenu& menu) {
    menu.setObjectName("examples");
    for (const QFileInfo& file : QDir(":/examples").entryInfoList(QDir::Files, QDir::Name)) {
        QString title = file.baseName().replace('-', ' ');
        title[0] = title[0].toUpper();
        shell_.addCommand(menu, "example-" + file.baseName(), title, {},
                          [this, file, title] { openExample(file.filePath(), title); });
    }
}

void FileCommands::openExample(const QString& resource, const QString& title) {
    if (mayDiscardWork()) shell_.document.reset(readScene(InputFile(resource).text()), {}, title);
}

void FileCommands::fillRecent(QMenu& menu) {
    menu.clear();
    for (const Leftover& leftover : Autosave::leftovers())
        shell_.addCommand(menu, {}, tr("Unsaved work on %1").arg(menuText(leftover.title)), {},
                          [this, leftover] { recover(leftover); });
    for (const QString& path : recentFiles()) {
        shell_.addCommand(menu, {}, menuText(QDir::toNativeSeparators(path)), {}, [this, path] { open(path); });
    }
    if (menu.isEmpty()) menu.addAction(tr("Nothing yet"))->setEnabled(false);
}

void FileCommands::open(const QString& path, const std::function<void(SceneFile&)>& adjust) {
    const QFileInfo info(path);
    OpenedFile opened;
    const auto read = [&] { opened = openWithProgress(shell_, path, info.fileName()); };
    read();
    const bool hadWork = shell_.document.isModified();
    if (!mayDiscardWork()) return;
    const bool justSavedOverIt =
        hadWork && !shell_.document.isModified() && QFileInfo(shell_.document.path()) == info;
    if (justSavedOverIt) read();
    if (adjust) adjust(opened.contents);

    const bool canBeSavedOver = opened.isScene && info.isFile();
    shell_.document.reset(opened.contents, canBeSavedOver ? info.absoluteFilePath() : QString(), info.fileName());
    if (info.isFile()) remember(info.absoluteFilePath());
    reportOnModels(shell_, opened.warnings);
}

void FileCommands::offerUnsavedWork() {
    const std::vector<Leftover> leftovers = Autosave::leftovers();
    const auto newest = std::ranges::find_if(leftovers, &Leftover::isNew);
    if (newest == leftovers.end()) return;
    Autosave::markOffered(*newest);
    shell_.notice.say(
        tr("Six Spaces ended with unsaved work on %1. It stays under File ▸ Open recent for a month.")
            .arg(newest->title),
        {tr("Restore it"), [this, leftover = *newest] { shell_.attempt([&] { recover(leftover); }); }});
}

void FileCommands::recover(const Leftover& leftover) {
    OpenedFile opened = openWithProgress(shell_, leftover.copy, leftover.title);
    if (!mayDiscardWork()) return;
    if (leftover.step < opened.contents.lesson.steps.size()) opened.contents.goToStep(leftover.step);
    shell_.document.reset(opened.contents, leftover.path, leftover.title);
    shell_.document.markUnsaved();
    if (autosave_.saveNow()) Autosave::discard(leftover);
    reportOnModels(shell_, opened.warnings);
}

bool FileCommands::mayDiscardWork() {
    finishTyping();
    shell_.document.setSpinning(false);
    if (!shell_.document.isModified()) return true;
    QMessageBox question(
        QMessageBox::Question, tr("Unsaved changes"),
        (shell_.document.path().isEmpty() ? tr("Save %1 as a scene?") : tr("Save the changes to %1?"))
            .arg(shell_.document.title()),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &shell_.window);
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Discard)->setText(tr("Don't save"));
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

void FileCommands::settleDetour() {
    Document& document = shell_.document;
    finishTyping();
    document.setSpinning(false);
    if (document.step() == nullptr ||
        (!document.isOnDetour() && isSameView(document.step()->display, document.display())))
        return;
    QMessageBox question(
        QMessageBox::Question, tr("Save the lesson"),
        tr("A lesson's file holds its steps, and step %1 is not as it was recorded.").arg(document.stepIndex() + 1),
        QMessageBox::Apply | QMessageBox::Ignore | QMessageBox::Cancel, &shell_.window);
    question.button(QMessageBox::Apply)->setText(tr("Keep the change in that step"));
    question.button(QMessageBox::Ignore)->setText(tr("Save the steps as they are"));
    const int answer = question.exec();
    if (answer == QMessageBox::Apply) return document.keepInStep();
    if (answer != QMessageBox::Ignore) throw Cancelled();
}

void FileCommands::write(const QString& path, const SceneFile& contents) {
    shell_.runWithProgress(tr("Saving"), [&](Progress& progress) { saveScene(path, contents, progress); });
    remember(path);
    const QString name = QFileInfo(path).fileName();
    shell_.status.announce(shell_.document.problem() ? tr("Saved %1, without the impossible value").arg(name)
                                                     : tr("Saved %1").arg(name));
}

QString FileCommands::askForScenePath(const QString& stem) const {
    QString path = shell_.askForFileToSave(tr("Save the scene"), stem, tr("Scenes (*.json)"), "scene.json");
    if (path.isEmpty()) throw Cancelled();
    if (!hasSceneName(path)) { // or it would not open as a scene; and the dialog has not asked about this name
        path += ".scene.json";
        if (QFileInfo::exists(path))
            throw InputError(path.toStdString(), "this file exists; choose it by name to replace it");
    }
    return path;
}

bool FileCommands::save(bool askForName) {
    Document& document = shell_.document;
    return shell_.attempt([&] {
        settleDetour();
        const QString path =
            askForName || document.path().isEmpty() ? askForScenePath(nameStem(document)) : document.path();
        write(path, document.contents());
        document.markSaved(path);
    });
}

void FileCommands::saveEmbeddedCopy() {
    Document& document = shell_.document;
    settleDetour();
    SceneFile copy = document.contents();
    embedModelFiles(copy.scene);
    changeGhost(copy.display, embedModelFiles);
    changeEveryScene(copy.lesson, embedModelFiles);
    const QString path = askForScenePath(nameStem(document) + "-embedded");
    write(path, copy);
    if (QFileInfo(path) != QFileInfo(document.path())) return;
    document.editEverywhere(tr("embed models"),
                            embedModelFiles); // it has replaced the scene's own file, so the next save must agree
    document.markSaved(path);
}

} // namespace sixspaces
