#include "core/scene/parameters.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/scene/editing.h"
#include "core/scene/framing.h"
#include "core/scene/matrices.h"
#include "core/scene/validation.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

using RangeRule = std::function<Range(const Scene&, int)>;
using Condition = std::function<bool(const Scene&)>;

constexpr std::array<std::string_view, 7> projectionKeys{"perspective", "frustum", "ortho", "oblique",
                                                         "window",      "plane",   "matrix"};
constexpr std::array<std::string_view, 4> cameraKeys{"lookat", "pose", "orbit", "matrix"};

// Ranges. Lengths follow the scene's scale, so that the sliders suit a molecule and a mountain alike.

double unitFor(double length) {
    return length > 0 && std::isfinite(length) ? roundFigure(length) : 1;
}

double sceneUnit(const Scene& scene) {
    const Window& window = scene.projection.window;
    if (scene.projection.type == ProjectionType::Window) return unitFor(std::abs(window.right - window.left) / 10);
    // The default camera's target is only a direction, so the scale is better told by what it looks at.
    const bool tellsScale = scene.objects.empty() || scene.camera != Camera{};
    const Vec3 middle = tellsScale || scene.objects[0].mesh->bounds().isEmpty()
                            ? Vec3::Zero()
                            : Vec3(scene.objects[0].mesh->bounds().center());
    return unitFor(
        std::max(focusDistance(scene), tellsScale ? 0 : (localMatrix(scene.objects[0]) * position(middle)).norm()) /
        5);
}

RangeRule fixedRange(double low, double high, double step) {
    return [=](const Scene&, int) { return Range{low, high, step}; };
}

Range rangeAround(double centre, double unit, double reach) {
    const double middle = std::abs(centre) > 0.7 * reach * unit ? snapped(centre, unit) : 0;
    return {middle - reach * unit, middle + reach * unit, unit / 10};
}

Range placeRange(const Scene& scene, int axis) {
    return rangeAround(convertedCamera(scene, CameraType::LookAt).target[axis], sceneUnit(scene), 8);
}

Range distanceRange(const Scene& scene, int /*axis*/) {
    const double unit = sceneUnit(scene);
    return {scene.projection.isFrustum() ? 0 : -5 * unit, 15 * unit, unit / 10};
}

Range sideRange(const Scene& scene, int /*axis*/) {
    const auto [l, r, b, t] = scene.projection.window;
    const double unit = unitFor(std::max({std::abs(l), std::abs(r), std::abs(b), std::abs(t)}));
    return {-2.5 * unit, 2.5 * unit, unit / 50};
}

// Builders. `place` is a generic lambda that finds the value in a scene, const or not.

template <typename Place>
Parameter stored(const std::string& key, const std::string& label, const std::string& help, Place place) {
    using Stored = std::remove_cvref_t<decltype(place(std::declval<Scene&>()))>;
    return {.key = key,
            .label = label,
            .help = help,
            .kind = static_cast<ValueKind>(Value(std::in_place_type<Stored>).index()),
            .get = [place](const Scene& scene) { return Value(place(scene)); },
            .set = [place](Scene& scene, const Value& value) { place(scene) = std::get<Stored>(value); }};
}

Parameter measured(Parameter parameter, Unit unit, RangeRule range) {
    parameter.unit = unit;
    parameter.range = std::move(range);
    return parameter;
}

Parameter onlyWhen(Condition condition, Parameter parameter) {
    parameter.applies = std::move(condition);
    return parameter;
}

Parameter advanced(Parameter parameter) {
    parameter.advanced = true;
    return parameter;
}

Parameter choice(std::string key, std::string label, std::string help, std::span<const std::string_view> keys,
                 const std::function<std::size_t(const Scene&)>& chosen,
                 const std::function<void(Scene&, std::size_t)>& choose) {
    const std::vector<std::string> choices(keys.begin(), keys.end());
    return {.key = std::move(key),
            .label = std::move(label),
            .help = std::move(help),
            .kind = ValueKind::Text,
            .get = [=](const Scene& scene) { return Value(choices[chosen(scene)]); },
            .set =
                [=](Scene& scene, const Value& value) {
                    choose(scene, std::ranges::find(choices, std::get<std::string>(value)) - choices.begin());
                },
            .choices = choices};
}

bool isAutomaticValue(const Value& value) {
    const auto* word = std::get_if<std::string>(&value);
    return word != nullptr && *word == automatic;
}

Condition projectionIs(const std::vector<ProjectionType>& types) {
    return [types](const Scene& scene) { return std::ranges::find(types, scene.projection.type) != types.end(); };
}

// The table.

