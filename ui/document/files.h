// The one layer that touches files. Everything throws InputError, without the file's name.
#pragma once

#include <QByteArray>
#include <QDir>
#include <QFile>
#include <QTemporaryDir>
#include <functional>
#include <memory>
#include <string_view>

namespace sixspaces {

class InputFile {
public:
    explicit InputFile(const QString& path);

    std::string_view bytes() const { return bytes_; }
    /// As UTF-8, without a byte-order mark. Valid while this object lives.
    std::string_view text();

private:
    QFile file_;
    QByteArray copy_; ///< Holds what could not be mapped, or had to be decoded.
    std::string_view bytes_;
};

/// The old file stays whole until `commit` has succeeded.
class OutputFile {
public:
    explicit OutputFile(const QString& path);
    /// Standard output.
    OutputFile();

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail() const;

    std::unique_ptr<QFileDevice> file_;
};

using Write = std::function<void(std::string_view)>;

/// Here the complaint does name the file.
void writeFile(const QString& path, std::string_view bytes);
void writeFile(const QString& path, const std::function<void(const Write&)>& produce);

/// Several files of one folder, none of which is replaced until all are complete. Complaints name the file.
class OutputFiles {
public:
    explicit OutputFiles(const QString& folder);

    /// Where to make the file of this name meanwhile.
    QString pathFor(const QString& name);
    void write(const QString& name, std::string_view bytes);
    void commit();

private:
    QDir folder_;
    QTemporaryDir scratch_;
    QStringList names_;
};

} // namespace sixspaces
