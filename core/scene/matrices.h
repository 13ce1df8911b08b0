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
Mat4 productOf(const std::vector<TransformStep>& steps);

/// The product of an object's own steps, without its parent's.
Mat4 localMatrix(const Object& object);

/// Each object's parent, by position. Absent for none, or for a name that no object has.
std::vector<std::optional<std::size_t>> parentIndices(const Scene& scene);

/// An object's own steps, and then each ancestor's. Empty if there is no such object.
std::vector<TransformStep> stepsWithAncestors(const Scene& scene, std::size_t object);

/// For every object, with its ancestors' transforms. Parents must not form a circle.
std::vector<WorldFromModel> modelMatrices(const Scene& scene);

/// The steps that make up the view matrix of a pose or an orbit, the first acting first. They are the steps that
/// place the camera, each undone, in the opposite order. Empty for other cameras.
std::vector<TransformStep> viewSteps(const Scene& scene);

/// The identity for a camera that `findProblem` would refuse.
ViewFromWorld viewMatrix(const Scene& scene);

ClipFromView projectionMatrix(const Scene& scene);
ClipVolume clipVolume(const Scene& scene);

/// The NDC z of the near and far planes. A flat projection has no such planes, and then only the direction counts.
DepthRange ndcDepths(const Scene& scene);

/// The window on the near plane, or for a flat projection on its own plane.
Window nearWindow(const Scene& scene);

/// The first factor of an oblique projection.
Mat4 shearOf(const Scene& scene);

/// How many times wider than true the viewport draws things. 1 when its aspect is the volume's.
double stretchOf(const Scene& scene);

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
