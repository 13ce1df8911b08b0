// The File menu: opening, saving, and never losing work.
#pragma once

#include <QObject>

#include "ui/document/autosave.h"
#include "ui/document/scene_files.h"
#include "ui/shell/shell.h"

namespace sixspaces {

class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(const Shell& shell, QMenu& menu);

    /// Asks about unsaved work once the file has been read. Throws InputError or Cancelled, and then the open
    /// scene is untouched. `adjust` may change what was read before it is shown.
    void open(const QString& path, const std::function<void(SceneFile&)>& adjust = {});

    /// False if the user chose to stay, or the save failed.
    bool mayDiscardWork();

    /// Says so if a crash has left any that has not been offered yet.
    void offerUnsavedWork();

private:
    void recover(const Leftover& leftover);
    void openExample(const QString& resource, const QString& title);
    void addExamples(QMenu& menu);
    void fillRecent(QMenu& menu);
    bool save(bool askForName);
    void saveEmbeddedCopy();
    /// Throws Cancelled.
    QString askForScenePath(const QString& stem) const;
    /// Asks whether a change to a lesson's scene belongs in its step. Throws Cancelled.
    void settleDetour();
    void write(const QString& path, const SceneFile& contents);

    const Shell& shell_;
    Autosave autosave_;
};

/// The scene's title without ".scene.json" or a model's extension, to suggest names from.
QString nameStem(const Document& document);

} // namespace sixspaces
