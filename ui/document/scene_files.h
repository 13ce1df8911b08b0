// Opening and saving. Both throw InputError, naming the file.
#pragma once

#include <QString>

#include "core/io/model.h"
#include "core/io/scene_file.h"

namespace sixspaces {

enum class MissingModels { Refuse, KeepReference };

struct OpenedFile {
    SceneFile contents;
    bool isScene = true; ///< False for a model, which is never saved over.
    std::vector<std::string> warnings;
};

/// A scene, or a model with a camera that frames it. Safe to call from any thread.
OpenedFile openFile(const QString& path, MissingModels missing, Progress& progress);

/// Models are referred to by paths relative to the new file.
void saveScene(const QString& path, const SceneFile& contents, Progress& progress);

bool hasSceneName(const QString& path);

} // namespace sixspaces
