#include "core/scene/parameters.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/scene/editing.h"
#include "core/scene/framing.h"
#include "core/scene/matrices.h"
#include "core/scene/parameter_builders.h"
#include "core/scene/validation.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

constexpr std::array<std::string_view, 7> projectionKeys{"perspective", "frustum", "ortho", "oblique",
                                                         "window",      "plane",   "matrix"};
constexpr std::array<std::string_view, 4> cameraKeys{"lookat", "pose", "orbit", "matrix"};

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

} // namespace sixspaces
