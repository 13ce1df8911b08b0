// What the groups of commands share: the document, ways to speak to the user, and a way to make actions.
#pragma once

#include <QAction>
#include <QMenu>
#include <functional>

#include "core/io/model.h"
#include "ui/document/morph_player.h"
#include "ui/panels/banner.h"

namespace sixspaces {

class Board;
class StatusLine;

struct Shell {
    QWidget& window;
    Document& document;
    MorphPlayer& player;
    Board& board;
    Banner& notice;
    StatusLine& status;

    /// The action's object name is its `id`, by which buttons, other menus and tests find it.
    /// An InputError from `act` is shown to the user.
    QAction* addCommand(QMenu& menu, const QString& id, const QString& title, const QList<QKeySequence>& keys,
                        const std::function<void()>& act) const;
    QAction* addToggle(QMenu& menu, const QString& id, const QString& title, const QList<QKeySequence>& keys,
                       const std::function<bool()>& isOn, const std::function<void(bool)>& turn) const;
    QAction* command(const QString& id) const;

    /// Calls `refresh` now and after every change to the document.
    void keepCurrent(QObject* owner, const std::function<void()>& refresh) const;

    /// False if `act` was cancelled, or failed and the user has been told why.
    bool attempt(const std::function<void()>& act) const;

    /// Runs `work` on another thread. If it takes more than a moment, shows its progress and offers to cancel.
    /// Rethrows whatever it throws. Work that finishes has been done, even if Cancel came too late to stop it.
    void runWithProgress(const QString& title, const std::function<void(Progress&)>& work) const;

    /// Stops whatever moves by itself.
    void holdStill() const;

    /// Asks where to, runs `write` there with progress, and says how it went, with any remark that `write` returns.
    /// Throws InputError or Cancelled.
    void exportFile(const QString& title, const QString& extension,
                    const std::function<std::string(const QString& path, Progress&)>& write) const;

    /// Empty if cancelled.
    QString askForFileToOpen(const QString& title, const QString& filter) const;
    QString askForFileToSave(const QString& title, const QString& suggestedName, const QString& filter,
                             const QString& suffix) const;
};

/// For the commands that are not members of a QObject.
inline QString tr(const char* text) {
    return QObject::tr(text);
}

/// For a menu item, where "&" would mark a key.
QString menuText(QString text);

} // namespace sixspaces
