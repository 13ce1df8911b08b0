// Pasted OpenGL, GLM or DirectXMath code, run as it would run. What it cannot follow it refuses, and never skips.
#pragma once

#include <variant>

#include "core/check/pasted.h"
#include "core/scene/scene.h"

namespace sixspaces {

/// What one call makes.
struct CallFactor {
    std::variant<TransformStep, Camera, Projection>
        made;                     ///< A projection is exactly as called, so it may be impossible.
    Convention convention;        ///< That the call works in.
    Mat4 rounding = Mat4::Zero(); ///< From an argument such as 1.33.

    Mat4 matrix() const;
};

/// As written for column vectors, so the last acts first.
using CallProduct = std::vector<CallFactor>;

struct Calls {
    std::array<std::optional<CallProduct>, 4> products; ///< By role.
    std::optional<Viewport> viewport;
    std::string remarks; ///< Sentences about anything that does not mean what it seems to.

    const std::optional<CallProduct>& of(Role role) const { return products[static_cast<std::size_t>(role)]; }
    /// Throws InputError if the calls do not make that one.
    Pasted pasted(Role role) const;
};

/// Absent if the text has no such calls. Throws InputError.
std::optional<Calls> readCalls(std::string_view text);

/// The scene with what the calls set, in their convention. Throws InputError if there are none, or it is
/// impossible.
Scene withCalls(Scene scene, std::size_t object, const std::optional<Calls>& calls);

} // namespace sixspaces
