#include "ui/shell/model_commands.h"

#include <QFileInfo>

#include "core/scene/editing.h"
#include "core/scene/framing.h"
#include "ui/document/model_files.h"
#include "ui/render/stand_ins.h"

namespace sixspaces {
namespace {

const ModelFile* missingFileOf(const Object& object) {
    const auto* file = std::get_if<ModelFile>(&object.source);
    return file != nullptr && file->missing ? file : nullptr;
}

Model readWithProgress(const Shell& shell, const QString& path) {
    Model model;
    shell.runWithProgress(tr("Reading %1").arg(QFileInfo(path).fileName()), [&](Progress& progress) {
        model = loadModel(path, progress);
        prepareForDrawing(model.mesh, progress);
    });
    return model;
}

QString askForModel(const Shell& shell, const QString& title) {
    return shell.askForFileToOpen(title, tr("Models (%1)").arg(modelFilePatterns()));
}

/// Every object that refers to the lost file gets the one that the user finds.
void locateModel(const Shell& shell, const std::string& lostPath) {
    const QString path = askForModel(shell, tr("Find %1").arg(QFileInfo(toQString(lostPath)).fileName()));
    if (path.isEmpty()) return;
    const Model model = readWithProgress(shell, path);
    shell.document.editEverywhere(tr("find a model"), [&](Scene& scene) {
        for (Object& object : scene.objects) {
            if (const ModelFile* file = missingFileOf(object); file == nullptr || file->path != lostPath) continue;
            object.source = modelObject(path, model).source;
            object.mesh = model.mesh;
        }
    });
    shell.document.changeDisplay([&](Display& display) {
        const Scene& scene = shell.document.scene();
        if (scene.objects[display.followed.object].mesh == model.mesh)
            display.followed = landmarkOf(scene, display.followed.object);
    });
    reportOnModels(shell, model.warnings);
}

} // namespace

void frameEverything(Document& document) {
    document.edit(tr("frame all objects"), [](Scene& scene, Followed&) { frameObjects(scene); });
}

void addModelCommands(const Shell& shell, QMenu& menu) {
    shell.addCommand(menu, "add-model", tr("Add &model…"), {QKeySequence("Ctrl+Shift+O")}, [&shell] {
        const QString path = askForModel(shell, tr("Add a model to the scene"));
        if (!path.isEmpty()) addModelToScene(shell, path);
    });
    QAction* locate = shell.addCommand(menu, "locate", tr("&Find its model file…"), {}, [&shell] {
        locateModel(shell, std::string(missingFileOf(*shell.document.snapshot().selectedObject())->path));
    });
    shell.keepCurrent(locate, [&shell, locate] {
        const Object* selected = shell.document.snapshot().selectedObject();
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
