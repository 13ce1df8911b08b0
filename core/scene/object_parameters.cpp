// The parameters of one object, its shape and its steps.
#include <fmt/format.h>

#include <cmath>

#include "core/scene/editing.h"
#include "core/scene/parameter_builders.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

void addShapeParameters(std::vector<Parameter>& table, const std::string& prefix, const ShapeKind& kind,
                        std::size_t object) {
    const auto shapeIn = [object](auto& s) -> auto& {
        return std::get<Shape>(s.objects[object].source);
    };
    const auto rebuild = [=](Scene& scene) { scene.objects[object].mesh = meshOf(shapeIn(scene)); };
    table.push_back({.key = prefix + "size",
                     .label = "size",
                     .help = "The longest side of the shape's bounding box, in model space.",
                     .unit = Unit::Length,
                     .get = [=](const Scene& scene) { return Value(shapeIn(scene).size); },
                     .set =
                         [=](Scene& scene, const Value& value) {
                             shapeIn(scene).size = std::get<double>(value);
                             rebuild(scene);
                         },
                     .range =
                         [=](const Scene& scene, int) {
                             const double unit = unitFor(shapeIn(scene).size);
                             return Range{unit / 10, 3 * unit, unit / 20};
                         },
                     .advanced = kind.divisionsLabel.empty()});
    if (kind.divisionsLabel.empty()) return;
    table.push_back(
        {.key = prefix + "divisions",
         .label = std::string(kind.divisionsLabel),
         .help = "How finely the shape is divided.",
         .unit = Unit::Count,
         .get = [=](const Scene& scene) { return Value(static_cast<double>(shapeIn(scene).divisions)); },
         .set =
             [=](Scene& scene, const Value& value) {
                 const double count = std::get<double>(value);
                 if (count != std::round(count) || count < kind.fewestDivisions || count > kind.mostDivisions) {
                     throw InputError(fmt::format("a {} takes a whole number from {} to {}", kind.key,
                                                  kind.fewestDivisions, kind.mostDivisions));
                 }
                 shapeIn(scene).divisions = static_cast<int>(count);
                 rebuild(scene);
             },
         .range = fixedRange(kind.fewestDivisions, kind.usefulDivisions, 1)});
}

} // namespace

std::vector<Parameter> objectParameters(const Scene& scene, std::size_t object) {
    const std::string prefix = fmt::format("objects.{}.", object);
    std::vector<Parameter> table;
    table.push_back(stored(
        prefix + "name", "name",
        "Unique in the scene.", [object](auto& s) -> auto& { return s.objects[object].name; }));
    table.back().set = [object](Scene& s, const Value& name) {
        renameObject(s, object, std::get<std::string>(name));
    };
    if (const auto* shape = std::get_if<Shape>(&scene.objects[object].source)) {
        addShapeParameters(table, prefix, *shape->kind, object);
    }
    table.push_back(stored(
        prefix + "parent", "parent",
        "The object whose transform acts after this one's own.", [object](auto& s) -> auto& {
            return s.objects[object].parent;
        }));
    table.push_back({.key = prefix + "colour",
                     .label = "colour",
                     .help = "Written #rrggbb. On auto it goes by the object's place in the list.",
                     .kind = ValueKind::Text,
                     .get = [object](const Scene& s) { return Value(colourText(s.colourOf(object))); },
                     .set =
                         [object](Scene& s, const Value& value) {
                             s.objects[object].colour.reset();
                             if (isAutomaticValue(value)) return;
                             s.objects[object].colour = parseColour(std::get<std::string>(value));
                         },
                     .isAutomatic = [object](const Scene& s) { return !s.objects[object].colour; }});
    table.push_back(stored(
        prefix + "hidden", "hidden",
        "Not drawn, though it still carries its children.", [object](auto& s) -> auto& {
            return s.objects[object].hidden;
        }));
    return table;
}

std::vector<Parameter> stepParameters(const Scene& scene, std::size_t object, std::size_t step) {
    const TransformStep& current = scene.objects[object].transform[step];
    const std::string name(keyOf(current.kind));
    const std::string prefix = fmt::format("objects.{}.transform.{}.", object, step);
    const auto stepIn = [=](auto& s) -> auto& {
        return s.objects[object].transform[step];
    };
    const auto vector = [=](auto& s) -> auto& {
        return stepIn(s).vector;
    };

    switch (current.kind) {
    case StepKind::Translate:
        return {measured(stored(prefix + name, name, "The offset added to every vertex.", vector), Unit::Length,
                         [=](const Scene& s, int axis) { return rangeAround(vector(s)[axis], sceneUnit(s), 5); })};
    case StepKind::Scale:
        return {measured(
            stored(prefix + name, name, "A factor for each axis. Negative mirrors; zero flattens.", vector),
            Unit::None, fixedRange(-3, 3, 0.05))};
    case StepKind::Matrix:
        return {stored(
            prefix + name, name, "Any 4×4 matrix.", [=](auto& s) -> auto& { return stepIn(s).matrix; })};
    case StepKind::Rotate: break;
    }
    const auto axis = current.coordinateAxis();
    Parameter direction =
        measured(stored(prefix + "axis", "axis", "The line to turn about; any length but zero.", vector),
                 Unit::None, fixedRange(-1, 1, 0.05));
    direction.advanced = axis.has_value();
    return {measured(
                stored(
                    prefix + name, axis ? fmt::format("rotate {}", "xyz"[*axis]) : name,
                    "The angle. +90° about z sends +x to +y.", [=](auto& s) -> auto& { return stepIn(s).degrees; }),
                Unit::Degrees, fixedRange(-180, 180, 1)),
            direction};
}

} // namespace sixspaces
