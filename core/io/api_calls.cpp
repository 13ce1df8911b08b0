#include "core/io/api_calls.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "core/scene/framing.h"
#include "core/scene/matrices.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

/// A place keeps more digits than a length, since a map coordinate may need them all.
std::string numbers(const std::vector<double>& values) {
    std::vector<std::string> texts;
    texts.reserve(values.size());
    for (const double value : values) texts.push_back(briefText(value, std::abs(value) >= 1000 ? 12 : 6));
    return fmt::format("{}", fmt::join(texts, ", "));
}

std::string xyz(const Vec3& vector) {
    return numbers({vector.x(), vector.y(), vector.z()});
}

/// 4./3 rather than 1.33333. The point keeps C from dividing whole numbers.
std::string aspectText(double aspect) {
    if (briefText(aspect) == exactText(aspect)) return briefText(aspect);
    for (int below = 2; below <= 20; ++below) {
        const double above = std::round(aspect * below);
        if (above / below == aspect) return fmt::format("{}./{}", above, below);
    }
    return briefText(aspect);
}

/// Reversed Z is had by giving a library far for near, and near for far.
std::string distanceArguments(const Projection& projection) {
    const auto [toNear, toFar] = projection.distances;
    return projection.reversedZ ? numbers({toFar, toNear}) : numbers({toNear, toFar});
}

std::string boxArguments(const Projection& projection) {
    const auto [toNear, toFar] = projection.distances;
    const auto [l, r, b, t] =
        projection.window.scaled(projection.isFrustum() && projection.reversedZ ? toFar / toNear : 1);
    return numbers({l, r, b, t}) + ", " + distanceArguments(projection);
}

std::string lensArguments(const Scene& scene, std::string_view angle) {
    return fmt::format("{}, {}, {}", angle, aspectText(scene.aspect()), distanceArguments(scene.projection));
}

/// Whether a library's own perspective, frustum or ortho call gives this projection.
bool isStandard(const Scene& scene) {
    return scene.projection.type <= ProjectionType::Ortho && std::isfinite(scene.projection.distances.toFar);
}

/// The last call acts first, so a pose or an orbit is written from its last step back.
std::string openGlCamera(const Scene& scene) {
    const Camera& camera = scene.camera;
    if (camera.type == CameraType::Matrix) return "glLoadMatrixd(V);";
    if (camera.type == CameraType::LookAt)
        return fmt::format("gluLookAt({}, {}, {});", xyz(camera.eye), xyz(camera.target), xyz(camera.up));
    std::vector<std::string> calls;
    for (const TransformStep& step : viewSteps(scene)) {
        const bool turns = step.kind == StepKind::Rotate;
        if (turns && step.degrees == 0) continue;
        calls.insert(calls.begin(),
                     turns ? fmt::format("glRotated({}, {});", briefText(step.degrees), xyz(step.vector))
                           : fmt::format("glTranslated({});", xyz(step.vector)));
    }
    return fmt::format("{}", fmt::join(calls, "\n"));
}

std::vector<std::string> openGlCalls(const Scene& scene) {
    const Projection& projection = scene.projection;
    std::vector<std::string> calls{openGlCamera(scene), "glLoadMatrixd(P);"};
    if (projection.type == ProjectionType::Window) {
        const auto [l, r, b, t] = projection.window;
        calls[1] = fmt::format("gluOrtho2D({});\n// which also negates z", numbers({l, r, b, t}));
    } else if (isStandard(scene) && projection.type == ProjectionType::Perspective) {
        calls[1] = fmt::format("gluPerspective({});", lensArguments(scene, briefText(projection.fovyDegrees)));
    } else if (isStandard(scene)) {
        calls[1] =
            fmt::format("{}({});", projection.isFrustum() ? "glFrustum" : "glOrtho", boxArguments(projection));
    }
    auto [x, y, width, height] = scene.viewport;
    if (scene.convention.originTopLeft)
        y = scene.framebufferSize().y() - y - height; // OpenGL counts from the bottom
    calls.push_back(fmt::format("glViewport({});", numbers({x, y, width, height})));
    return calls;
}

