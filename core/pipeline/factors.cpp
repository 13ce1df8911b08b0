#include "core/pipeline/factors.h"

#include <cmath>

#include "core/math/transforms.h"
#include "core/math/viewport.h"

namespace sixspaces {
namespace {

using Factors = std::vector<Factor>;

Factors modelFactors(const Scene& scene, std::size_t object) {
    Factors factors;
    if (object < scene.objects.size()) {
        for (const TransformStep& step : scene.objects[object].transform)
            factors.push_back({symbolOf(step), matrixOf(step)});
        if (const auto parent = scene.find(scene.objects[object].parent))
            factors.push_back({"parent", modelMatrices(scene)[*parent].matrix});
    }
    if (factors.empty()) factors.push_back({"identity", Mat4::Identity()});
    return factors;
}

Factors viewFactors(const Scene& scene) {
    Mat4 view = viewMatrix(scene).matrix;
    if (scene.camera.type == CameraType::Matrix) return {{"as typed", view}};
    if (scene.camera.type == CameraType::LookAt) {
        view.col(3) = Vec4::UnitW();
        return {{"eye to origin", translation(-scene.camera.eye)}, {"basis to axes", view}};
    }
    const std::array names = scene.camera.type == CameraType::Pose
                                 ? std::array{"T(−position)", "Ry(−yaw)", "Rx(−pitch)", "Rz(−roll)"}
                                 : std::array{"T(−target)", "undo azimuth", "undo elevation", "step back"};
    Factors factors;
    for (const TransformStep& step : viewSteps(scene))
        factors.push_back({names.at(factors.size()), matrixOf(step)});
    return factors;
}

/// An orthographic matrix moves the box to the origin, then scales it to fit.
Factors shiftThenScale(const Mat4& ortho) {
    const Vec3 scale = ortho.diagonal().head<3>();
    return {{"shift", translation(ortho.col(3).head<3>().cwiseQuotient(scale))}, {"scale", scaling(scale)}};
}

/// Perspective squashes the frustum into the box behind its near window, keeping the near and far planes where
/// they are. An orthographic matrix does the rest.
Factors perspectiveFactors(const Scene& scene) {
    const auto [n, f] = scene.projection.distances;
    const double z = scene.convention.forwardZ();
    const bool endless = std::isinf(f); // then infinity is brought to twice the near distance
    const double end = endless ? 2 * n : f;
    const double a = endless ? end : n + f;
    const double b = endless ? n * n : n * f;
    // clang-format off
    const Mat4 squash{{n, 0, 0,  0    },
                      {0, n, 0,  0    },
                      {0, 0, a, -z * b},
                      {0, 0, z,  0    }};
    // clang-format on
    Factors factors = shiftThenScale(ortho(nearWindow(scene), {n, end}, ndcDepths(scene), scene.convention).matrix);
    factors.insert(factors.begin(), {"squash", scene.convention.perspectiveW() * squash});
    return factors;
}

Factors windowFactors(const Scene& scene) {
    const auto [l, r, b, t] = scene.projection.window;
    Factors factors{{"corner to origin", translation({-l, -b, 0})},
                    {"scale to 2 × 2", scaling({2 / (r - l), 2 / (t - b), 1})},
                    {"centre", translation({-1, -1, 0})}};
    if (scene.convention.ndcYDown) factors.push_back({"flip y", scaling({1, -1, 1})});
    return factors;
}

Factors projectionFactors(const Scene& scene) {
    const Projection& projection = scene.projection;
    if (projection.type == ProjectionType::Matrix) return {{"as typed", projection.matrix}};
    if (projection.isFrustum()) return perspectiveFactors(scene);
    if (projection.type == ProjectionType::Window) return windowFactors(scene);
    if (projection.type == ProjectionType::Plane) {
        return {{"Mper", ontoPlane(projection.planeZ)},
                {"drop z", scaling({1, 1, 0})},
                {"window", flatWindow(projection.window, scene.convention).matrix}};
    }
    Factors factors =
        shiftThenScale(ortho(projection.window, projection.distances, ndcDepths(scene), scene.convention).matrix);
    if (projection.type == ProjectionType::Oblique) factors.insert(factors.begin(), {"shear", shearOf(scene)});
    return factors;
}

Factors viewportFactors(const Scene& scene) {
    const auto [x, y, width, height] = scene.viewport;
    const double lowest = scene.convention.lowestDepth();
    Factors factors{{"corner to origin", translation({1, 1, -lowest})},
                    {"scale to pixels", scaling({width / 2, height / 2, 1 / (1 - lowest)})},
                    {"offset", translation({x, y, 0})}};
    if (viewportYSign(scene.convention) < 0) factors.insert(factors.begin(), {"flip y", scaling({1, -1, 1})});
    return factors;
}

} // namespace

std::vector<Factor> factorsOf(const Scene& scene, std::size_t object, Space space) {
    switch (space) {
    case Space::World: return modelFactors(scene, object);
    case Space::View: return viewFactors(scene);
    case Space::Clip: return projectionFactors(scene);
    case Space::Device: return viewportFactors(scene);
    case Space::Model:
    case Space::Ndc: break;
    }
    return {};
}

} // namespace sixspaces
