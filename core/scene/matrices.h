// Which of the functions in core/math a scene calls, and with what.
#pragma once

#include <optional>
#include <vector>

#include "core/math/clipping.h"
#include "core/math/spaces.h"
#include "core/scene/scene.h"

namespace sixspaces {

using WorldFromModel = Transform<Space::World, Space::Model>;
using ViewFromWorld = Transform<Space::View, Space::World>;

Mat4 matrixOf(const TransformStep& step);

/// The product of an object's own steps, without its parent's.
Mat4 localMatrix(const Object& object);

/// Each object's parent, by position. Absent for none, or for a name that no object has.
std::vector<std::optional<std::size_t>> parentIndices(const Scene& scene);

/// For every object, with its ancestors' transforms. Parents must not form a circle.
std::vector<WorldFromModel> modelMatrices(const Scene& scene);

/// The identity for a camera that `findProblem` would refuse.
ViewFromWorld viewMatrix(const Scene& scene);

ClipFromView projectionMatrix(const Scene& scene);
ClipVolume clipVolume(const Scene& scene);

/// Whether w depends on the point, so that the divide changes something.
bool isPerspective(const Projection& projection);

/// From the eye to the target. Without a target, to midway between near and far.
double focusDistance(const Scene& scene);

/// The part of view space that the projection keeps.
struct ViewVolume {
    /// Bit 0 of the index chooses the right side, bit 1 the top and bit 2 the far end.
    std::array<Vec3, 8> corners;
    /// False where no plane closes that end, and the corners only mark a convenient place to stop drawing.
    bool hasNear = true;
    bool hasFar = true;

    /// Where the four long edges cross a plane z = constant, in the order of the first four corners.
    std::array<Vec3, 4> sectionAt(double z) const;
};

/// Absent for a typed matrix whose volume has no corners.
std::optional<ViewVolume> viewVolume(const Scene& scene);

} // namespace sixspaces
