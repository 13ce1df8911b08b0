#include "core/scene/slider_ranges.h"

#include <algorithm>
#include <cmath>

#include "core/scene/framing.h"
#include "core/scene/matrices.h"
#include "core/text/numbers.h"

namespace sixspaces {

double unitFor(double length) {
    return length > 0 && std::isfinite(length) ? roundFigure(length) : 1;
}

double sceneUnit(const Scene& scene) {
    const Window& window = scene.projection.window;
    if (scene.projection.type == ProjectionType::Window) return unitFor(std::abs(window.right - window.left) / 10);
    // The default camera's target is only a direction, so the scale is better told by what it looks at.
    const bool tellsScale = scene.objects.empty() || scene.camera != Camera{};
    const Vec3 middle = tellsScale || scene.objects[0].mesh->bounds().isEmpty()
                            ? Vec3::Zero()
                            : Vec3(scene.objects[0].mesh->bounds().center());
    return unitFor(
        std::max(focusDistance(scene), tellsScale ? 0 : (localMatrix(scene.objects[0]) * position(middle)).norm()) /
        5);
}

RangeRule fixedRange(double low, double high, double step) {
    return [=](const Scene&, int) { return Range{low, high, step}; };
}

Range rangeAround(double centre, double unit, double reach) {
    const double middle = std::abs(centre) > 0.7 * reach * unit ? snapped(centre, unit) : 0;
    return {middle - reach * unit, middle + reach * unit, unit / 10};
}

Range placeRange(const Scene& scene, int axis) {
    return rangeAround(convertedCamera(scene, CameraType::LookAt).target[axis], sceneUnit(scene), 8);
}

Range distanceRange(const Scene& scene, int /*axis*/) {
    const double unit = sceneUnit(scene);
    return {scene.projection.isFrustum() ? 0 : -5 * unit, 15 * unit, unit / 10};
}

Range sideRange(const Scene& scene, int /*axis*/) {
    const auto [l, r, b, t] = scene.projection.window;
    const double unit = unitFor(std::max({std::abs(l), std::abs(r), std::abs(b), std::abs(t)}));
    return {-2.5 * unit, 2.5 * unit, unit / 50};
}

} // namespace sixspaces
