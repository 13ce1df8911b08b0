#include "ui/shell/teaching_commands.h"

#include <QMenu>

#include "core/cards/covers.h"
#include "ui/panels/status_line.h"
#include "ui/panes/board.h"

namespace sixspaces {
namespace {

using Addresses = std::set<std::string> Display::*;

void toggle(Document& document, Addresses addresses, const std::string& address) {
    document.changeDisplay([&](Display& display) {
        if ((display.*addresses).erase(address) == 0) (display.*addresses).insert(address);
    });
}

void showNumberMenu(const Shell& shell, const QPoint& at, const std::vector<std::string>& addresses) {
    auto* menu = new QMenu(&shell.window);
    menu->setObjectName("number-menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QStringList extents =
        addresses.size() == 2 ? QStringList{tr("this number"), tr("this point")}
                              : QStringList{tr("this number"), tr("this row"), tr("this column"), tr("them all")};
    const bool rows = shell.document.display().writesRows(shell.document.scene().convention);
    for (const Addresses which : {&Display::hidden, &Display::highlighted}) {
        for (std::size_t extent = 0; extent < addresses.size(); ++extent) {
            const bool isTurned = rows && addresses.size() == 4 && addresses[0].find(':') == std::string::npos &&
                                  (extent == 1 || extent == 2);
            const std::string& address = addresses[isTurned ? 3 - extent : extent];
            const QString verb = which == &Display::hidden ? tr("Hide %1") : tr("Highlight %1");
            QAction* action = menu->addAction(verb.arg(extents[static_cast<qsizetype>(extent)]),
                                              [&shell, which, address] { toggle(shell.document, which, address); });
            action->setCheckable(true);
            action->setChecked((shell.document.display().*which).contains(address));
        }
        menu->addSeparator();
    }
    menu->popup(at);
}

void addBeside(const Shell& shell, QMenu& menu) {
    for (const Space space : allSpaces) {
        shell.addCommand(
            menu, "beside-" + toQString(keyOf(space)), toQString(titleOf(space)),
            {QKeySequence(QString("Alt+%1").arg(indexOf(space) + 1))}, [&shell, space] {
                const CardId active = shell.board.activeView().card();
                shell.document.changeDisplay([&](Display& display) { display.showBeside(active, space); });
            });
    }
}

} // namespace

void addTeachingCommands(const Shell& shell, QMenu& menu, QMenu& paneMenu) {
    Document& document = shell.document;
    QMenu* beside = paneMenu.addMenu(tr("Show &it beside"));
    addBeside(shell, *beside);
    menu.addMenu(beside);
    menu.addSeparator();
    paneMenu.addSeparator();

    menu.addAction(shell.addCommand(paneMenu, "hide-picture", tr("&Hide or reveal this picture"), {Qt::Key_Q}, [&] {
        toggle(shell.document, &Display::hidden, pictureAddress(shell.board.activeView().card()));
    }));
    menu.addAction(shell.addCommand(paneMenu, "hide-result", tr("Hide or reveal its resu&lt"), {{"Shift+Q"}}, [&] {
        const CardId card = shell.board.activeView().card();
        const CardText text = cardText(shell.document.snapshot(), shell.document.display(), card);
        if (const auto address = resultAddress(text.equation, card))
            toggle(shell.document, &Display::hidden, *address);
    }));
    QAction* reveal = shell.addCommand(menu, "reveal", tr("&Reveal all"), {Qt::Key_A}, [&document] {
        document.changeDisplay([](Display& display) { display.hidden.clear(); });
    });
    reveal->setIconText(tr("Reveal"));
    QAction* plain = shell.addCommand(menu, "unhighlight", tr("&Clear the highlights"), {}, [&document] {
        document.changeDisplay([](Display& display) { display.highlighted.clear(); });
    });
    shell.keepCurrent(&menu, [&document, reveal, plain] {
        reveal->setEnabled(!document.display().hidden.empty());
        plain->setEnabled(!document.display().highlighted.empty());
    });

    menu.addSeparator();
    shell.addToggle(
        menu, "ghost", tr("Keep a &ghost of this state"), {Qt::Key_G},
        [&document] { return document.display().ghost != nullptr; },
        [&shell](bool on) {
            const auto ghost = on ? std::make_shared<const Scene>(shell.document.scene()) : nullptr;
            shell.document.changeDisplay([&](Display& display) { display.ghost = ghost; });
            if (on) shell.status.announce(tr("Whatever you change now leaves a dashed outline"));
        });

    QObject::connect(&shell.board, &Board::menuRequested, &paneMenu,
                     [&shell, &paneMenu](const QPoint& at, const std::vector<std::string>& number) {
                         number.empty() ? paneMenu.popup(at) : showNumberMenu(shell, at, number);
                     });
}

} // namespace sixspaces
