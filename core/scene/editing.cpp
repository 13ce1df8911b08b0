#include "core/scene/editing.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_set>
#include <utility>

#include "core/scene/matrices.h"
#include "core/text/numbers.h"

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

} // namespace

std::vector<TransformStep> startingSteps() {
    return {TransformStep::neutral(StepKind::Rotate), TransformStep::neutral(StepKind::Translate)};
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
    Object object{
        .name = std::string(shapeKey), .source = shape, .mesh = meshOf(shape), .transform = startingSteps()};
    if (scene.camera.type == CameraType::LookAt) object.transform.back().vector = scene.camera.target;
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
        if (file != nullptr && !file->missing) object.source = InlineMesh{};
    }
}

void moveStep(Object& object, std::size_t from, std::size_t to) {
    std::vector<TransformStep>& steps = object.transform;
    const TransformStep step = steps[from];
    steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(from));
    steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(to), step);
}

TransformStep& turningStep(Object& object, int axis) {
    std::vector<TransformStep>& steps = object.transform;
    const auto moves = [](const TransformStep& step) { return step.kind == StepKind::Translate; };
    const auto firstMove = std::ranges::find_if(steps, moves);
    const auto turns = [axis](const TransformStep& step) { return step.coordinateAxis() == axis; };
    const auto found = std::find_if(steps.begin(), firstMove, turns);
    if (found != firstMove) return *found;
    return *steps.insert(firstMove, TransformStep::rotate(0, Vec3::Unit(axis)));
}

void turnObject(Object& object, int axis, double degrees) {
    if (degrees == 0) return;
    TransformStep& step = turningStep(object, axis);
    step.degrees = snapped(std::remainder(step.degrees + degrees, 360.0), 1e-9);
}

} // namespace sixspaces
