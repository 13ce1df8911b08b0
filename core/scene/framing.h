// Cameras and projections derived from a scene, so that what was in the picture stays in it.
#pragma once

#include <functional>

#include "core/scene/scene.h"

namespace sixspaces {

/// Sets a lookAt camera, and a projection of the same type, that hold every object. Models are never rescaled.
void frameObjects(Scene& scene);

/// A scene of this one object, framed.
Scene sceneAround(Object object);

/// A projection of another type whose picture has the same size at the focus distance.
Projection convertedProjection(const Scene& scene, ProjectionType type);

/// A camera of another type with the same view, except that an orbit cannot roll.
Camera convertedCamera(const Scene& scene, CameraType type);

/// Changes any camera's eye, target or up. It keeps its type if the result is possible.
void changeAsLookAt(Scene& scene, const std::function<void(Camera&)>& change);

/// Sets a perspective's field of view, and moves the eye so that things at the target keep their size.
void dollyZoom(Scene& scene, double fovyDegrees);

/// The scene itself if it already is of the wanted sort, or else its counterpart. For the Compare layout.
Scene withPerspective(const Scene& scene);
Scene withParallelProjection(const Scene& scene);

} // namespace sixspaces
