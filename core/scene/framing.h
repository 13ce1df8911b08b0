// Cameras and projections derived from a scene, so that what was in the picture stays in it.
#pragma once

#include "core/scene/scene.h"

namespace sixspaces {

/// Sets a lookAt camera and a perspective that hold every object, in round numbers. Models are never rescaled.
void frameObjects(Scene& scene);

/// A scene of this one object, framed.
Scene sceneAround(Object object);

/// A projection of another type whose picture has the same size at the focus distance.
Projection convertedProjection(const Scene& scene, ProjectionType type);

/// A camera of another type with the same view.
Camera convertedCamera(const Scene& scene, CameraType type);

/// The scene itself if it already is of the wanted sort, or else its counterpart. For the Compare layout.
Scene withPerspective(const Scene& scene);
Scene withParallelProjection(const Scene& scene);

} // namespace sixspaces
