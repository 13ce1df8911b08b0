// The scene file: JSON, by habit NAME.scene.json.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/lesson/lesson.h"
#include "core/scene/scene.h"

namespace sixspaces {

inline constexpr int sceneFormatVersion = 1;

struct SceneFile {
    Scene scene;
    Display display;
    Lesson lesson;        ///< Without steps for a plain scene. With them, they are what is saved.
    std::size_t step = 0; ///< The one that `scene` and `display` came from.

    void goToStep(std::size_t index);
};

/// With the first object's highest vertex followed.
SceneFile withDefaultDisplay(Scene scene);

/// Given an object whose source is a path as written in the file, sets its mesh and, if need be, its path.
using LoadModel = std::function<void(Object&)>;

/// Gives a valid scene or throws InputError, naming the line or the key.
SceneFile readScene(std::string_view text, const LoadModel& loadModel = {});

/// Only the title, which is quicker.
std::string readTitle(std::string_view text);

/// Turns the path that an object holds into the one to write.
using WrittenPath = std::function<std::string(const std::string&)>;

std::string writeScene(const SceneFile& file, const WrittenPath& writtenPath = std::identity());

} // namespace sixspaces
