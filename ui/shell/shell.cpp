#include "ui/shell/shell.h"

#include <QApplication>
#include <QEventLoop>
#include <QFileDialog>
#include <QLabel>
#include <QProgressDialog>
#include <QSettings>
#include <future>

#include "core/text/input_error.h"
#include "ui/panels/controls.h"
#include "ui/panels/status_line.h"
#include "ui/shell/file_commands.h"

namespace sixspaces {
namespace {

QString chosenFile(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted) return {};
    QSettings().setValue("folder", dialog.directory().absolutePath());
    return dialog.selectedFiles().value(0);
}

QWidget* frontmost(QWidget& window) {
    return QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window;
}

QString lastFolder(const Document& document) {
    return document.path().isEmpty() ? QSettings().value("folder").toString()
                                     : QFileInfo(document.path()).absolutePath();
}

} // namespace

QString menuText(QString text) {
    return text.replace('&', "&&");
}

QAction* Shell::addCommand(QMenu& menu, const QString& id, const QString& title, const QList<QKeySequence>& keys,
                           const std::function<void()>& act) const {
    QAction* action = menu.addAction(title);
    action->setObjectName(id);
    action->setShortcuts(keys);
    if (!keys.isEmpty()) window.addAction(action); // so that they work while the menu bar is hidden
    QObject::connect(action, &QAction::triggered, &window, [this, act] { attempt(act); });
    return action;
}

QAction* Shell::addToggle(QMenu& menu, const QString& id, const QString& title, const QList<QKeySequence>& keys,
                          const std::function<bool()>& isOn, const std::function<void(bool)>& turn) const {
    QAction* action = addCommand(menu, id, title, keys, [=] { turn(!isOn()); });
    action->setCheckable(true);
    const auto refresh = [=] { action->setChecked(isOn()); };
    QObject::connect(action, &QAction::triggered, action, refresh);
    keepCurrent(action, refresh);
    return action;
}

QAction* Shell::command(const QString& id) const {
    return window.findChild<QAction*>(id);
}

void Shell::keepCurrent(QObject* owner, const std::function<void()>& refresh) const {
    QObject::connect(&document, &Document::changed, owner, refresh);
    refresh();
}

bool Shell::attempt(const std::function<void()>& act) const {
    return document.attempt(act);
}

void Shell::runWithProgress(const QString& title, const std::function<void(Progress&)>& work) const {
    using namespace std::chrono_literals;
    Progress progress;
    std::future<void> job = std::async(std::launch::async, work, std::ref(progress));
    if (job.wait_for(80ms) != std::future_status::ready) {
        QProgressDialog dialog(frontmost(window));
        dialog.setLabel(plainLabel(title, "", &dialog));
        dialog.setWindowTitle(QObject::tr("Six Spaces"));
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.setAutoReset(false);
        QObject::connect(&dialog, &QProgressDialog::canceled, [&] { progress.cancelled = true; });
        QEventLoop loop;
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, [&] {
            if (job.wait_for(0ms) == std::future_status::ready) return loop.quit();
            dialog.setMaximum(progress.fraction > 0 ? 100 : 0); // no figure yet, so just show that it is busy
            dialog.show(); // Cancel hides it, but the window must stay blocked until the job has really stopped
            if (!progress.cancelled) dialog.setValue(qRound(100 * progress.fraction));
        });
        poll.start(30ms);
        dialog.show();
        loop.exec();
    }
    job.get();
}

void Shell::holdStill() const {
    document.setSpinning(false);
    player.pause();
}

void Shell::exportFile(const QString& title, const QString& extension,
                       const std::function<std::string(const QString&, Progress&)>& write) const {
    holdStill();
    const QString path = askForFileToSave(title, nameStem(document), "*." + extension, extension);
    if (path.isEmpty()) throw Cancelled();
    const QString name = QFileInfo(path).fileName();
    std::string remark;
    try {
        runWithProgress(tr("Writing %1").arg(name), [&](Progress& progress) { remark = write(path, progress); });
    } catch (const Cancelled&) {
        status.announce(tr("Cancelled: nothing was written"));
        throw;
    }
    status.announce(tr("Saved %1").arg(name));
    if (!remark.empty()) notice.say(toQString(remark));
}

QString Shell::askForFileToOpen(const QString& title, const QString& filter) const {
    QFileDialog dialog(&window, title, lastFolder(document), filter + QObject::tr(";;All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenFile(dialog);
}

QString Shell::askForFileToSave(const QString& title, const QString& suggestedName, const QString& filter,
                                const QString& suffix) const {
    QFileDialog dialog(frontmost(window), title, lastFolder(document), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggestedName + "." + suffix);
    return chosenFile(dialog);
}

} // namespace sixspaces
