#include "ui/shell/object_commands.h"

#include <QColorDialog>
#include <QFileInfo>
#include <QInputDialog>

#include "core/scene/editing.h"
#include "core/scene/framing.h"
#include "ui/document/model_files.h"

namespace sixspaces {
namespace {

QString tr(const char* text) {
    return QObject::tr(text);
}

const ModelFile* missingFileOf(const Object& object) {
    const auto* file = std::get_if<ModelFile>(&object.source);
    return file != nullptr && file->missing ? file : nullptr;
}

Model readWithProgress(const Shell& shell, const QString& path) {
    Model model;
    shell.runWithProgress(tr("Reading %1").arg(QFileInfo(path).fileName()), [&](Progress& progress) {
        model = loadModel(path, progress);
        prepareForDrawing(*model.mesh);
    });
    return model;
}

QString askForModel(const Shell& shell, const QString& title) {
    return shell.askForFileToOpen(title, tr("Models (%1)").arg(modelFilePatterns()));
}

void frameEverything(Document& document) {
    document.edit(tr("frame all objects"), [](Scene& scene, Followed&) { frameObjects(scene); });
}

/// Every object that refers to the lost file gets the one that the user finds.
void locateModel(const Shell& shell, const std::string& lostPath) {
    const QString path = askForModel(shell, tr("Find %1").arg(QFileInfo(toQString(lostPath)).fileName()));
    if (path.isEmpty()) return;
    const Model model = readWithProgress(shell, path);
    shell.document.edit(tr("find a model"), [&](Scene& scene, Followed& followed) {
        for (std::size_t index = 0; index < scene.objects.size(); ++index) {
            Object& object = scene.objects[index];
            if (const ModelFile* file = missingFileOf(object); file == nullptr || file->path != lostPath) continue;
            object.source = modelObject(path, model).source;
            object.mesh = model.mesh;
            if (index == followed.object) followed = landmarkOf(scene, index);
        }
    });
    reportOnModels(shell, model.warnings);
}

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
    shell.addCommand(menu, "add-model", tr("Add &model…"), {QKeySequence("Ctrl+Shift+O")}, [&shell] {
        const QString path = askForModel(shell, tr("Add a model to the scene"));
        if (!path.isEmpty()) addModelToScene(shell, path);
    });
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
    QAction* locate = shell.addCommand(menu, "locate", tr("&Find its model file…"), {}, [&shell] {
        locateModel(shell, std::string(missingFileOf(*shell.document.snapshot().selectedObject())->path));
    });
    menu.addSeparator();
    shell.keepCurrent(&menu, [&shell, locate, actions = addEditing(shell, menu)] {
        const Object* selected = shell.document.snapshot().selectedObject();
        for (QAction* action : actions) action->setEnabled(selected != nullptr);
        locate->setVisible(selected != nullptr && missingFileOf(*selected) != nullptr);
    });
}

void addModelToScene(const Shell& shell, const QString& path) {
    const Model model = readWithProgress(shell, path);
    shell.document.edit(tr("add a model"), [&](Scene& scene, Followed& followed) {
        followed = landmarkOf(scene, addObject(scene, modelObject(path, model)));
    });
    reportOnModels(shell, model.warnings);
    const std::vector<PlacedObject>& placed = shell.document.snapshot().objects();
    if (model.warnings.empty() && !placed.empty() && placed.back().fate != Fate::Inside) {
        shell.notice.say(tr("The model keeps its own coordinates, and not all of it is in the camera's view."),
                         {tr("Point the camera at everything"), [&shell] {
                              shell.notice.hide();
                              frameEverything(shell.document);
                          }});
    }
}

void reportOnModels(const Shell& shell, const std::vector<std::string>& warnings) {
    QStringList sentences;
    Banner::Offer offer;
    for (const Object& object : shell.document.scene().objects) {
        const ModelFile* file = missingFileOf(object);
        if (file == nullptr) continue;
        sentences << tr("The model of “%1” could not be loaded from %2. The scene keeps the reference.")
                         .arg(toQString(object.name), toQString(file->path));
        offer = {tr("Find it…"), [&shell, path = file->path] { shell.attempt([&] { locateModel(shell, path); }); }};
        break; // finding this one brings up the next
    }
    constexpr std::size_t mostWarnings = 6;
    for (std::size_t index = 0; index < std::min(mostWarnings, warnings.size()); ++index)
        sentences << asSentence(toQString(warnings[index]));
    if (warnings.size() > mostWarnings)
        sentences << tr("And %1 more; sixspaces info lists each model's.").arg(warnings.size() - mostWarnings);
    sentences.isEmpty() ? shell.notice.hide() : shell.notice.say(sentences.join('\n'), offer);
}

} // namespace sixspaces
