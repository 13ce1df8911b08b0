#include "core/scene/framing.h"

#include <cmath>
#include <utility>

#include "core/math/look_at.h"
#include "core/math/transforms.h"
#include "core/scene/matrices.h"
#include "core/scene/validation.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

Vec3 snappedPoint(const Vec3& point, double step) {
    return point.unaryExpr([step](double value) { return snapped(value, step); });
}

template <typename Visit>
void forEachWorldVertex(const Scene& scene, const Visit& visit) {
    const auto matrices = modelMatrices(scene);
    for (std::size_t index = 0; index < matrices.size(); ++index) {
        if (scene.objects[index].hidden) continue;
        for (const Vec3& vertex : scene.objects[index].mesh->vertices()) {
            const Vec4 inWorld = matrices[index].matrix * position(vertex);
            if (inWorld.w() != 0) visit(inWorld.head<3>() / inWorld.w());
        }
    }
}

/// The scene's window at a distance from the eye.
Window sectionWindow(const Scene& scene, double distance) {
    if (const auto volume = viewVolume(scene)) {
        const auto section = volume->sectionAt(scene.convention.forwardZ() * distance);
        const Window window{section[0].x(), section[3].x(), section[0].y(), section[3].y()};
        if (window.left != window.right && window.bottom != window.top) return window;
    }
    return windowAt(distance, 45, scene.viewport.width / scene.viewport.height);
}

Scene withProjectionType(const Scene& scene, ProjectionType type) {
    Scene result = scene;
    result.projection = convertedProjection(scene, type);
    if (findProblem(result)) result.projection = {.type = type}; // only where the numbers would overflow
    return result;
}

} // namespace

void frameObjects(Scene& scene) {
    Box3 bounds;
    forEachWorldVertex(scene, [&](const Vec3& vertex) { bounds.extend(vertex); });
    if (bounds.isEmpty()) return;
    double squaredRadius = 0;
    forEachWorldVertex(scene, [&, centre = Vec3(bounds.center())](const Vec3& vertex) {
        squaredRadius = std::max(squaredRadius, (vertex - centre).squaredNorm());
    });
    double radius = std::sqrt(squaredRadius);
    const double resolvable = 1e-11 * bounds.center().norm();
    if (radius <= std::max(resolvable, 1e-38)) radius = std::max(1.0, 100 * resolvable); // a single point

    const Projection before = std::exchange(scene.projection, {});
    const double halfHeight = tanDegrees(scene.projection.fovyDegrees / 2);
    const double halfAngle = std::atan(halfHeight * std::min(1.0, scene.aspect()));
    const double step = std::pow(10.0, std::floor(std::log10(radius / 25)));
    const double distance = (1.06 * radius + 2 * step) / std::sin(halfAngle);
    const double aside = before.type == ProjectionType::Window ? 0 : 1;
    const Vec3 towardsEye = Vec3(aside * 0.55, aside * 0.35, -scene.convention.forwardZ()).normalized();

    scene.camera = {};
    scene.camera.target = snappedPoint(bounds.center(), step);
    scene.camera.eye = snappedPoint(scene.camera.target + distance * towardsEye, step);
    scene.projection.distances = {snapped(distance - 1.3 * radius, step), snapped(distance + 1.3 * radius, step)};

    scene.projection.reversedZ = before.reversedZ;
    scene.projection.obliqueDegrees = before.obliqueDegrees;
    scene.projection.obliqueFactor = before.obliqueFactor;
    scene.projection = convertedProjection(scene, before.type);
}

Scene sceneAround(Object object) {
    Scene scene;
    scene.objects.push_back(std::move(object));
    frameObjects(scene);
    return scene;
}

Projection convertedProjection(const Scene& scene, ProjectionType type) {
    if (type == scene.projection.type) return scene.projection;
    const double focus = focusDistance(scene);
    const Window atFocus = sectionWindow(scene, focus);

    Projection result = scene.projection;
    result.type = type;
    result.window = atFocus;
    auto& [toNear, toFar] = result.distances;
    if (!scene.projection.hasNearAndFar()) result.distances = {focus / 4, 2 * focus};
    if (result.isFrustum()) {
        if (toNear > toFar) std::swap(toNear, toFar);
        if (toFar <= 0) toFar = 2 * focus;
        if (toNear <= 0) toNear = std::min(focus, toFar) / 10;
    } else if (std::isinf(toFar)) {
        toFar = 2 * std::max(focus, toNear);
    }

    if (type == ProjectionType::Perspective) {
        const double height = std::abs(atFocus.top - atFocus.bottom);
        const double aspect = std::abs(atFocus.right - atFocus.left) / height;
        // Tidied, so that going to ortho and back returns the very number one started with.
        result.fovyDegrees = tidied(2 * degreesFromRadians(std::atan(height / 2 / focus)));
        const bool followsViewport = std::abs(aspect * scene.viewport.height / scene.viewport.width - 1) < 1e-9;
        result.aspect = followsViewport ? std::nullopt : std::optional(aspect);
    } else if (type == ProjectionType::Frustum) {
        result.window = atFocus.scaled(toNear / focus);
    } else if (type == ProjectionType::Plane) {
        const double toPlane = roundFigure(focus / 2);
        result.planeZ = scene.convention.forwardZ() * toPlane;
        result.window = atFocus.scaled(toPlane / focus);
    } else if (type == ProjectionType::Matrix) {
        result.matrix = projectionMatrix(scene).matrix;
    }
    return result;
}

