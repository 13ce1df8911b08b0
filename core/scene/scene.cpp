#include "core/scene/scene.h"

#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {

TransformStep TransformStep::neutral(StepKind kind) {
    if (kind == StepKind::Rotate) return rotate(0, Vec3::UnitY());
    if (kind == StepKind::Scale) return scale(Vec3::Ones());
    return {kind};
}

std::optional<int> TransformStep::coordinateAxis() const {
    for (int axis = 0; axis < 3; ++axis) {
        if (kind == StepKind::Rotate && vector == Vec3::Unit(axis)) return axis;
    }
    return std::nullopt;
}

Vec2 Scene::framebufferSize() const {
    return framebuffer.value_or(Vec2(viewport.x + viewport.width, viewport.y + viewport.height).cwiseMax(1));
}

std::string_view Scene::conventionTitle() const {
    for (const NamedConvention& named : namedConventions()) {
        if (named.key == conventionKey) return named.title;
    }
    return "Custom";
}

std::optional<std::size_t> Scene::find(std::string_view objectName) const {
    for (std::size_t index = 0; index < objects.size(); ++index) {
        if (objects[index].name == objectName) return index;
    }
    return std::nullopt;
}

std::size_t Scene::indexOf(std::string_view objectName) const {
    if (const auto index = find(objectName)) return *index;
    std::vector<std::string> names;
    names.reserve(objects.size());
    for (const Object& object : objects) names.push_back(object.name);
    throw InputError(unknownName("object", objectName, names));
}

const NamedConvention& conventionNamed(std::string_view key) {
    return entryNamed(namedConventions(), "convention", key);
}

Object shapeObject(std::string name, std::string_view shapeKey, std::vector<TransformStep> transform) {
    const Shape shape = shapeNamed(shapeKey);
    return {.name = std::move(name), .source = shape, .mesh = meshOf(shape), .transform = std::move(transform)};
}

Scene openingScene() {
    using Step = TransformStep;
    Scene scene;
    scene.objects = {
        shapeObject("house", "house", {Step::rotate(-25, Vec3::UnitY()), Step::translate({-0.5, 0, 0.5})}),
        shapeObject("neighbour", "house", {Step::rotate(40, Vec3::UnitY()), Step::translate({2, 0, -1.5})})};
    scene.camera = {.eye = {1.5, 2, 4}, .target = {0, 0.6, 0}};
    scene.projection.distances = {2.5, 7};
    return scene;
}

} // namespace sixspaces
