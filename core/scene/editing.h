// Changes to the list of objects that keep names unique and children attached.
#pragma once

#include "core/scene/scene.h"

namespace sixspaces {

/// Numbers the name if it is taken. Returns the new object's position.
std::size_t addObject(Scene& scene, Object object);

/// A built-in shape at the camera's target, sized to the picture, with steps ready to be moved.
std::size_t addShape(Scene& scene, std::string_view shapeKey);

/// The copy is moved a little to the side, so that it can be seen.
std::size_t duplicateObject(Scene& scene, std::size_t index);

/// Its children take over its steps and its parent, so they stay where they are.
void removeObject(Scene& scene, std::size_t index);

void renameObject(Scene& scene, std::size_t index, const std::string& name);

/// Makes each loaded model part of the scene itself. One that is missing keeps its reference.
void embedModelFiles(Scene& scene);

void moveStep(Object& object, std::size_t from, std::size_t to);

/// The step that turns an object on the spot about a coordinate axis: its rotation about that axis from before
/// any translation. One is inserted if there is none.
TransformStep& turningStep(Object& object, int axis);

/// Adds to that step's angle, keeping it within ±180°.
void turnObject(Object& object, int axis, double degrees);

/// A rotation about y and a translation that both do nothing yet, to give a new object some sliders.
std::vector<TransformStep> startingSteps();

} // namespace sixspaces
