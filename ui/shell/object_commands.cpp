#include "ui/shell/object_commands.h"

#include <QColorDialog>
#include <QInputDialog>

#include "core/scene/editing.h"
#include "ui/shell/model_commands.h"

namespace sixspaces {
namespace {

void addAdding(const Shell& shell, QMenu& menu) {
    QMenu* shapes = menu.addMenu(tr("Add &shape"));
    for (const ShapeKind& kind : shapeKinds()) {
        shell.addCommand(*shapes, "add-" + toQString(kind.key), toQString(kind.title), {},
                         [&shell, key = kind.key] {
                             shell.document.edit(tr("add a shape"), [key](Scene& scene, Followed& followed) {
                                 followed = landmarkOf(scene, addShape(scene, key));
                             });
                         });
    }
    addModelCommands(shell, menu);
}

void rename(const Shell& shell) {
    bool accepted = false;
    const QString name =
        QInputDialog::getText(&shell.window, tr("Rename"), tr("Name"), QLineEdit::Normal,
                              toQString(shell.document.snapshot().selectedObject()->name), &accepted);
    if (!accepted) return;
    shell.document.edit(tr("rename"), [&](Scene& scene, const Followed& followed) {
        renameObject(scene, followed.object, name.trimmed().toStdString());
    });
}

void recolour(const Shell& shell) {
    const Colour present = shell.document.scene().colourOf(shell.document.display().followed.object);
    const QColor chosen = QColorDialog::getColor(toQColor(present), &shell.window, tr("Colour"));
    if (!chosen.isValid()) return;
    shell.document.edit(tr("colour"), [&](Scene& scene, const Followed& followed) {
        scene.objects[followed.object].colour = Colour{chosen.rgb() & RGB_MASK};
    });
}

void fillParents(const Shell& shell, QMenu& menu) {
    menu.clear();
    const Object& selected = *shell.document.snapshot().selectedObject();
    const auto offer = [&](const QString& title, const std::string& parent) {
        QAction* action = shell.addCommand(menu, {}, title, {}, [&shell, parent] {
            shell.document.edit(tr("change parent"), [&](Scene& scene, const Followed& followed) {
                scene.objects[followed.object].parent = parent;
            });
        });
        action->setCheckable(true);
        action->setChecked(selected.parent == parent);
    };
    offer(tr("None"), {});
    menu.addSeparator();
    for (const Object& object : shell.document.scene().objects) {
        if (&object != &selected) offer(menuText(toQString(object.name)), object.name);
    }
}

/// The commands that need a selected object.
QList<QAction*> addEditing(const Shell& shell, QMenu& menu) {
    Document& document = shell.document;
    QList<QAction*> actions;
    actions << shell.addCommand(menu, "duplicate", tr("&Duplicate"), {QKeySequence("Ctrl+D")}, [&document] {
        document.edit(tr("duplicate"), [](Scene& scene, Followed& followed) {
            followed.object = duplicateObject(scene, followed.object);
        });
    });
    actions << shell.addCommand(menu, "rename", tr("&Rename…"), {Qt::Key_F2}, [&shell] { rename(shell); });
    actions << shell.addCommand(menu, "colour", tr("&Colour…"), {}, [&shell] { recolour(shell); });
    QMenu* parents = menu.addMenu(tr("&Parent"));
    parents->setObjectName("parents");
    parents->setStyleSheet("QMenu { menu-scrollable: 1; }");
    QObject::connect(parents, &QMenu::aboutToShow, parents, [&shell, parents] { fillParents(shell, *parents); });
    actions << parents->menuAction();
    actions << shell.addToggle(
        menu, "hide", tr("&Hide"), {Qt::Key_H},
        [&document] { return !document.scene().objects.empty() && document.snapshot().selectedObject()->hidden; },
        [&document](bool on) {
            document.edit(on ? tr("hide") : tr("show"), [on](Scene& scene, const Followed& followed) {
                scene.objects[followed.object].hidden = on;
            });
        });
    actions << shell.addCommand(menu, "delete", tr("De&lete"), {Qt::Key_Delete}, [&document] {
        document.edit(tr("delete"), [](Scene& scene, Followed& followed) {
            removeObject(scene, followed.object);
            followed = landmarkOf(scene, followed.object > 0 ? followed.object - 1 : 0);
        });
    });
    menu.addSeparator();
    actions << shell.addToggle(
        menu, "spin", tr("Sp&in"), {Qt::Key_S}, [&document] { return document.isSpinning(); },
        [&document](bool on) { document.setSpinning(on); });
    actions << shell.addToggle(
        menu, "drag-turns", tr("Dragging &turns the object"), {Qt::Key_T},
        [&document] { return document.preferences().dragTurnsObject; },
        [&document](bool on) {
            Document::Preferences preferences = document.preferences();
            preferences.dragTurnsObject = on;
            document.setPreferences(preferences);
        });
    actions << shell.addCommand(menu, "frame", tr("Point the camera at &everything"), {},
                                [&document] { frameEverything(document); });
    return actions;
}

} // namespace

void addObjectCommands(const Shell& shell, QMenu& menu) {
    addAdding(shell, menu);
    menu.addSeparator();
    shell.keepCurrent(&menu, [&shell, actions = addEditing(shell, menu)] {
        const Object* selected = shell.document.snapshot().selectedObject();
        for (QAction* action : actions) action->setEnabled(selected != nullptr);
    });
}

} // namespace sixspaces
