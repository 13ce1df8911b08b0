#include "ui/document/model_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

#include "core/io/mesh_transfer.h"
#include "core/io/obj_reader.h"
#include "core/io/ply_reader.h"
#include "core/scene/editing.h"
#include "core/text/input_error.h"
#include "ui/document/files.h"

namespace sixspaces {
namespace {

/// In a process of its own, a damaged file cannot take unsaved work down with it, and cancelling is immediate.
Model importInHelper(const QString& path, Progress& progress) {
    const QString program = QDir(QCoreApplication::applicationDirPath()).filePath("sixspaces-import");
    QProcess helper;
    helper.start(program, {QFileInfo(path).absoluteFilePath()}, QIODevice::ReadOnly);
    if (!helper.waitForStarted())
        throw InputError("reading this format needs " + program.toStdString() + ", which cannot be started");
    constexpr int pollMilliseconds = 20;
    while (!helper.waitForFinished(pollMilliseconds) && helper.state() != QProcess::NotRunning) {
        if (progress.cancelled) helper.kill();
    }
    progress.report(0.9);
    if (helper.exitStatus() != QProcess::NormalExit)
        throw InputError("the file is damaged, or is not of the format that its name says");
    if (helper.exitCode() != 0)
        throw InputError(QString::fromUtf8(helper.readAllStandardError()).simplified().toStdString());
    const QByteArray bytes = helper.readAllStandardOutput();
    ImportedMesh imported = decodeMesh({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    return finishedModel(std::move(imported.data), std::move(imported.warnings));
}

} // namespace

Model loadModel(const QString& path, Progress& progress) {
    return atPlace(path.toStdString(), [&] {
        InputFile file(path);
        const QString suffix = QFileInfo(path).suffix().toLower();
        if (suffix == "obj" || suffix == "txt" || suffix.isEmpty()) return readObj(file.text(), progress);
        if (suffix == "ply")
            return readPly(file.text(), progress); // binary data has no mark, so it is left as it is
        refuseNonModel(file.bytes());
        return importInHelper(path, progress);
    });
}

Object modelObject(const QString& path, const Model& model) {
    const QFileInfo info(path);
    constexpr int longestName = 48;
    const QString name =
        info.completeBaseName().replace(QRegularExpression(R"([\x00-\x1f\x7f])"), " ").trimmed().left(longestName);
    return {.name = name.isEmpty() ? "model" : name.toStdString(),
            .source = ModelFile{QDir(info.absoluteDir().canonicalPath()).filePath(info.fileName()).toStdString()},
            .mesh = model.mesh,
            .transform = startingSteps(*model.mesh)};
}

QString modelFilePatterns() {
    return "*.obj *.stl *.ply *.gltf *.glb *.fbx *.dae *.3ds *.3mf *.off *.x3d *.x";
}

} // namespace sixspaces