Camera convertedCamera(const Scene& scene, CameraType type) {
    if (type == scene.camera.type) return scene.camera;
    const ViewFromWorld view = viewMatrix(scene);
    Camera result{.type = type, .matrix = view.matrix};
    const auto worldFromView = view.inverse();
    if (type == CameraType::Matrix || !worldFromView) return result;

    // The columns of the camera's own model matrix are its axes and its position.
    const Mat3 axes = worldFromView->matrix.topLeftCorner<3, 3>().colwise().normalized();
    const Vec3 gaze = scene.convention.forwardZ() * axes.col(2);
    result.eye = worldFromView->matrix.col(3).head<3>();
    if (scene.camera.type == CameraType::LookAt || scene.camera.type == CameraType::Pose)
        result.eye = scene.camera.eye;
    result.distance = focusDistance(scene);
    result.target = scene.camera.hasTarget() ? scene.camera.target : Vec3(result.eye + result.distance * gaze);
    const bool isUpright = std::abs(axes(1, 0)) < 1e-12 && axes(1, 1) > 1e-6;
    result.up = isUpright ? Vec3::UnitY() : Vec3(axes.col(1));

    const auto angle = [](double sine, double cosine) {
        return tidied(degreesFromRadians(std::atan2(sine, cosine)));
    };
    const double level = std::hypot(axes(0, 2), axes(2, 2));
    const bool isVertical = level < 1e-12; // then yaw and roll are the same turn
    result.yaw = isVertical ? angle(-axes(2, 0), axes(0, 0)) : angle(axes(0, 2), axes(2, 2));
    result.pitch = angle(-axes(1, 2), level);
    result.roll = isVertical ? 0 : angle(axes(1, 0), axes(1, 1));
    result.azimuth = std::remainder(result.yaw + (scene.convention.leftHanded ? 180 : 0), 360.0);
    result.elevation = scene.convention.forwardZ() * result.pitch;
    if (std::abs(result.roll) > 90) { // an orbit has no roll: it gets upside down by going over the pole
        result.azimuth = std::remainder(result.azimuth + 180, 360.0);
        result.elevation = std::remainder(180 - result.elevation, 360.0);
    }
    return result;
}

void changeAsLookAt(Scene& scene, const std::function<void(Camera&)>& change) {
    const CameraType type = scene.camera.type;
    scene.camera = convertedCamera(scene, CameraType::LookAt);
    change(scene.camera);
    const Camera& camera = scene.camera;
    if (cameraBasis(camera.eye, camera.target, camera.up, scene.convention))
        scene.camera = convertedCamera(scene, type);
}

void dollyZoom(Scene& scene, double fovyDegrees) {
    const double before = std::exchange(scene.projection.fovyDegrees, fovyDegrees);
    const double from = focusDistance(scene);
    const double to = from * tanDegrees(before / 2) / tanDegrees(fovyDegrees / 2);
    changeAsLookAt(scene,
                   [&](Camera& camera) { camera.eye = camera.target + (camera.eye - camera.target) * to / from; });
    // The planes stay with the subject. One in front of it gives way as the eye comes close, holding
    // distance² / plane − distance constant: that keeps the depth buffer's precision at the subject, and can be
    // undone.
    for (double* plane : {&scene.projection.distances.toNear, &scene.projection.distances.toFar})
        *plane = *plane >= from ? *plane + to - from : to * to / (to + from * (from - *plane) / *plane);
}

Scene withPerspective(const Scene& scene) {
    return isPerspective(scene.projection) ? scene : withProjectionType(scene, ProjectionType::Frustum);
}

Scene withParallelProjection(const Scene& scene) {
    return isPerspective(scene.projection) ? withProjectionType(scene, ProjectionType::Ortho) : scene;
}

} // namespace sixspaces
