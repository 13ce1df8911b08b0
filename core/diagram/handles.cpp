#include "core/diagram/handles.h"

#include <cmath>

#include "core/scene/framing.h"
#include "core/scene/matrices.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

void moveCamera(Scene& scene, const Handle& handle, const Vec3& move, double grain) {
    const Vec3 to = (handle.at + move).unaryExpr([grain](double value) { return snapped(value, grain); });
    if (scene.camera.type == CameraType::Pose) {
        scene.camera.eye = to;
    } else {
        changeAsLookAt(scene,
                       [&](Camera& camera) { (handle.kind == HandleKind::Eye ? camera.eye : camera.target) = to; });
    }
}

void moveWindow(Scene& scene, HandleKind kind, const Vec3& move, double grain) {
    const Vec2 inView = viewMatrix(scene).matrix.topLeftCorner<2, 3>() * move;
    const auto shift = [grain](double& side, double by) { side = snapped(side + snapped(by, grain), grain / 1e6); };
    Window& window = scene.projection.window;
    if (kind != HandleKind::WindowHigh) {
        shift(window.left, inView.x());
        shift(window.bottom, inView.y());
    }
    if (kind != HandleKind::WindowLow) {
        shift(window.right, inView.x());
        shift(window.top, inView.y());
    }
}

void moveViewport(Scene& scene, HandleKind kind, const Vec3& move) {
    scene.framebuffer = scene.framebufferSize(); // or it would follow the viewport about
    const Vec2 by = move.head<2>().array().round();
    const Vec2 corner = kind == HandleKind::ViewportHigh ? Vec2::Zero() : by;
    const Vec2 growth = (kind == HandleKind::ViewportLow ? Vec2::Zero() : by) - corner;
    const auto [x, y, width, height] = scene.viewport;
    scene.viewport = {x + corner.x(), y + corner.y(), width + growth.x(), height + growth.y()};
}

} // namespace

Scene withHandleMoved(Scene scene, const Handle& handle, const Vec3& move, double grain) {
    if (handle.kind <= HandleKind::Target) {
        moveCamera(scene, handle, move, grain);
    } else if (handle.kind <= HandleKind::Window) {
        moveWindow(scene, handle.kind, move, grain);
    } else {
        moveViewport(scene, handle.kind, move);
    }
    return scene;
}

} // namespace sixspaces
