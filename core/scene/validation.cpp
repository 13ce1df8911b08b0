#include "core/scene/validation.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "core/math/look_at.h"
#include "core/scene/limits.h"
#include "core/scene/matrices.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

using Finding = std::optional<Problem>;

Finding cameraProblem(const Scene& scene) {
    const Camera& camera = scene.camera;
    if (camera.type == CameraType::Orbit && camera.distance <= 0) {
        return Problem{"camera.distance",
                       "the distance must be above 0, or the eye is at the target or looks away from it"};
    }
    if (camera.type != CameraType::LookAt) return {};
    if (camera.eye == camera.target) {
        return Problem{"camera.target", "the target is at the eye, so there is no direction to look in"};
    }
    if (camera.up.isZero(0)) return Problem{"camera.up", "up is (0, 0, 0), which points nowhere"};
    if (!cameraBasis(camera.eye, camera.target, camera.up, scene.convention)) {
        return Problem{"camera.up",
                       "up is parallel to the line of sight, so f × up is zero and the camera has no sideways"};
    }
    return {};
}

Finding depthProblem(const Projection& projection) {
    const auto [toNear, toFar] = projection.distances;
    if (toNear == toFar) {
        return Problem{"projection.near", fmt::format("near and far are both {}, so the volume has no depth and P "
                                                      "would divide by far − near = 0",
                                                      proseText(toNear))};
    }
    if (!projection.isFrustum()) {
        if (std::isfinite(toFar)) return {};
        return Problem{"projection.far", "a parallel projection spreads depth evenly, so far cannot be infinite"};
    }
    if (toNear == 0) return Problem{"projection.near", "near must be above 0, or every point gets the same depth"};
    if (toNear < 0) {
        return Problem{"projection.near", "near is a distance in front of the eye, not a z, so it must be above 0"};
    }
    if (toFar < toNear) {
        return Problem{"projection.far",
                       fmt::format("far ({}) must be beyond near ({}), or the frustum is inside out",
                                   proseText(toFar), proseText(toNear))};
    }
    return {};
}

Finding sidesProblem(const Projection& projection) {
    if (projection.type == ProjectionType::Matrix) return {};
    if (projection.type == ProjectionType::Perspective) {
        if (projection.fovyDegrees <= 0 || projection.fovyDegrees >= 180) {
            return Problem{"projection.fovy",
                           "fovy must lie between 0° and 180°: at 0° the window is a point, at 180° it is endless"};
        }
        if (projection.aspect.value_or(1) > 0) return {};
        return Problem{"projection.aspect", "aspect is width ÷ height, so it must be above 0"};
    }
    if (projection.window.left == projection.window.right) {
        return Problem{"projection.left",
                       "left equals right, so the volume has no width and P would divide by right − left = 0"};
    }
    if (projection.window.bottom == projection.window.top) {
        return Problem{"projection.bottom",
                       "bottom equals top, so the volume has no height and P would divide by top − bottom = 0"};
    }
    if (projection.type == ProjectionType::Plane && projection.planeZ == 0) {
        return Problem{"projection.d", "d is 0, which puts the plane through the eye, where all projectors meet"};
    }
    return {};
}

Finding pixelsProblem(const Scene& scene) {
    const Viewport& viewport = scene.viewport;
    std::vector<std::tuple<const char*, double, int>> counts{{"viewport.x", viewport.x, -limits::pixels},
                                                             {"viewport.y", viewport.y, -limits::pixels},
                                                             {"viewport.width", viewport.width, 1},
                                                             {"viewport.height", viewport.height, 1}};
    if (scene.framebuffer) {
        counts.emplace_back("framebuffer.width", scene.framebuffer->x(), 1);
        counts.emplace_back("framebuffer.height", scene.framebuffer->y(), 1);
    }
    for (const auto& [key, value, least] : counts) {
        if (value == std::round(value) && value >= least && value <= limits::pixels) continue;
        std::string name = key;
        std::ranges::replace(name, '.', ' ');
        return Problem{key, fmt::format("the {} counts pixels, so it must be a whole number from {} to {}", name,
                                        proseText(least), limits::pixels)};
    }
    return {};
}

Finding objectProblem(const Object& object, const std::string& key) {
    const auto isControl = [](unsigned char letter) { return letter < ' ' || letter == 0x7f; };
    if (object.name.empty() || object.name.size() > limits::nameBytes ||
        std::ranges::any_of(object.name, isControl)) {
        return Problem{key + ".name", fmt::format("a name is one line of 1 to {} characters", limits::nameBytes)};
    }
    if (object.transform.size() > limits::stepsPerObject) {
        return Problem{key + ".transform",
                       fmt::format("an object may have at most {} steps", limits::stepsPerObject)};
    }
    if (const auto* shape = std::get_if<Shape>(&object.source); shape != nullptr && shape->size <= 0) {
        return Problem{key + ".size", "a shape's size must be above 0; to flatten or mirror it, add a scale step"};
    }
    for (std::size_t index = 0; index < object.transform.size(); ++index) {
        const TransformStep& step = object.transform[index];
        if (step.kind == StepKind::Rotate && step.vector.isZero(0)) {
            return Problem{fmt::format("{}.transform.{}.axis", key, index),
                           "the axis is (0, 0, 0), so there is no line to turn about"};
        }
    }
    return {};
}

