// Each known mistake, modelled once as what it would do to the making of a scene's matrices.
#pragma once

#include <functional>

#include "core/check/pasted.h"
#include "core/scene/scene.h"

namespace sixspaces {

/// A scene's matrices on their way to being made. Mistakes change the recipe, or the matrix after it.
struct Attempt {
    Scene scene;                               ///< Without objects, and perhaps impossible.
    std::vector<TransformStep> steps;          ///< The object's, and then its ancestors'.
    std::array<Mat4, 3> matrices;              ///< M, V and P.
    std::array<std::size_t, 3> order{0, 1, 2}; ///< Of those in the product, the first acting first.
    bool productIsTransposed = false;

    Attempt(Scene intended, std::size_t object);

    /// From the recipe.
    void make();
    Mat4 matrixFor(Role role) const;
};

struct Mistake {
    Role stage;
    const char* cause;
    std::string message; ///< What went wrong, and its fix.
    bool isInRecipe;     ///< So it acts before the matrices are made.
    std::function<void(Attempt&)> commit;
    bool isHarmless = false; ///< The picture is the same.
};

/// All that could be made in this scene, in the order in which two would act.
std::vector<Mistake> knownMistakes(const Attempt& intended);

Attempt withMistakes(Attempt attempt, std::initializer_list<const Mistake*> mistakes);

} // namespace sixspaces
