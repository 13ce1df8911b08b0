#include "core/scene/matrices.h"

#include <cmath>
#include <unordered_map>

#include "core/math/look_at.h"
#include "core/math/transforms.h"

namespace sixspaces {
namespace {

ViewVolume volumeBetween(const Window& atNear, double nearZ, const Window& atFar, double farZ) {
    ViewVolume volume;
    for (unsigned index = 0; index < 8; ++index) {
        const bool isFar = (index & 4U) != 0;
        const Window& window = isFar ? atFar : atNear;
        volume.corners[index] = {(index & 1U) != 0 ? window.right : window.left,
                                 (index & 2U) != 0 ? window.top : window.bottom, isFar ? farZ : nearZ};
    }
    return volume;
}

/// Takes the corners of the canonical box backwards through a typed matrix.
std::optional<ViewVolume> volumeOfMatrix(const Scene& scene) {
    const auto viewFromClip = inverse(scene.projection.matrix);
    if (!viewFromClip) return std::nullopt;
    const DepthRange depth = ndcDepths(scene);
    const double up = scene.convention.upY();
    const Window sides{-1, 1, -up, up};
    const double wSign = clipVolume(scene).wSign();

    // If the far corners are at or past infinity, stop short of them.
    for (const double part : {1.0, 0.95}) {
        ViewVolume volume = volumeBetween(sides, depth.atNear, sides, std::lerp(depth.atNear, depth.atFar, part));
        volume.hasFar = part == 1;
        bool finite = true;
        for (Vec3& corner : volume.corners) {
            const Vec4 inView = product(*viewFromClip, position(corner));
            const auto divided = dividedByW(inView);
            finite = finite && divided && inView.w() * wSign > 0;
            corner = divided.value_or(corner);
        }
        if (finite) return volume;
    }
    return std::nullopt;
}

} // namespace

Mat4 matrixOf(const TransformStep& step) {
    switch (step.kind) {
    case StepKind::Translate: return translation(step.vector);
    case StepKind::Rotate: return rotation(step.degrees, step.vector);
    case StepKind::Scale: return scaling(step.vector);
    case StepKind::Matrix: break;
    }
    return step.matrix;
}

Mat4 productOf(const std::vector<TransformStep>& steps) {
    Mat4 matrix = Mat4::Identity();
    // The first step acts first, so it ends up on the right, next to the vertex.
    for (const TransformStep& step : steps) matrix = product(matrixOf(step), matrix);
    return matrix;
}

Mat4 localMatrix(const Object& object) {
    return productOf(object.transform);
}

std::vector<std::optional<std::size_t>> parentIndices(const Scene& scene) {
    std::unordered_map<std::string_view, std::size_t> byName;
    for (std::size_t index = 0; index < scene.objects.size(); ++index)
        byName.emplace(scene.objects[index].name, index);
    std::vector<std::optional<std::size_t>> parents(scene.objects.size());
    for (std::size_t index = 0; index < parents.size(); ++index) {
        const auto found = byName.find(scene.objects[index].parent);
        if (found != byName.end()) parents[index] = found->second;
    }
    return parents;
}

std::vector<TransformStep> stepsWithAncestors(const Scene& scene, std::size_t object) {
    std::vector<TransformStep> steps;
    const auto parents = parentIndices(scene);
    for (std::optional up = object; up && *up < parents.size(); up = parents[*up])
        std::ranges::copy(scene.objects[*up].transform, std::back_inserter(steps));
    return steps;
}

std::vector<WorldFromModel> modelMatrices(const Scene& scene) {
    const auto parents = parentIndices(scene);
    std::vector<WorldFromModel> matrices(parents.size());
    std::vector<bool> done(parents.size());
    std::vector<std::size_t> waiting;
    for (std::size_t index = 0; index < parents.size(); ++index) {
        for (std::optional up = index; up && !done[*up]; up = parents[*up]) waiting.push_back(*up);
        for (; !waiting.empty(); waiting.pop_back()) {
            const std::size_t child = waiting.back();
            const Mat4 own = localMatrix(scene.objects[child]);
            matrices[child].matrix = parents[child] ? product(matrices[*parents[child]].matrix, own) : own;
            done[child] = true;
        }
    }
    return matrices;
}

std::vector<TransformStep> viewSteps(const Scene& scene) {
    using Step = TransformStep;
    const Camera& camera = scene.camera;
    if (camera.type == CameraType::Pose) {
        return {Step::translate(-camera.eye), Step::rotate(-camera.yaw, Vec3::UnitY()),
                Step::rotate(-camera.pitch, Vec3::UnitX()), Step::rotate(-camera.roll, Vec3::UnitZ())};
    }
    if (camera.type != CameraType::Orbit) return {};
    const double forward = scene.convention.forwardZ(); // a left-handed camera must turn round to face the target
    return {Step::translate(-camera.target), Step::rotate((forward > 0 ? 180 : 0) - camera.azimuth, Vec3::UnitY()),
            Step::rotate(-forward * camera.elevation, Vec3::UnitX()),
            Step::translate({0, 0, forward * camera.distance})};
}

ViewFromWorld viewMatrix(const Scene& scene) {
    const Camera& camera = scene.camera;
    if (camera.type == CameraType::Matrix) return {camera.matrix};
    if (camera.type != CameraType::LookAt) return {productOf(viewSteps(scene))};
    const auto basis = cameraBasis(camera.eye, camera.target, camera.up, scene.convention);
    return basis ? lookAt(camera.eye, *basis, scene.convention) : ViewFromWorld{};
}

Window nearWindow(const Scene& scene) {
    const Projection& projection = scene.projection;
    if (projection.type != ProjectionType::Perspective) return projection.window;
    return windowAt(projection.distances.toNear, projection.fovyDegrees, scene.aspect());
}

Mat4 shearOf(const Scene& scene) {
    const Projection& projection = scene.projection;
    return obliqueShear(projection.obliqueDegrees, projection.obliqueFactor, focusDistance(scene), scene.convention)
        .matrix;
}

ClipFromView projectionMatrix(const Scene& scene) {
    const Projection& projection = scene.projection;
    const Convention& convention = scene.convention;
    const DepthRange depth = ndcDepths(scene);
    switch (projection.type) {
    case ProjectionType::Perspective:
        return perspective(projection.fovyDegrees, scene.aspect(), projection.distances, depth, convention);
    case ProjectionType::Frustum: return frustum(projection.window, projection.distances, depth, convention);
    case ProjectionType::Ortho: return ortho(projection.window, projection.distances, depth, convention);
    case ProjectionType::Oblique:
        return {product(ortho(projection.window, projection.distances, depth, convention).matrix, shearOf(scene))};
    case ProjectionType::Window: return flatWindow(projection.window, convention);
    case ProjectionType::Plane: return planePerspective(projection.window, projection.planeZ, convention);
    case ProjectionType::Matrix: break;
    }
    return {projection.matrix};
}

bool isPerspective(const Projection& projection) {
    if (projection.type == ProjectionType::Matrix) return !projection.matrix.row(3).head<3>().isZero(0);
    return projection.isFrustum() || projection.type == ProjectionType::Plane;
}

DepthRange ndcDepths(const Scene& scene) {
    if (scene.projection.isFlat()) return {-scene.convention.forwardZ(), scene.convention.forwardZ()};
    return depthRange(scene.convention, scene.projection.reversedZ);
}

ClipVolume clipVolume(const Scene& scene) {
    if (scene.projection.isFlat()) return {scene.convention, 1, std::nullopt};
    return {scene.convention, isPerspective(scene.projection) ? scene.convention.perspectiveW() : 1,
            ndcDepths(scene)};
}

double stretchOf(const Scene& scene) {
    const Mat4 matrix = projectionMatrix(scene).matrix;
    const double stretch = matrix.block<1, 2>(0, 0).norm() * scene.viewport.width /
                           (matrix.block<1, 2>(1, 0).norm() * scene.viewport.height);
    return std::isnormal(stretch) ? stretch : 1;
}

double focusDistance(const Scene& scene) {
    if (scene.camera.type == CameraType::LookAt) return (scene.camera.target - scene.camera.eye).norm();
    if (scene.camera.type == CameraType::Orbit) return scene.camera.distance;
    const auto [toNear, toFar] = scene.projection.hasNearAndFar() ? scene.projection.distances : Distances{1, 9};
    const double midway = std::isinf(toFar) ? 10 * toNear : (toNear + toFar) / 2;
    return midway > 0 ? midway : std::abs(toFar - toNear) / 2;
}

std::array<Vec3, 4> ViewVolume::sectionAt(double z) const {
    std::array<Vec3, 4> section;
    for (std::size_t index = 0; index < 4; ++index) {
        const Vec3 edge = corners[index + 4] - corners[index];
        section[index] = corners[index] + (edge.z() == 0 ? 0 : (z - corners[index].z()) / edge.z()) * edge;
    }
    return section;
}

std::optional<ViewVolume> viewVolume(const Scene& scene) {
    const Projection& projection = scene.projection;
    const double forward = scene.convention.forwardZ();
    const Window window = nearWindow(scene);
    const auto [toNear, toFar] = projection.distances;
    const double openEnd = 2 * focusDistance(scene);
    ViewVolume volume;
    switch (projection.type) {
    case ProjectionType::Perspective:
    case ProjectionType::Frustum: {
        const double end = std::isinf(toFar) ? std::max(openEnd, 3 * toNear) : toFar;
        volume = volumeBetween(window, forward * toNear, window.scaled(end / toNear), forward * end);
        volume.hasFar = end == toFar;
        break;
    }
    case ProjectionType::Ortho: volume = volumeBetween(window, forward * toNear, window, forward * toFar); break;
    case ProjectionType::Oblique: {
        volume = volumeBetween(window, forward * toNear, window, forward * toFar);
        const Mat4 unshear = 2 * Mat4::Identity() - shearOf(scene); // a shear is undone by the opposite shear
        for (Vec3& corner : volume.corners) corner = (unshear * position(corner)).head<3>();
        break;
    }
    case ProjectionType::Window:
        volume = volumeBetween(window, 0, window, forward * openEnd);
        volume.hasNear = volume.hasFar = false;
        break;
    case ProjectionType::Plane: {
        const double stretch = std::max(3.0, openEnd / std::abs(projection.planeZ));
        volume = volumeBetween(window, projection.planeZ, window.scaled(stretch), projection.planeZ * stretch);
        volume.hasNear = volume.hasFar = false;
        break;
    }
    case ProjectionType::Matrix: return volumeOfMatrix(scene);
    }
    return volume;
}

} // namespace sixspaces
