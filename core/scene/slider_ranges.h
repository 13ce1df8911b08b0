// Lengths follow the scene's scale, so that the sliders suit a molecule and a mountain alike.
#pragma once

#include "core/scene/parameters.h"

namespace sixspaces {

using RangeRule = std::function<Range(const Scene&, int)>;

double unitFor(double length);
double sceneUnit(const Scene& scene);
RangeRule fixedRange(double low, double high, double step);
Range rangeAround(double centre, double unit, double reach);
Range placeRange(const Scene& scene, int axis);
Range distanceRange(const Scene& scene, int axis);
Range sideRange(const Scene& scene, int axis);

} // namespace sixspaces