void addConvention(std::vector<Parameter>& table) {
    Parameter named = stored(
        "convention", "convention", "Whose signs to use. The scene's numbers stay as they are.",
        [](auto& s) -> auto& { return s.conventionKey; });
    for (const NamedConvention& known : namedConventions()) named.choices.emplace_back(known.key);
    named.choices.emplace_back("custom");
    named.set = [](Scene& scene, const Value& value) {
        scene.conventionKey = std::get<std::string>(value);
        for (const NamedConvention& known : namedConventions()) {
            if (known.key == scene.conventionKey) scene.convention = known.convention;
        }
    };
    table.push_back(named);

    const auto customise = [](Scene& scene, bool Convention::*flag, bool on) {
        scene.convention.*flag = on;
        scene.conventionKey = "custom";
    };
    const auto addChoice = [&](const char* name, const char* label, const char* help,
                               const std::array<std::string_view, 2>& words, bool Convention::*flag) {
        table.push_back(choice(
            fmt::format("convention.{}", name), label, help, words,
            [flag](const Scene& scene) { return scene.convention.*flag ? 1 : 0; },
            [=](Scene& scene, std::size_t index) { customise(scene, flag, index == 1); }));
    };
    addChoice("handedness", "handedness", "View space looks down −z if right-handed, +z if left-handed.",
              {"right", "left"}, &Convention::leftHanded);
    addChoice("depth", "depth", "The range of NDC z.", {"-1..1", "0..1"}, &Convention::depthZeroToOne);
    addChoice("ndc_y", "NDC y", "Which way NDC +y points on the screen.", {"up", "down"}, &Convention::ndcYDown);
    addChoice("origin", "origin", "The corner that pixels are counted from.", {"bottom-left", "top-left"},
              &Convention::originTopLeft);
    addChoice("vectors", "vectors", "Whether products are written M·v or v·M.", {"column", "row"},
              &Convention::rowVectors);
    Parameter signs = stored(
        "convention.signed_near_far", "signed n, f",
        "Write n and f as z coordinates, and divide by z itself, as some textbooks do.",
        [](auto& s) -> auto& { return s.convention.signedNearFar; });
    signs.set = [=](Scene& scene, const Value& on) {
        customise(scene, &Convention::signedNearFar, std::get<bool>(on));
    };
    table.push_back(signs);
}

void addCamera(std::vector<Parameter>& table) {
    using Type = CameraType;
    const auto typeIs = [](Type type) { return [type](const Scene& scene) { return scene.camera.type == type; }; };
    const auto add = [&](const Condition& when, const char* name, const char* help, auto member, Unit unit,
                         const RangeRule& range) {
        Parameter parameter = stored(
            fmt::format("camera.{}", name), name, help, [member](auto& s) -> auto& { return s.camera.*member; });
        table.push_back(onlyWhen(when, measured(std::move(parameter), unit, range)));
    };
    const RangeRule fullTurn = fixedRange(-180, 180, 1);
    const RangeRule halfTurn = fixedRange(-90, 90, 1);

    table.push_back(choice(
        "camera.type", "camera", "How the view matrix is given. Changing it keeps the view.", cameraKeys,
        [](const Scene& scene) { return static_cast<std::size_t>(scene.camera.type); },
        [](Scene& scene, std::size_t type) { scene.camera = convertedCamera(scene, static_cast<Type>(type)); }));
    add(typeIs(Type::LookAt), "eye", "Where the camera is, in world space.", &Camera::eye, Unit::Length,
        placeRange);
    add([](const Scene& scene) { return scene.camera.hasTarget(); }, "target",
        "The point that lands in the middle of the picture.", &Camera::target, Unit::Length, placeRange);
    add(typeIs(Type::LookAt), "up", "A hint of which way is up. It must not lie along the line of sight.",
        &Camera::up, Unit::None, fixedRange(-1, 1, 0.05));
    add(typeIs(Type::Pose), "position", "Where a pose puts the camera, after its three rotations.", &Camera::eye,
        Unit::Length, placeRange);
    add(typeIs(Type::Pose), "yaw", "A pose's last rotation, about y.", &Camera::yaw, Unit::Degrees, fullTurn);
    add(typeIs(Type::Pose), "pitch", "A pose's second rotation, about x.", &Camera::pitch, Unit::Degrees, halfTurn);
    add(typeIs(Type::Pose), "roll", "A pose's first rotation, about z.", &Camera::roll, Unit::Degrees, fullTurn);
    add(typeIs(Type::Orbit), "distance", "From an orbit's eye to its target.", &Camera::distance, Unit::Length,
        [](const Scene& scene, int) {
            return Range{0, 15 * sceneUnit(scene), sceneUnit(scene) / 10};
        });
    add(typeIs(Type::Orbit), "azimuth", "How far an orbit has gone round, from +z towards +x.", &Camera::azimuth,
        Unit::Degrees, fullTurn);
    add(typeIs(Type::Orbit), "elevation", "How far an orbit is above the horizon.", &Camera::elevation,
        Unit::Degrees, halfTurn);
    add(typeIs(Type::Matrix), "matrix", "The view matrix V, from world space to view space.", &Camera::matrix,
        Unit::None, {});
}

