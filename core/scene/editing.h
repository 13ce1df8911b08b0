// Changes to the list of objects that keep names unique and children attached.
#pragma once

#include "core/scene/scene.h"

namespace sixspaces {

/// Numbers the name if it is taken. Returns the new object's position.
std::size_t addObject(Scene& scene, Object object);

/// A built-in shape in a free place near the camera's target, sized to the picture, with steps ready to be moved.
std::size_t addShape(Scene& scene, std::string_view shapeKey);

/// The copy is moved a little to the side, so that it can be seen.
std::size_t duplicateObject(Scene& scene, std::size_t index);

/// Its children take over its steps and its parent, so they stay where they are.
void removeObject(Scene& scene, std::size_t index);

void renameObject(Scene& scene, std::size_t index, const std::string& name);

/// Makes each model part of the scene itself. Throws InputError if one is missing.
void embedModelFiles(Scene& scene);

/// Negates every z, which is what porting a scene to the other handedness takes to keep its picture.
void mirrorInZ(Scene& scene);

void moveStep(Object& object, std::size_t from, std::size_t to);

/// Adds to that step's angle, keeping it within ±180°.
void turnObject(Object& object, int axis, double degrees);

/// A rotation about y and a translation that do nothing yet, to give a new object some sliders. A mesh far from
/// its origin turns about its own middle.
std::vector<TransformStep> startingSteps(const Mesh& mesh);

} // namespace sixspaces
