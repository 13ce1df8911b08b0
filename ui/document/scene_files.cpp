#include "ui/document/scene_files.h"

#include <QDir>
#include <QFileInfo>
#include <map>

#include "core/scene/framing.h"
#include "core/scene/validation.h"
#include "core/text/input_error.h"
#include "core/text/words.h"
#include "ui/document/files.h"
#include "ui/document/model_files.h"

namespace sixspaces {
namespace {

/// Through any links, since ".." leads out of the real folder.
QDir realFolderOf(const QString& path) {
    const QDir folder = QFileInfo(path).absoluteDir();
    return folder.exists() ? folder.canonicalPath() : folder;
}

/// Loads each file once, however many objects use it.
class ModelCache {
public:
    ModelCache(const QString& scenePath, MissingModels missing, Progress& progress,
               std::vector<std::string>& warnings)
        : folder_(realFolderOf(scenePath)), missing_(missing), progress_(progress), warnings_(warnings) {}

    void load(Object& object) {
        auto& file = std::get<ModelFile>(object.source);
        QString path = folder_.absoluteFilePath(QString::fromStdString(file.path));
        if (!QFileInfo::exists(path)) path.replace('\\', '/'); // as typed on Windows
        path = QDir::cleanPath(path);
        SharedMesh& mesh = meshes_[path];
        if (!mesh) mesh = read(path);
        object.mesh = mesh;
        file = {path.toStdString(), mesh->vertices().empty()};
    }

private:
    SharedMesh read(const QString& path) {
        const QFileInfo info(path);
        try {
            if (info.exists() && !info.isFile())
                throw InputError(path.toStdString(), "this is not an ordinary file");
            const Model model = loadModel(path, progress_);
            for (const std::string& warning : model.warnings)
                warnings_.push_back(info.fileName().toStdString() + ": " + warning);
            return model.mesh;
        } catch (const InputError& error) {
            if (missing_ == MissingModels::Refuse) throw;
            if (info.exists()) warnings_.emplace_back(error.what());
            return std::make_shared<const Mesh>(MeshData{});
        }
    }

    QDir folder_;
    MissingModels missing_;
    Progress& progress_;
    std::vector<std::string>& warnings_;
    std::map<QString, SharedMesh> meshes_;
};

OpenedFile openModel(const QString& path, Progress& progress) {
    Model model = loadModel(path, progress);
    Scene scene = sceneAround(modelObject(path, model));
    atPlace(path.toStdString(), [&] { validate(scene); });
    return {withDefaultDisplay(std::move(scene)), false, std::move(model.warnings)};
}

} // namespace

bool hasSceneName(const QString& path) {
    const QString name = QFileInfo(path).fileName().toLower();
    return name.endsWith(".json") || name.endsWith(".scene") || name.endsWith(".json.txt"); // Notepad adds the last
}

OpenedFile openFile(const QString& path, MissingModels missing, Progress& progress) {
    const QFileInfo info(path);
    const bool isStream = info.exists() && !info.isFile() && !info.isDir();
    if (!hasSceneName(path) && !isStream) return openModel(path, progress);
    OpenedFile opened;
    ModelCache models(path, missing, progress, opened.warnings);
    atPlace(path.toStdString(), [&] {
        InputFile file(path);
        opened.contents = readScene(file.text(), [&](Object& object) { models.load(object); });
    });
    return opened;
}

void saveScene(const QString& path, const SceneFile& contents, Progress& progress) {
    const QDir folder = realFolderOf(path);
    const auto relative = [&](const std::string& model) {
        return folder.relativeFilePath(QString::fromStdString(model)).toStdString();
    };
    const std::string text = writeScene(contents, relative);
    progress.report(0.9);
    writeFile(path, text);
}

} // namespace sixspaces
