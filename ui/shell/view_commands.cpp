#include "ui/shell/view_commands.h"

#include "ui/panes/board.h"
#include "ui/shell/display_commands.h"
#include "ui/shell/stepping_commands.h"

namespace sixspaces {
namespace {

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

void addStyles(const Shell& shell, QMenu& menu) {
    addChoices(
        shell, menu,
        {{"style-solid", tr("&Solid"), {"Shift+S"}},
         {"style-wireframe", tr("&Wireframe"), {"Shift+W"}},
         {"style-both", tr("Solid with &edges"), {"Shift+E"}},
         {"style-vertices", tr("Vertices &only"), {"Shift+V"}}},
        [](auto& display) -> auto& { return display.look.style; });
}

void addMarks(const Shell& shell, QMenu& menu) {
    addFlag(
        shell, menu, {"vertices", tr("&Mark vertices"), Qt::Key_V},
        [](auto& display) -> auto& { return display.look.vertices; });
    addFlag(
        shell, menu, {"vertex-numbers", tr("Vertex n&umbers"), Qt::Key_I},
        [](auto& display) -> auto& { return display.look.vertexNumbers; });
    addFlag(
        shell, menu, {"hide-camera", tr("World without the &camera"), Qt::Key_C},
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
}

} // namespace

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
    addSteppingCommands(shell, menu);
    menu.addSeparator();
    addPaneCommands(shell, paneMenu);
    menu.addMenu(&paneMenu);
    shell.addCommand(menu, "reset-panes", tr("Reset &all panes"), {{"Shift+F"}},
                     [&shell] { shell.document.changeDisplay([](Display& display) { display.observers = {}; }); });
    menu.addSeparator();
    addStyles(shell, *menu.addMenu(tr("St&yle")));
    addMarks(shell, *menu.addMenu(tr("Sh&ow")));
    addMatrixCommands(shell, *menu.addMenu(tr("&Matrices")));
    menu.addSeparator();
    addPreference(
        shell, menu, {"sidebar", tr("Sl&iders"), Qt::Key_F9},
        [](auto& all) -> auto& { return all.presentationZoom > 0 ? all.presentsControls : all.sliders; });
    addPreference(
        shell, menu, {"vertex-table", tr("Vertex &table"), {"Ctrl+T"}},
        [](auto& all) -> auto& { return all.vertexTable; });
    menu.addSeparator();
    addPreference(
        shell, menu, {"auto-refit", tr("Re&fit when the scene leaves a pane")},
        [](auto& all) -> auto& { return all.autoRefit; });
    addPreference(
        shell, menu, {"reduced-motion", tr("&Reduce motion")},
        [](auto& all) -> auto& { return all.reducedMotion; });
    addPreference(
        shell, menu, {"dark", tr("&Dark theme"), {"Ctrl+Shift+D"}},
        [](auto& all) -> auto& { return all.theme.dark; });
}

} // namespace sixspaces
