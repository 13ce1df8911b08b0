// Files for one test.
#pragma once

#include <QFile>
#include <QTemporaryDir>
#include <stdexcept>

namespace sixspaces::test {

class ScratchFolder {
public:
    QString path(const QString& name) const { return folder_.filePath(name); }

    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            throw std::runtime_error("cannot write a test file");
        return path(name);
    }

    std::string read(const QString& name) const {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "(no file)";
    }

    QStringList names() const { return QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden); }

private:
    QTemporaryDir folder_;
};

} // namespace sixspaces::test
