// OpenGL, GLU and GLM calls with literal arguments, read from pasted source.
#pragma once

#include "core/check/pasted.h"
#include "core/scene/scene.h"

namespace sixspaces {

struct Calls {
    Convention convention;            ///< That the calls themselves work in.
    std::vector<TransformStep> steps; ///< Of the model, the first acting first.
    std::optional<Camera> camera;
    std::optional<Projection> projection; ///< Exactly as called, so it may be impossible.
    std::optional<Viewport> viewport;
    double rounding = 0; ///< Relative, from an argument such as 1.333.
    std::string rest;    ///< The statements that have no calls.
    std::string remarks; ///< Sentences about anything in them that does not mean what it seems to.

    bool any() const { return !steps.empty() || camera || projection || viewport; }
    /// Absent if the calls do not make that one.
    std::optional<Mat4> matrixFor(Role role) const;
};

/// Throws InputError for a known call whose arguments cannot be read.
Calls readCalls(std::string_view text);

/// The scene with what the calls set, in their convention. Throws InputError if there are none, or it is
/// impossible.
Scene withCalls(Scene scene, std::size_t object, const Calls& calls);

} // namespace sixspaces