Parameter dollyParameter() {
    return {
        .key = "projection.dolly",
        .label = "dolly zoom",
        .help =
            "Sets fovy and moves the eye, so that things at the target keep their size. Near 0° is orthographic.",
        .unit = Unit::Degrees,
        .get = [](const Scene& scene) { return Value(scene.projection.fovyDegrees); },
        .set =
            [](Scene& scene, const Value& value) {
                const double fovy = std::get<double>(value);
                if (fovy <= 0 || fovy >= 180) throw InputError("a dolly zoom's angle must lie between 0° and 180°");
                if (findProblem(scene)) throw InputError("a dolly zoom needs a possible scene to start from");
                dollyZoom(scene, fovy);
            },
        .range = fixedRange(1, 110, 1),
        .applies =
            [](const Scene& s) { return s.projection.type == ProjectionType::Perspective && s.camera.hasTarget(); },
        .advanced = true,
        .derived = true};
}

Parameter aspectParameter() {
    return {.key = "projection.aspect",
            .label = "aspect",
            .help = "The volume's width ÷ height. If it differs from the viewport's, the picture is stretched.",
            .get = [](const Scene& scene) { return Value(scene.aspect()); },
            .set =
                [](Scene& scene, const Value& value) {
                    scene.projection.aspect.reset();
                    if (!isAutomaticValue(value)) scene.projection.aspect = std::get<double>(value);
                },
            .range = fixedRange(0.25, 3, 0.01),
            .isAutomatic = [](const Scene& scene) { return !scene.projection.aspect; }};
}

void addProjection(std::vector<Parameter>& table) {
    using Type = ProjectionType;
    const Condition hasSides = projectionIs({Type::Frustum, Type::Ortho, Type::Oblique, Type::Window, Type::Plane});
    const Condition hasDepth = [](const Scene& scene) { return scene.projection.hasNearAndFar(); };
    const auto add = [&](const Condition& when, Parameter parameter, Unit unit, const RangeRule& range) {
        table.push_back(onlyWhen(when, measured(std::move(parameter), unit, range)));
    };
    const auto addSide = [&](const char* name, const char* axis, double Window::*side) {
        add(hasSides,
            stored(
                fmt::format("projection.{}", name), name,
                fmt::format("The view-space {} of the window's {} side; a frustum's is on its near plane.", axis,
                            name),
                [side](auto& s) -> auto& { return s.projection.window.*side; }),
            Unit::Length, sideRange);
    };

    table.push_back(choice(
        "projection.type", "projection", "Changing it keeps the picture's size at the target.", projectionKeys,
        [](const Scene& scene) { return static_cast<std::size_t>(scene.projection.type); },
        [](Scene& scene, std::size_t type) {
            scene.projection = convertedProjection(scene, static_cast<Type>(type));
        }));
    add(projectionIs({Type::Perspective}),
        stored(
            "projection.fovy", "fovy", "The full vertical field of view. It zooms; it does not change perspective.",
            [](auto& s) -> auto& { return s.projection.fovyDegrees; }),
        Unit::Degrees, fixedRange(5, 150, 1));
    table.push_back(dollyParameter());
    table.push_back(onlyWhen(projectionIs({Type::Perspective}), aspectParameter()));
    add(projectionIs({Type::Plane}),
        stored(
            "projection.d", "d", "The signed z of the projection plane.",
            [](auto& s) -> auto& { return s.projection.planeZ; }),
        Unit::Length,
        [](const Scene& scene, int) { return rangeAround(0, unitFor(std::abs(scene.projection.planeZ)), 6); });
    addSide("left", "x", &Window::left);
    addSide("right", "x", &Window::right);
    addSide("bottom", "y", &Window::bottom);
    addSide("top", "y", &Window::top);
    add(hasDepth,
        stored(
            "projection.near", "near", "The distance from the eye to the near plane; above 0 for perspective.",
            [](auto& s) -> auto& { return s.projection.distances.toNear; }),
        Unit::Length, distanceRange);
    add(hasDepth,
        stored(
            "projection.far", "far", "The distance from the eye to the far plane; may be inf for perspective.",
            [](auto& s) -> auto& { return s.projection.distances.toFar; }),
        Unit::Length, distanceRange);
    table.back().mayBeInfinite = true;
    add(projectionIs({Type::Oblique}),
        stored(
            "projection.angle", "angle", "The direction in which depth recedes in the picture.",
            [](auto& s) -> auto& { return s.projection.obliqueDegrees; }),
        Unit::Degrees, fixedRange(-180, 180, 1));
    add(projectionIs({Type::Oblique}),
        stored(
            "projection.factor", "factor", "How long a unit of depth is drawn: 1 is cavalier, 0.5 cabinet.",
            [](auto& s) -> auto& { return s.projection.obliqueFactor; }),
        Unit::None, fixedRange(0, 1.5, 0.05));
    table.push_back(
        advanced(onlyWhen([](const Scene& scene) { return !scene.projection.isFlat(); },
                          stored(
                              "projection.reversed_z", "reversed Z", "Swap the depths of the near and far planes.",
                              [](auto& s) -> auto& { return s.projection.reversedZ; }))));
    table.push_back(onlyWhen(projectionIs({Type::Matrix}),
                             stored(
                                 "projection.matrix", "matrix", "The projection P, from view space to clip space.",
                                 [](auto& s) -> auto& { return s.projection.matrix; })));
}

