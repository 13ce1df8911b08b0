#include "ui/shell/edit_commands.h"

#include "core/diagram/following.h"
#include "ui/panels/status_line.h"
#include "ui/shell/display_commands.h"

namespace sixspaces {

void addEditCommands(const Shell& shell, QMenu& menu) {
    Document& document = shell.document;
    QAction* undo = shell.addCommand(menu, "undo", tr("&Undo"), {QKeySequence("Ctrl+Z"), Qt::Key_Z},
                                     [&document] { document.undo(); });
    QAction* redo = shell.addCommand(menu, "redo", tr("&Redo"),
                                     {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y"), Qt::Key_Y},
                                     [&document] { document.redo(); });
    shell.keepCurrent(undo, [&document, undo, redo] {
        const QUndoStack& history = document.history();
        undo->setEnabled(history.canUndo() || document.problem());
        redo->setEnabled(history.canRedo());
        undo->setText(tr("&Undo %1").arg(document.problem() ? tr("the impossible value") : history.undoText()));
        redo->setText(tr("&Redo %1").arg(history.redoText()));
    });
    menu.addSeparator();
    addPreference(
        shell, menu, {"check", tr("&Check my matrices"), {"Ctrl+K"}},
        [](auto& all) -> auto& { return all.checking; });
    menu.addSeparator();
    shell.addCommand(menu, "type-point", tr("Follow a &typed point"), {Qt::Key_P},
                     [&shell] { shell.status.startTypingPoint(); });
    const auto follow = [&document](int stride) {
        document.changeDisplay([&](Display& display) {
            display.followed = followedAfter(document.scene(), display.followed, stride);
        });
    };
    shell.addCommand(menu, "next-vertex", tr("Follow the &next vertex"), {Qt::Key_BracketRight},
                     [follow] { follow(1); });
    shell.addCommand(menu, "previous-vertex", tr("Follow the &previous vertex"), {Qt::Key_BracketLeft},
                     [follow] { follow(-1); });
}

} // namespace sixspaces
