// The same scenes through GLU and fixed-function OpenGL: a pipeline that this project did not write.
#pragma once

#include <QImage>

#include "core/scene/scene.h"

namespace sixspaces::test {

/// Each object in its flat colour, on a transparent background. For the opengl convention.
QImage fixedFunctionImage(const Scene& scene);

/// Model-view and projection, as GLU and the driver work them out in floats.
std::pair<Mat4, Mat4> fixedFunctionMatrices(const Scene& scene, std::size_t object);

} // namespace sixspaces::test
