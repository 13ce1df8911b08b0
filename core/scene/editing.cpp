#include "core/scene/editing.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_set>
#include <utility>

#include "core/math/transforms.h"
#include "core/scene/framing.h"
#include "core/scene/matrices.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

std::string freeName(const Scene& scene, const std::string& wanted) {
    std::unordered_set<std::string_view> taken;
    for (const Object& object : scene.objects) taken.insert(object.name);
    if (!taken.contains(wanted)) return wanted;

    const std::size_t lastLetter = wanted.find_last_not_of("0123456789");
    const bool numbered = lastLetter != std::string::npos && lastLetter > 0 && wanted[lastLetter] == ' ';
    const std::string stem = numbered ? wanted.substr(0, lastLetter) : wanted;
    for (int number = 2;; ++number) {
        std::string name = fmt::format("{} {}", stem, number);
        if (!taken.contains(name)) return name;
    }
}

/// The offset that puts a box near the camera's target and clear of the objects, as the camera sees them.
Vec3 freePlace(const Scene& scene, const Box3& box, double unit) {
    const Mat4 view = viewMatrix(scene).matrix;
    const auto across = [&](const Mat4& worldFromModel, const Box3& bounds) {
        Box2 seen;
        for (const Vec3& corner : cornersOf(bounds))
            seen.extend((view * (worldFromModel * position(corner))).head<2>());
        return seen;
    };
    std::vector<Box2> taken;
    const auto models = modelMatrices(scene);
    for (std::size_t index = 0; index < models.size(); ++index) {
        if (!scene.objects[index].hidden)
            taken.push_back(across(models[index].matrix, scene.objects[index].mesh->bounds()));
    }
    const Vec3 middle = convertedCamera(scene, CameraType::LookAt).target - box.center();
    std::pair best(std::numeric_limits<double>::infinity(), middle);
    for (int cell = 0; cell < 7 * 5; ++cell) {
        const Vec2 step(cell % 7 - 3, cell / 7 - 2); // NOLINT(bugprone-integer-division): a grid's row
        const Vec3 place =
            (middle + 1.2 * unit * view.topLeftCorner<2, 3>().transpose() * step).unaryExpr([unit](double value) {
                return snapped(value, unit / 5);
            });
        const Box2 seen = across(translation(place), box);
        double cost = 0.02 * step.norm() * unit * unit;
        for (const Box2& other : taken) cost += other.intersects(seen) ? other.intersection(seen).volume() : 0;
        if (cost < best.first) best = {cost, place};
    }
    return best.second;
}

/// The step that turns an object on the spot about a coordinate axis: its rotation about that axis from before
/// its last translation. One is inserted if there is none.
TransformStep& turningStep(Object& object, int axis) {
    std::vector<TransformStep>& steps = object.transform;
    const auto moves = [](const TransformStep& step) { return step.kind == StepKind::Translate; };
    const auto lastMove = std::ranges::find_if(steps.rbegin(), steps.rend(), moves);
    const auto end = lastMove == steps.rend() ? steps.end() : lastMove.base() - 1;
    const auto found = std::find_if(steps.begin(), end,
                                    [axis](const TransformStep& step) { return step.coordinateAxis() == axis; });
    return found != end ? *found : *steps.insert(end, TransformStep::rotate(0, Vec3::Unit(axis)));
}

} // namespace

std::vector<TransformStep> startingSteps(const Mesh& mesh) {
    std::vector steps{TransformStep::neutral(StepKind::Rotate), TransformStep::neutral(StepKind::Translate)};
    const double size = mesh.bounds().isEmpty() ? 0 : mesh.bounds().diagonal().norm();
    if (size > 0 &&
        mesh.bounds().exteriorDistance(Vec3::Zero()) > size) { // or the least turn would fling it out of sight
        steps.back().vector = mesh.bounds().center().unaryExpr(
            [size](double value) { return snapped(value, roundFigure(size / 50)); });
        steps.insert(steps.begin(), TransformStep::translate(-steps.back().vector));
    }
    return steps;
}