void addPixels(std::vector<Parameter>& table) {
    const RangeRule offsets = fixedRange(-400, 400, 10);
    const RangeRule sizes = fixedRange(0, 2000, 10);
    const auto viewport = [](const char* name, const char* help, double Viewport::*member, const RangeRule& range) {
        return measured(stored(
                            fmt::format("viewport.{}", name), name,
                            help, [member](auto& s) -> auto& { return s.viewport.*member; }),
                        Unit::Pixels, range);
    };
    table.push_back(
        advanced(viewport("x", "From the device origin across to the viewport.", &Viewport::x, offsets)));
    table.push_back(advanced(viewport("y", "From the device origin up or down to it.", &Viewport::y, offsets)));
    table.push_back(viewport("width", "The pixels that NDC x is stretched over.", &Viewport::width, sizes));
    table.push_back(viewport("height", "The pixels that NDC y is stretched over.", &Viewport::height, sizes));

    for (const int axis : {0, 1}) {
        const char* name = axis == 0 ? "width" : "height";
        table.push_back({.key = fmt::format("framebuffer.{}", name),
                         .label = name,
                         .help = fmt::format("The framebuffer's {}. On auto it just holds the viewport.", name),
                         .unit = Unit::Pixels,
                         .get = [axis](const Scene& scene) { return Value(scene.framebufferSize()[axis]); },
                         .set =
                             [axis](Scene& scene, const Value& value) {
                                 Vec2 size = scene.framebufferSize();
                                 scene.framebuffer.reset();
                                 if (isAutomaticValue(value)) return;
                                 size[axis] = std::get<double>(value);
                                 scene.framebuffer = size;
                             },
                         .range = sizes,
                         .isAutomatic = [](const Scene& scene) { return !scene.framebuffer; },
                         .advanced = true});
    }
}

void addRaster(std::vector<Parameter>& table) {
    const auto add = [&](const char* name, const char* label, const char* help,
                         const std::array<std::string_view, 3>& words, auto member) {
        table.push_back(advanced(choice(
            fmt::format("raster.{}", name), label, help, words,
            [member](const Scene& scene) { return static_cast<std::size_t>(scene.raster.*member); },
            [member](Scene& scene, std::size_t index) {
                scene.raster.*member = static_cast<std::remove_cvref_t<decltype(scene.raster.*member)>>(index);
            })));
    };
    add("cull", "cull", "Which faces to throw away, by their winding on the screen.", {"none", "back", "front"},
        &RasterState::cull);
    add("front", "front face",
        "The winding of a front face. On auto, clockwise if left-handed and otherwise anticlockwise.",
        {"auto", "anticlockwise", "clockwise"}, &RasterState::front);
    add("depth", "depth buffer", "What each pixel's depth is stored as.", {"16-bit", "24-bit", "float"},
        &RasterState::depth);
}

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

std::string_view keyOf(StepKind kind) {
    return std::array<std::string_view, 4>{"translate", "rotate", "scale",
                                           "matrix"}[static_cast<std::size_t>(kind)];
}

std::string_view keyOf(ProjectionType type) {
    return projectionKeys[static_cast<std::size_t>(type)];
}

const std::vector<Parameter>& sceneParameters() {
    static const std::vector<Parameter> table = [] {
        std::vector<Parameter> parameters;
        addConvention(parameters);
        addCamera(parameters);
        addProjection(parameters);
        addPixels(parameters);
        addRaster(parameters);
        return parameters;
    }();
    return table;
}

std::vector<Parameter> sectionParameters(const Scene& scene, std::string_view section) {
    const std::string prefix = fmt::format("{}.", section);
    std::vector<Parameter> parameters;
    for (const Parameter& parameter : sceneParameters()) {
        if (parameter.key.starts_with(prefix) && parameter.appliesTo(scene)) parameters.push_back(parameter);
    }
    return parameters;
}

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
