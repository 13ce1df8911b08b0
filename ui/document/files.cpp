#include "ui/document/files.h"

#include <fmt/format.h>

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>
#include <cstdio>

#include "core/scene/limits.h"
#include "core/text/input_error.h"

namespace sixspaces {
namespace {

/// A pipe cannot say how long it is, so it is read up to this.
constexpr qint64 longestStream = qint64{256} << 20;

std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace

InputFile::InputFile(const QString& path) : file_(path) {
    const QFileInfo info(path);
    if (!info.exists()) throw InputError("there is no such file");
    if (info.isDir()) throw InputError("this is a folder, not a file");
    if (!file_.open(QIODevice::ReadOnly))
        throw InputError("it cannot be read: " + file_.errorString().toStdString());
    const auto size = static_cast<std::size_t>(file_.size());
    if (size > limits::fileBytes)
        throw InputError(fmt::format("the file is over the limit of {} GiB", limits::fileBytes >> 30U));

    if (const void* mapped = file_.map(0, file_.size())) {
        bytes_ = {static_cast<const char*>(mapped), size};
        return;
    }
    for (QByteArray piece; !(piece = file_.read(1 << 20)).isEmpty();) {
        copy_ += piece;
        if (copy_.size() > std::max(longestStream, file_.size()))
            throw InputError("the stream is too long; save it to a file first");
    }
    if (file_.error() == QFile::ReadError)
        throw InputError("it cannot be read: " + file_.errorString().toStdString());
    bytes_ = viewOf(copy_);
}

std::string_view InputFile::text() {
    const QByteArrayView view(bytes_.data(), static_cast<qsizetype>(bytes_.size()));
    if (const auto marked = QStringConverter::encodingForData(view)) {
        copy_ = QString(QStringDecoder(*marked).decode(view)).toUtf8();
        bytes_ = viewOf(copy_);
    }
    return bytes_;
}

OutputFile::OutputFile(const QString& path) {
    const QFileInfo info(path);
    if (info.isDir()) throw InputError("this is a folder, not a file");
    if (!info.dir().exists()) throw InputError("its folder does not exist");
    // A device or a pipe must be written to, not replaced.
    if (info.exists() && !info.isFile()) {
        file_ = std::make_unique<QFile>(path);
    } else {
        file_ = std::make_unique<QSaveFile>(path);
    }
    if (!file_->open(QIODevice::WriteOnly)) fail();
}

OutputFile::OutputFile() {
    auto file = std::make_unique<QFile>();
    const bool opened = file->open(stdout, QIODevice::WriteOnly);
    file_ = std::move(file);
    if (!opened) fail();
}

void OutputFile::fail() const {
    throw InputError("it could not be written: " + file_->errorString().toStdString());
}

void OutputFile::write(std::string_view bytes) {
    const auto size = static_cast<qint64>(bytes.size());
    if (file_->write(bytes.data(), size) != size) fail();
}

void OutputFile::commit() {
    // QSaveFile::commit does not notice when its own last flush fails, and would put a cut-off file in place.
    if (!file_->flush()) fail();
    if (auto* saved = qobject_cast<QSaveFile*>(file_.get()); saved != nullptr && !saved->commit()) fail();
}

void writeFile(const QString& path, std::string_view bytes) {
    writeFile(path, [bytes](const Write& write) { write(bytes); });
}

void writeFile(const QString& path, const std::function<void(const Write&)>& produce) {
    atPlace(path.toStdString(), [&] {
        OutputFile file(path);
        produce([&](std::string_view piece) { file.write(piece); });
        file.commit();
    });
}

OutputFiles::OutputFiles(const QString& folder)
    : folder_(folder), scratch_(folder_.absoluteFilePath(".sixspaces-XXXXXX")) {
    if (!scratch_.isValid())
        throw InputError(folder.toStdString(),
                         "this folder cannot be written to: " + scratch_.errorString().toStdString());
}

QString OutputFiles::pathFor(const QString& name) {
    const QFileInfo target(folder_.filePath(name));
    if (target.exists() && !(target.isFile() && target.isWritable()))
        throw InputError(target.filePath().toStdString(), "this is not a file that can be replaced");
    names_ << name;
    return scratch_.filePath(name);
}

void OutputFiles::write(const QString& name, std::string_view bytes) {
    const QString path = pathFor(name);
    atPlace(folder_.filePath(name).toStdString(), [&] {
        OutputFile file(path);
        file.write(bytes);
        file.commit();
    });
}

void OutputFiles::commit() {
    for (const QString& name : names_) {
        std::error_code error;
        std::filesystem::rename(QFileInfo(scratch_.filePath(name)).filesystemFilePath(),
                                QFileInfo(folder_.filePath(name)).filesystemFilePath(), error);
        if (error)
            throw InputError(folder_.filePath(name).toStdString(), "it could not be written: " + error.message());
    }
}

} // namespace sixspaces
