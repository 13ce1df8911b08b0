#include "ui/shell/stepping_commands.h"

#include "core/cards/card.h"
#include "ui/panels/pipeline_strip.h"

namespace sixspaces {

void addSteppingCommands(const Shell& shell, QMenu& menu) {
    Document& document = shell.document;
    const auto go = [&document](std::size_t index) {
        document.changeDisplay([index](Display& display) { display.goTo(allSpaces[index]); });
    };
    // Through a lesson's steps or a topic's parts where there are any, and otherwise through the spaces.
    const auto step = [&shell, &document, go](int by) {
        if (document.step() != nullptr) return document.goToStep(document.stepIndex() + by);
        if (document.display().layout == Layout::Step) return shell.player.step(by);
        const auto moved = [by](std::size_t from, std::size_t count) {
            return std::clamp<int>(static_cast<int>(from) + by, 0, static_cast<int>(count) - 1);
        };
        const Display& display = document.display();
        const std::size_t parts = partsOf(document.snapshot(), display).size();
        if (parts == 0) return go(moved(indexOf(display.stage), allSpaces.size()));
        const std::size_t part = moved(currentPart(document.snapshot(), display).value_or(0), parts);
        document.changeDisplay([part](Display& changed) { choosePart(changed, part); });
    };
    QAction* back =
        shell.addCommand(menu, "previous-space", tr("Pre&vious step"), {Qt::Key_PageUp}, [step] { step(-1); });
    QAction* on = shell.addCommand(menu, "next-space", tr("&Next step"), {Qt::Key_PageDown}, [step] { step(1); });
    back->setIconText(tr("‹ Back"));
    on->setIconText(tr("Next ›"));
    for (const int direction : {1, -1}) {
        MorphPlayer& player = shell.player;
        QAction* play = shell.addToggle(
            menu, direction > 0 ? "play" : "play-backwards",
            direction > 0 ? tr("P&lay the morph") : tr("Play it &backwards"),
            {direction > 0 ? QKeySequence(Qt::Key_M) : QKeySequence("Shift+M")},
            [&player, direction] { return player.direction() == direction; },
            [&player, direction](bool start) { start ? player.play(direction) : player.pause(); });
        const auto refresh = [&player, play, direction] {
            play->setChecked(player.direction() == direction);
            play->setIconText(play->isChecked() ? "❚❚" : direction > 0 ? "▶" : "◀");
        };
        QObject::connect(&player, &MorphPlayer::stateChanged, play, refresh);
        refresh();
    }
    QMenu* spaces = menu.addMenu(tr("&Go to"));
    for (const Space space : allSpaces) {
        const QKeySequence key(QString::number(indexOf(space) + 1));
        shell.addCommand(*spaces, "go-" + toQString(keyOf(space)), toQString(titleOf(space)), {key},
                         [=] { go(indexOf(space)); });
    }
}

} // namespace sixspaces