/// The signs and swaps that the nearest library call lacks.
std::string afterthoughts(const Scene& scene, bool directX) {
    const Convention& convention = scene.convention;
    const bool isOffCentre = scene.projection.type == ProjectionType::Frustum;
    return fmt::format(
        "{}{}", convention.ndcYDown ? "\n// then negate the y row" : "",
        !directX && convention.leftHanded && isOffCentre ? "\n// check the signs of [2][0], [2][1]" : "");
}

std::string libraryProjection(const Scene& scene, bool directX) {
    const Convention& convention = scene.convention;
    const Projection& projection = scene.projection;
    const char* hand = convention.leftHanded ? "LH" : "RH";
    const std::string angle =
        fmt::format("{}({}{})", directX ? "XMConvertToRadians" : "glm::radians", briefText(projection.fovyDegrees),
                    projection.fovyDegrees == std::round(projection.fovyDegrees) ? "." : "");
    if (projection.type == ProjectionType::Window) {
        const auto [l, r, b, t] = projection.window;
        return fmt::format("glm::ortho({});\n// which also negates z{}", numbers({l, r, b, t}),
                           afterthoughts(scene, directX));
    }
    if (!isStandard(scene)) return "P = /* as on its card */;";
    if (convention.signedNearFar) {
        const auto [toNear, toFar] = projection.distances;
        return fmt::format("P = Morth{};\n// n, f = {}{}", projection.isFrustum() ? " * Mpersp" : "",
                           numbers({convention.forwardZ() * toNear, convention.forwardZ() * toFar}),
                           projection.reversedZ ? "; then reverse z" : "");
    }
    const auto type = static_cast<std::size_t>(projection.type);
    const std::string name =
        directX
            ? fmt::format("XMMatrix{}{}",
                          std::array{"PerspectiveFov", "PerspectiveOffCenter", "OrthographicOffCenter"}[type], hand)
            : fmt::format("glm::{}{}_{}", std::array{"perspective", "frustum", "ortho"}[type], hand,
                          convention.depthZeroToOne ? "ZO" : "NO");
    return fmt::format("{}({});{}", name, type == 0 ? lensArguments(scene, angle) : boxArguments(projection),
                       afterthoughts(scene, directX));
}

/// DirectXMath for row vectors and 0…1 depth; otherwise GLM.
std::vector<std::string> libraryCalls(const Scene& scene) {
    const bool directX = scene.convention.rowVectors && scene.convention.depthZeroToOne;
    std::vector<std::string> calls{"V = /* as typed */;", libraryProjection(scene, directX)};
    if (scene.camera.type != CameraType::Matrix) {
        const Camera camera = convertedCamera(scene, CameraType::LookAt);
        calls[0] = fmt::format("{}{}({{{}}}, {{{}}}, {{{}}});", directX ? "XMMatrixLookAt" : "glm::lookAt",
                               scene.convention.leftHanded ? "LH" : "RH", xyz(camera.eye), xyz(camera.target),
                               xyz(camera.up));
    }
    const auto [x, y, width, height] = scene.viewport;
    calls.push_back(fmt::format("viewport = {{{}}};", numbers({x, y, width, height, 0, 1})));
    return calls;
}

} // namespace

std::vector<std::string> apiCalls(const Scene& scene) {
    Convention signs = scene.convention;
    signs.originTopLeft = signs.rowVectors = false;
    std::vector<std::string> calls = signs == Convention{} ? openGlCalls(scene) : libraryCalls(scene);
    if (scene.projection.type == ProjectionType::Window && viewMatrix(scene).matrix.isIdentity(0))
        calls[0] = "// no camera";
    return calls;
}

} // namespace sixspaces
