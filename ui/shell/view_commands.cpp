#include "ui/shell/view_commands.h"

#include <QActionGroup>

#include "core/diagram/following.h"
#include "ui/panels/pipeline_strip.h"
#include "ui/panels/status_line.h"
#include "ui/panes/board.h"

namespace sixspaces {
namespace {

QString tr(const char* text) {
    return QObject::tr(text);
}

struct Option {
    const char* id;
    QString title;
    QKeySequence key;
};

/// One item for each value of an enumeration, in order. `member` finds it in a display, const or not.
template <typename Member>
void addChoices(const Shell& shell, QMenu& menu, const std::vector<Option>& options, Member member) {
    using Enumeration = std::remove_cvref_t<decltype(member(shell.document.display()))>;
    auto* group = new QActionGroup(&menu);
    for (std::size_t index = 0; index < options.size(); ++index) {
        const auto value = static_cast<Enumeration>(index);
        group->addAction(shell.addToggle(
            menu, options[index].id, options[index].title, {options[index].key},
            [&shell, member, value] { return member(shell.document.display()) == value; },
            [&shell, member, value](bool) {
                shell.document.changeDisplay([&](Display& display) { member(display) = value; });
            }));
    }
}

template <typename Member>
QAction* addFlag(const Shell& shell, QMenu& menu, const Option& option, Member member) {
    return shell.addToggle(
        menu, option.id, option.title, {option.key}, [&shell, member] { return member(shell.document.display()); },
        [&shell, member](bool on) {
            shell.document.changeDisplay([&](Display& display) { member(display) = on; });
        });
}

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
        document.changeDisplay([index](Display& display) { goToSpace(display, allSpaces[index]); });
    };
    const auto here = [&document] { return indexOf(document.display().stage); };
    QAction* back = shell.addCommand(menu, "previous-space", tr("Pre&vious space"), {Qt::Key_PageUp},
                                     [=] { go(std::max<std::size_t>(here(), 1) - 1); });
    QAction* on = shell.addCommand(menu, "next-space", tr("&Next space"), {Qt::Key_PageDown},
                                   [=] { go(std::min(here() + 1, allSpaces.size() - 1)); });
    back->setIconText("‹");
    on->setIconText("›");
    QMenu* spaces = menu.addMenu(tr("&Go to"));
    for (const Space space : allSpaces) {
        const QKeySequence key(QString::number(indexOf(space) + 1));
        shell.addCommand(*spaces, "go-" + toQString(keyOf(space)), toQString(titleOf(space)), {key},
                         [=] { go(indexOf(space)); });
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
    addChoices(
        shell, menu,
        {{"layout-pipeline", tr("&Pipeline"), {"Ctrl+1"}},
         {"layout-step", tr("&Step"), {"Ctrl+2"}},
         {"layout-compare", tr("&Compare"), {"Ctrl+3"}}},
        [](auto& display) -> auto& { return display.layout; });
    menu.addSeparator();
    addStepping(shell, menu);
    addPaneCommands(shell, paneMenu);
    menu.addMenu(&paneMenu);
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
        shell, menu, {"dark", tr("&Dark theme"), {"Ctrl+Shift+D"}},
        [](auto& all) -> auto& { return all.theme.dark; });
}

} // namespace sixspaces