Finding parentsProblem(const Scene& scene) {
    const auto parents = parentIndices(scene);
    constexpr std::size_t never = std::numeric_limits<std::size_t>::max();
    std::vector<std::size_t> reachedFrom(parents.size(), never);
    for (std::size_t start = 0; start < parents.size(); ++start) {
        const Object& object = scene.objects[start];
        if (!object.parent.empty() && !parents[start]) {
            return Problem{fmt::format("objects.{}.parent", start),
                           fmt::format("there is no object named {} to be the parent", inQuotes(object.parent))};
        }
        std::optional up = start;
        for (; up && reachedFrom[*up] == never; up = parents[*up]) reachedFrom[*up] = start;
        if (up && reachedFrom[*up] == start) {
            return Problem{fmt::format("objects.{}.parent", *up),
                           fmt::format("the parents of {} lead in a circle back to it, so its matrix has no end",
                                       inQuotes(scene.objects[*up].name))};
        }
    }
    return {};
}

Finding objectsProblem(const Scene& scene) {
    if (scene.objects.size() > limits::objects) {
        return Problem{"objects", fmt::format("a scene may have at most {} objects", limits::objects)};
    }
    std::unordered_set<std::string_view> names;
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        const Object& object = scene.objects[index];
        const std::string key = fmt::format("objects.{}", index);
        if (auto problem = objectProblem(object, key)) return problem;
        vertices += object.mesh->vertices().size();
        triangles += object.mesh->triangleCount();
        if (!names.insert(object.name).second) {
            return Problem{key + ".name", fmt::format("another object is already named {}", inQuotes(object.name))};
        }
    }
    if (const auto complaint = sizeComplaint(vertices, triangles)) return Problem{"objects", *complaint};
    return parentsProblem(scene);
}

/// No number past the limit can be typed, but a drag or a conversion can reach one. Its file would not open again.
Finding magnitudeProblem(const Scene& scene) {
    const auto beyond = [](const auto& numbers) { return !(numbers.array().abs() <= limits::magnitude).all(); };
    const auto problemAt = [](const std::string& key) {
        return Problem{key, fmt::format("this would take a number past the limit of ±{}", limits::magnitude)};
    };
    const Camera& camera = scene.camera;
    if (beyond(camera.eye) || beyond(camera.target) || beyond(camera.up) || beyond(camera.matrix) ||
        camera.distance > limits::magnitude)
        return problemAt("camera");
    const Projection& projection = scene.projection;
    const auto [l, r, b, t] = projection.window;
    const auto [toNear, toFar] = projection.distances;
    if (beyond(Vec4(l, r, b, t)) || beyond(projection.matrix) ||
        beyond(Vec4(toNear, std::isinf(toFar) ? 0 : toFar, projection.planeZ, projection.aspect.value_or(1))))
        return problemAt("projection");
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        for (const TransformStep& step : scene.objects[index].transform) {
            if (beyond(matrixOf(step))) return problemAt(fmt::format("objects.{}.transform", index));
        }
    }
    return {};
}

/// Bounds each matrix so that no product of them with a point can overflow.
Finding overflowProblem(const Scene& scene) {
    const auto overflows = [](const Mat4& matrix) {
        return !(matrix.array().abs() <= 1e4 * limits::magnitude).all();
    };
    const std::string sentence = "these numbers make the matrix too large to calculate with";
    if (overflows(viewMatrix(scene).matrix)) return Problem{"camera", sentence};
    if (overflows(projectionMatrix(scene).matrix)) return Problem{"projection", sentence};
    const auto models = modelMatrices(scene);
    for (std::size_t index = 0; index < models.size(); ++index) {
        if (overflows(models[index].matrix)) return Problem{fmt::format("objects.{}.transform", index), sentence};
    }
    return {};
}

} // namespace

std::optional<Problem> findProblem(const Scene& scene) {
    if (auto problem = objectsProblem(scene)) return problem;
    if (auto problem = cameraProblem(scene)) return problem;
    if (auto problem = pixelsProblem(scene)) return problem;
    if (auto problem = scene.projection.hasNearAndFar() ? depthProblem(scene.projection) : std::nullopt)
        return problem;
    if (auto problem = sidesProblem(scene.projection)) return problem;
    if (auto problem = magnitudeProblem(scene)) return problem;
    return overflowProblem(scene);
}

void validate(const Scene& scene) {
    if (const auto problem = findProblem(scene)) throw InputError(problem->key, problem->sentence);
}

} // namespace sixspaces
