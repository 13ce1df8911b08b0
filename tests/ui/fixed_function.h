// The same scenes through GLU and fixed-function OpenGL: a pipeline that this project did not write.
#pragma once

#include <QImage>

#include "core/scene/scene.h"

namespace sixspaces::test {

/// Each object in its flat colour, on a transparent background. For the opengl convention.
QImage fixedFunctionImage(const Scene& scene);

/// Model-view and projection, as GLU and the driver work them out in floats.
std::pair<Mat4, Mat4> fixedFunctionMatrices(const Scene& scene, std::size_t object);

/// What GL_FEEDBACK reports of each triangle or line of world space after clipping: its corners in window
/// coordinates. Those of a polygon may come more than once, since it may come back as several triangles.
std::vector<std::vector<Vec3>> feedbackOf(const Scene& scene, const std::vector<std::vector<Vec3>>& primitives);

} // namespace sixspaces::test