std::size_t addObject(Scene& scene, Object object) {
    object.name = freeName(scene, object.name);
    scene.objects.push_back(std::move(object));
    return scene.objects.size() - 1;
}

std::size_t addShape(Scene& scene, std::string_view shapeKey) {
    Shape shape = shapeNamed(shapeKey);
    const double unit = roundFigure(focusDistance(scene) / 8);
    shape.size = snapped(shape.size * unit, unit / 100);
    const SharedMesh mesh = meshOf(shape);
    Object object{.name = std::string(shapeKey), .source = shape, .mesh = mesh, .transform = startingSteps(*mesh)};
    object.transform.back().vector = freePlace(scene, mesh->bounds(), unit);
    return addObject(scene, std::move(object));
}

std::size_t duplicateObject(Scene& scene, std::size_t index) {
    Object copy = scene.objects[index];
    if (copy.transform.empty() || copy.transform.back().kind != StepKind::Translate) {
        copy.transform.push_back(TransformStep::neutral(StepKind::Translate));
    }
    const Box3& bounds = copy.mesh->bounds();
    const double width =
        bounds.isEmpty() ? 0 : (localMatrix(copy).row(0).head<3>().cwiseAbs() * bounds.sizes()).value();
    copy.transform.back().vector.x() += width > 0 ? roundFigure(width) : 1;
    return addObject(scene, std::move(copy));
}

void removeObject(Scene& scene, std::size_t index) {
    // Automatic colours go by position, so pin those that would otherwise shift.
    for (std::size_t later = index + 1; later < scene.objects.size(); ++later) {
        scene.objects[later].colour = scene.colourOf(later);
    }
    const Object removed = std::move(scene.objects[index]);
    scene.objects.erase(scene.objects.begin() + static_cast<std::ptrdiff_t>(index));
    for (Object& object : scene.objects) {
        if (object.parent != removed.name) continue;
        object.parent = removed.parent;
        object.transform.insert(object.transform.end(), removed.transform.begin(), removed.transform.end());
    }
}

void renameObject(Scene& scene, std::size_t index, const std::string& name) {
    const std::string before = std::exchange(scene.objects[index].name, name);
    for (Object& object : scene.objects) {
        if (!before.empty() && object.parent == before) object.parent = name;
    }
}

void embedModelFiles(Scene& scene) {
    for (Object& object : scene.objects) {
        const auto* file = std::get_if<ModelFile>(&object.source);
        if (file == nullptr) continue;
        if (file->missing)
            throw InputError(fmt::format("the model of {} is missing, so it cannot be embedded; find it first",
                                         inQuotes(object.name)));
        object.source = InlineMesh{};
    }
}

void mirrorInZ(Scene& scene) {
    const Vec3 mirror(1, 1, -1);
    for (Object& object : scene.objects) {
        if (!object.parent.empty()) continue;
        const bool wasMirrored =
            !object.transform.empty() && object.transform.back() == TransformStep::scale(mirror);
        wasMirrored ? object.transform.pop_back() : object.transform.push_back(TransformStep::scale(mirror));
    }
    Camera& camera = scene.camera;
    for (Vec3* vector : {&camera.eye, &camera.target, &camera.up}) *vector = vector->cwiseProduct(mirror);
    camera.yaw = -camera.yaw;
    camera.pitch = -camera.pitch;
    camera.azimuth = std::remainder(180 - camera.azimuth, 360.0);
    camera.matrix = scaling(mirror) * camera.matrix * scaling(mirror);
    scene.projection.planeZ = -scene.projection.planeZ;
    if (scene.projection.type == ProjectionType::Matrix) scene.projection.matrix *= scaling(mirror);
}

void moveStep(Object& object, std::size_t from, std::size_t to) {
    std::vector<TransformStep>& steps = object.transform;
    const TransformStep step = steps[from];
    steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(from));
    steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(to), step);
}

void turnObject(Object& object, int axis, double degrees) {
    if (degrees == 0) return;
    TransformStep& step = turningStep(object, axis);
    step.degrees = snapped(std::remainder(step.degrees + degrees, 360.0), 1e-9);
}

} // namespace sixspaces
