// The lessons that come with the program.
#pragma once

#include "core/io/scene_file.h"

namespace sixspaces {

struct ShippedLesson {
    std::string key; ///< Its ID, as after --lesson.
    std::string title;
    std::string text; ///< Of its file.
};

/// In the order in which they are meant to be taken.
const std::vector<ShippedLesson>& shippedLessons();

/// By its ID, or its number from 1. Throws InputError.
const ShippedLesson& shippedLesson(std::string_view key);

} // namespace sixspaces
