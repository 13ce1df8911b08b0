// Exercises as a question sheet, a worked key, or JSON.
#pragma once

#include "core/io/latex.h"
#include "core/lesson/exercise.h"

namespace sixspaces {

struct SheetOptions {
    Markup markup = Markup::Markdown;
    std::string title;
    bool questions = true;
    bool key = false;
    /// The file that holds a question's figure, or its key's. It must need no escaping. Empty for no figures.
    std::function<std::string(std::size_t question)> figure;
};

/// A whole document. With both the questions and the key, the key starts a new page.
std::string exerciseSheet(const std::vector<Exercise>& exercises, const SheetOptions& options);

std::string exercisesJson(const std::vector<Exercise>& exercises);

} // namespace sixspaces
