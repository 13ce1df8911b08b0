#include "ui/shell/view_commands.h"

#include "core/diagram/following.h"
#include "ui/panels/pipeline_strip.h"
#include "ui/panels/status_line.h"
#include "ui/panes/board.h"
#include "ui/shell/display_commands.h"

namespace sixspaces {
namespace {

template <typename Member>
void addPreference(const Shell& shell, QMenu& menu, const Option& option, Member member) {
    shell.addToggle(
        menu, option.id, option.title, {option.key},
        [&shell, member] { return member(shell.document.preferences()); },
        [&shell, member](bool on) {
            Document::Preferences preferences = shell.document.preferences();
            member(preferences) = on;
            shell.document.setPreferences(preferences);
        });
}

void addStepping(const Shell& shell, QMenu& menu) {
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
            direction > 0 ? tr("Play the morph") : tr("Play it backwards"),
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

void addMatrixCommands(const Shell& shell, QMenu& menu) {
    addChoices(
        shell, menu,
        {{"notation-auto", tr("As the &convention writes them")},
         {"notation-columns", tr("For c&olumn vectors: M·v")},
         {"notation-rows", tr("For &row vectors: v·M")}},
        [](auto& display) -> auto& { return display.notation; });
    menu.addSeparator();
    addFlag(
        shell, menu, {"combined", tr("Com&bined: MODELVIEW and MVP")},
        [](auto& display) -> auto& { return display.combined; })
        ->setIconText(tr("Combined"));
    addFlag(
        shell, menu, {"fractions", tr("E&xact fractions"), Qt::Key_Slash},
        [](auto& display) -> auto& { return display.fractions; });
    menu.addSeparator();
    addChoices(
        shell, menu,
        {{"detail-arithmetic", tr("&Arithmetic")},
         {"detail-factors", tr("&Factors")},
         {"detail-memory", tr("In &memory")}},
        [](auto& display) -> auto& { return display.detail; });
    for (const char* id :
         {"detail-arithmetic", "detail-factors", "detail-memory"}) { // only the Step layout has the room
        QObject::connect(shell.command(id), &QAction::triggered, &menu, [&shell] {
            shell.document.changeDisplay([](Display& display) { display.show(Layout::Step); });
        });
    }
}

void addPaneCommands(const Shell& shell, QMenu& menu) {
    Board& board = shell.board;
    const auto pane = [&board]() -> Pane& { return board.activeView().pane(); };
    shell.addCommand(menu, "refit", tr("Re&fit"), {Qt::Key_F}, [pane] { pane().refit(); });
    shell.addCommand(menu, "front", tr("From the f&ront"), {Qt::Key_7}, [pane] { pane().lookFrom(frontView); });
    shell.addCommand(menu, "top", tr("From the &top"), {Qt::Key_8}, [pane] { pane().lookFrom(topView); });
    shell.addCommand(menu, "side", tr("From the &side"), {Qt::Key_9}, [pane] { pane().lookFrom(sideView); });
    shell.addCommand(menu, "home", tr("From the &usual angle"), {Qt::Key_0}, [pane] { pane().resetObserver(); });
    QAction* enlarge = shell.addToggle(
        menu, "enlarge", tr("&Enlarge"), {Qt::Key_E},
        [&shell] { return shell.document.display().shownCards().size() == 1; },
        [&board](bool) { board.toggleEnlarged(); });
    QMenu* clipAxes = menu.addMenu(tr("&Clip space shows"));
    addChoices(
        shell, *clipAxes,
        {{"clip-auto", tr("Whichever suits the projection")},
         {"clip-xyw", "x, y, w"},
         {"clip-xyz", "x, y, z"},
         {"clip-xzw", "x, z, w"}},
        [](auto& display) -> auto& { return display.clipAxes; });
    shell.keepCurrent(enlarge,
                      [&shell, enlarge] { enlarge->setEnabled(shell.document.display().layout != Layout::Step); });
}

} // namespace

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

void addViewCommands(const Shell& shell, QMenu& menu, QMenu& paneMenu) {
    const std::array titles{tr("&Pipeline"), tr("&Step"), tr("&Compare")};
    for (std::size_t index = 0; index < titles.size(); ++index) {
        const auto layout = static_cast<Layout>(index);
        shell.addToggle(
            menu, "layout-" + toQString(layoutKeys()[index]), titles[index],
            {QKeySequence(QString("Ctrl+%1").arg(index + 1))},
            [&shell, layout] { return shell.document.display().layout == layout; },
            [&shell, layout](bool) {
                shell.document.changeDisplay([layout](Display& display) { display.show(layout); });
            });
    }
    menu.addSeparator();
    addStepping(shell, menu);
    addPaneCommands(shell, paneMenu);
    menu.addMenu(&paneMenu);
    addMatrixCommands(shell, *menu.addMenu(tr("Matri&ces")));
    shell.addCommand(menu, "reset-panes", tr("Reset &all panes"), {{"Shift+F"}},
                     [&shell] { shell.document.changeDisplay([](Display& display) { display.observers = {}; }); });
    menu.addSeparator();
    addChoices(
        shell, menu,
        {{"style-solid", tr("So&lid"), {"Shift+S"}},
         {"style-wireframe", tr("&Wireframe"), {"Shift+W"}},
         {"style-both", tr("Solid with &edges"), {"Shift+E"}},
         {"style-vertices", tr("Vertices &only"), {"Shift+V"}}},
        [](auto& display) -> auto& { return display.look.style; });
    menu.addSeparator();
    addFlag(
        shell, menu, {"vertices", tr("&Mark vertices"), Qt::Key_V},
        [](auto& display) -> auto& { return display.look.vertices; });
    addFlag(
        shell, menu, {"vertex-numbers", tr("Vertex n&umbers"), Qt::Key_I},
        [](auto& display) -> auto& { return display.look.vertexNumbers; });
    addFlag(
        shell, menu, {"hide-camera", tr("World without the camera"), Qt::Key_C},
        [](auto& display) -> auto& { return display.hideCamera; });
    addFlag(
        shell, menu, {"object-names", tr("Ob&jects' names")},
        [](auto& display) -> auto& { return display.objectNames; });
    addFlag(
        shell, menu, {"own-axes", tr("The object's own a&xes"), Qt::Key_X},
        [](auto& display) -> auto& { return display.ownAxes; });
    addFlag(
        shell, menu, {"normals", tr("No&rmals"), Qt::Key_N},
        [](auto& display) -> auto& { return display.normals; });
    QAction* wrong = addFlag(
        shell, menu, {"wrong-normals", tr("Normals the wrong way too"), {"Shift+N"}},
        [](auto& display) -> auto& { return display.wrongNormals; });
    shell.keepCurrent(wrong, [&shell, wrong] { wrong->setEnabled(shell.document.display().normals); });
    menu.addSeparator();
    addPreference(
        shell, menu, {"auto-refit", tr("Re&fit when the scene leaves a pane")},
        [](auto& all) -> auto& { return all.autoRefit; });
    addPreference(
        shell, menu, {"reduced-motion", tr("Reduce motion")}, [](auto& all) -> auto& { return all.reducedMotion; });
    addPreference(
        shell, menu, {"dark", tr("&Dark theme"), {"Ctrl+Shift+D"}},
        [](auto& all) -> auto& { return all.theme.dark; });
    addPreference(
        shell, menu, {"sidebar", tr("Sl&iders"), Qt::Key_F9},
        [](auto& all) -> auto& { return all.presentationZoom > 0 ? all.presentsControls : all.sliders; });
    addPreference(
        shell, menu, {"vertex-table", tr("Vertex &table"), {"Ctrl+T"}},
        [](auto& all) -> auto& { return all.vertexTable; });
}

} // namespace sixspaces
