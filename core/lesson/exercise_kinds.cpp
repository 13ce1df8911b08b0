// Each kind rolls small whole numbers, runs them through the real pipeline, and gives up unless all comes out
// simple.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/cards/formulas.h"
#include "core/io/latex.h"
#include "core/lesson/dice.h"
#include "core/lesson/exercise.h"
#include "core/math/look_at.h"

namespace sixspaces {
namespace {

using Numbers = Eigen::Ref<const Eigen::VectorXd>;

/// Every value here is a ratio of small whole numbers, so rounding on another platform cannot change the outcome.
std::optional<Fraction> simple(double value) {
    for (long long denominator = 1; denominator <= largestDenominator; ++denominator) {
        const double numerator = value * static_cast<double>(denominator);
        if (std::abs(numerator - std::round(numerator)) < 1e-9)
            return Fraction{std::llround(numerator), denominator};
    }
    return std::nullopt;
}

bool ask(Exercise& exercise, std::string key, std::string title, const Numbers& numbers) {
    Answer answer{std::move(key), std::move(title)};
    for (const double number : numbers) {
        const auto fraction = simple(number);
        if (!fraction) return false;
        answer.values.push_back(*fraction);
    }
    exercise.answers.push_back(std::move(answer));
    return true;
}

bool askNumber(Exercise& exercise, std::string key, std::string title, double number) {
    return ask(exercise, std::move(key), std::move(title), Vec2::Constant(number).head(1));
}

bool askPoint(Exercise& exercise, const Trace& trace, Space space, int components) {
    return trace.in(space) &&
           ask(exercise, std::string(keyOf(space)), std::string(titleOf(space)), trace.in(space)->head(components));
}

/// Without the last digits' noise, which could hide a fraction.
Eigen::MatrixXd cleaned(const Eigen::MatrixXd& numbers) {
    return numbers.unaryExpr([](double value) {
        const auto fraction = simple(value);
        return fraction ? static_cast<double>(fraction->numerator) / static_cast<double>(fraction->denominator)
                        : value;
    });
}

std::string number(double value) {
    return latexNumber(cleaned(Vec2::Constant(value))(0), NumberStyle::Fractions).source;
}

std::string written(const Exercise& exercise, const Eigen::MatrixXd& numbers) {
    return latexMatrix(cleaned(exercise.scene.convention.rowVectors ? numbers.transpose() : numbers),
                       NumberStyle::Fractions)
        .source;
}

void work(Exercise& exercise, std::string sentence, Trace trace, Space to) {
    Pipeline pipeline = evaluate(exercise.scene);
    for (Vec4* point :
         {&trace.world.xyzw, &trace.view.xyzw, &trace.clip.xyzw, &trace.ndc->xyzw, &trace.device->xyzw})
        *point = cleaned(*point);
    if (std::optional<Mat4>& matrix = pipeline.stages[indexOf(to)].step->matrix) matrix = cleaned(*matrix);
    exercise.solution.push_back(
        {std::move(sentence),
         *latexStep(pipeline, trace, to, exercise.scene.convention.rowVectors, NumberStyle::Fractions)});
}

void recall(Exercise& exercise, std::string sentence, Space space) {
    const Formula formula = formulaOf(Snapshot(exercise.scene, {}), space, exercise.scene.convention.rowVectors);
    const std::vector<std::string> parts = latexFormula(formula);
    exercise.solution.push_back({std::move(sentence), parts[0]});
    if (space == Space::Clip) exercise.solution.push_back({"", parts[1]});
}

Trace traceOf(const Exercise& exercise) {
    return evaluate(exercise.scene).trace({position(exercise.point)});
}

/// A point on a plane would raise a question of its own.
bool isWellInside(const Scene& scene, const Vec4& clip) {
    const ClipVolume volume = clipVolume(scene);
    return std::ranges::all_of(volume.planes(), [&](Plane plane) { return volume.distance(plane, clip) > 1e-9; });
}

void showPoints(Exercise& exercise, std::vector<Vec3> points) {
    MeshData data{.vertices = std::move(points)};
    if (data.vertices.size() == 2) data.segments = {{0, 1}};
    exercise.point = data.vertices.back();
    exercise.scene.objects = {{.name = "given", .mesh = std::make_shared<const Mesh>(std::move(data))}};
}

/// In a coordinate plane, with sides from a Pythagorean triple, so that its length is whole.
void rollCamera(Scene& scene, Dice& dice, const Vec3& target, bool mayBeLong) {
    const Vec2 sides = mayBeLong && dice.roll(0, 2) == 0 ? Vec2(5, 12) : Vec2(3, 4);
    const auto first = static_cast<int>(dice.roll(0, 2));
    const int second = (first + static_cast<int>(dice.roll(1, 2))) % 3;
    Vec3 offset = Vec3::Zero();
    offset[first] = sides[0] * dice.sign();
    offset[second] = sides[1] * dice.sign();
    scene.camera = {.eye = target + offset, .target = target};
}

std::string cameraText(const Camera& camera) {
    return fmt::format("The eye is at {} and looks at {}, with up {}.", proseText(camera.eye),
                       proseText(camera.target), proseText(camera.up));
}

void rollProjection(Scene& scene, Dice& dice, ProjectionType type) {
    Projection& projection = scene.projection;
    projection.type = type;
    projection.distances.toNear = dice.roll(1, 4);
    projection.distances.toFar = dice.roll(5, 12);
    projection.fovyDegrees = 90;
    projection.aspect = dice.oneOf({1, 1.5, 2});
    projection.window = {dice.roll(-3, -1), dice.roll(1, 4), dice.roll(-3, -1), dice.roll(1, 3)};
}

std::string projectionText(const Scene& scene) {
    const Projection& projection = scene.projection;
    const auto [l, r, b, t] = projection.window;
    const std::string sides = fmt::format("left {}, right {}, bottom {} and top {}", proseText(l), proseText(r),
                                          proseText(b), proseText(t));
    if (projection.type == ProjectionType::Window) return "The window has " + sides + ".";
    return fmt::format("{} The near and far planes are {} and {} in front of the eye.",
                       projection.type == ProjectionType::Perspective
                           ? fmt::format("The perspective has a vertical field of view of 90° and an aspect of {}.",
                                         scene.aspect())
                       : projection.isFrustum() ? "On its near plane, the frustum has " + sides + "."
                                                : "The orthographic box has " + sides + ".",
                       projection.distances.toNear, projection.distances.toFar);
}

std::string viewportText(const Scene& scene) {
    const auto [x, y, width, height] = scene.viewport;
    return fmt::format("The viewport is {} × {} pixels, and starts at ({}, {}) from the {} left.", width, height, x,
                       y, scene.convention.originTopLeft ? "top" : "bottom");
}

Vec3 rollViewPoint(const Scene& scene, Dice& dice, int nearest, int farthest) {
    Vec3 point = dice.point(-6, 6);
    point.z() = scene.convention.forwardZ() * dice.roll(nearest, farthest);
    return point;
}

void workBasis(Exercise& exercise) {
    const Scene& scene = exercise.scene;
    const CameraBasis basis =
        *cameraBasis(scene.camera.eye, scene.camera.target, scene.camera.up, scene.convention);
    exercise.solution.push_back(
        {fmt::format("The camera's axes are {}.", fmt::join(formulaOfBasis(scene.convention), ", then ")),
         fmt::format("f = {} \\qquad s = {} \\qquad u = {}", written(exercise, basis.forward),
                     written(exercise, basis.side), written(exercise, basis.up))});
}

bool draftTrace(Exercise& exercise, Dice& dice) {
    static const Object cube = shapeObject("cube", "cube");
    Scene& scene = exercise.scene;
    const Vec3 factors = dice.point(1, 2);
    const auto axis = static_cast<int>(dice.roll(0, 2));
    const double degrees = dice.oneOf({90, -90, 180});
    const Vec3 offset = dice.point(-3, 3);
    scene.objects = {cube};
    scene.objects[0].transform = {TransformStep::scale(factors), TransformStep::rotate(degrees, Vec3::Unit(axis)),
                                  TransformStep::translate(offset)};
    exercise.point = cube.mesh->vertices()[dice.below(8)];
    rollCamera(scene, dice, offset + dice.point(-1, 1), false);
    rollProjection(scene, dice, dice.roll(0, 1) == 0 ? ProjectionType::Perspective : ProjectionType::Frustum);
    const auto [l, r, b, t] = nearWindow(scene);
    const double pixelsPerUnit =
        100 * dice.roll(1, 2) / (scene.projection.type == ProjectionType::Perspective ? t : 1);
    scene.viewport = {0, 0, std::round(pixelsPerUnit * (r - l)), std::round(pixelsPerUnit * (t - b))};

    const Trace trace = traceOf(exercise);
    if (!isWellInside(scene, trace.clip.xyzw) || factors.isOnes() || offset.isZero() ||
        !simple(trace.ndc->xyzw.z()))
        return false;
    for (const Space space : std::span(allSpaces).subspan(1)) {
        if (!askPoint(exercise, trace, space, space <= Space::Clip ? 4 : 3)) return false;
    }
    exercise.question = fmt::format(
        "An object is scaled by {}, then turned {}° about the {} axis, then moved by {}. {} {} {} Find the world, "
        "view, "
        "clip, NDC and device coordinates of its point p = {}. Device coordinates are two in pixels and a depth "
        "from 0 to 1.",
        proseText(factors), proseText(degrees), "xyz"[axis], proseText(offset), cameraText(scene.camera),
        projectionText(scene), viewportText(scene), proseText(exercise.point));
    work(exercise, "M scales, turns and moves the point, in that order.", trace, Space::World);
    workBasis(exercise);
    work(exercise, "V measures the point from the eye along those axes.", trace, Space::View);
    recall(exercise, "The projection is", Space::Clip);
    work(exercise, "which gives", trace, Space::Clip);
    work(exercise, "The point passes every clip test, so divide by w.", trace, Space::Ndc);
    work(exercise, "The viewport gives pixels, and a depth from 0 to 1.", trace, Space::Device);
    exercise.keyCards = {CardId::View, CardId::Device};
    return true;
}

bool draftLookAt(Exercise& exercise, Dice& dice) {
    Scene& scene = exercise.scene;
    rollCamera(scene, dice, dice.point(-3, 3), true);
    showPoints(exercise, {scene.camera.target + dice.point(-2, 2)});
    const double distance = std::round(focusDistance(scene));
    scene.projection.distances = {distance - 3, distance + 3};
    const CameraBasis basis =
        *cameraBasis(scene.camera.eye, scene.camera.target, scene.camera.up, scene.convention);
    const Trace trace = traceOf(exercise);
    if (exercise.point == scene.camera.target || !ask(exercise, "f", "Forward, f", basis.forward) ||
        !ask(exercise, "s", "Side, s", basis.side) || !ask(exercise, "u", "True up, u", basis.up) ||
        !ask(exercise, "translation", "V's translation", viewMatrix(scene).matrix.col(3).head<3>()) ||
        !askPoint(exercise, trace, Space::View, 4))
        return false;
    exercise.question = fmt::format(
        "{} Find the camera's unit vectors: forward f, side s (to the picture's right) and true up u. Write down "
        "the view "
        "matrix V, and find the view coordinates of the world point p = {}.",
        cameraText(scene.camera), proseText(exercise.point));
    workBasis(exercise);
    recall(exercise, "V moves the eye to the origin, and then measures along those axes.", Space::View);
    work(exercise, "So", trace, Space::View);
    exercise.keyCards = {CardId::World, CardId::View};
    return true;
}

bool draftProjection(Exercise& exercise, Dice& dice) {
    Scene& scene = exercise.scene;
    rollProjection(scene, dice, static_cast<ProjectionType>(dice.below(3)));
    showPoints(exercise, {rollViewPoint(scene, dice, 2, 11)});
    const Mat4 matrix = projectionMatrix(scene).matrix;
    const Trace trace = traceOf(exercise);
    for (int row = 0; row < 3; ++row) {
        const std::string title =
            fmt::format("P's {} for {}", scene.convention.rowVectors ? "column" : "row", "xyz"[row]);
        if (!ask(exercise, fmt::format("p_{}", "xyz"[row]), title, matrix.row(row).transpose())) return false;
    }
    if (!isWellInside(scene, trace.clip.xyzw) || exercise.point.head<2>().prod() == 0 ||
        !askPoint(exercise, trace, Space::Clip, 4) || !askPoint(exercise, trace, Space::Ndc, 3))
        return false;
    exercise.question = fmt::format(
        "{} Write down the projection matrix P, and find the clip and NDC coordinates of the view-space point p = "
        "{}.",
        projectionText(scene), proseText(exercise.point));
    recall(exercise, "The projection is", Space::Clip);
    work(exercise, "which gives", trace, Space::Clip);
    work(exercise, "Divide by w.", trace, Space::Ndc);
    exercise.questionCard = CardId::View;
    exercise.keyCards = {CardId::Clip, CardId::Ndc};
    return true;
}

bool draftWindow(Exercise& exercise, Dice& dice) {
    Scene& scene = exercise.scene;
    const Vec3 low = dice.point(-8, 3);
    const Vec3 high = low + dice.point(4, 12);
    scene.projection = {.type = ProjectionType::Window, .window = {low.x(), high.x(), low.y(), high.y()}};
    scene.viewport = {10 * dice.roll(0, 5), 10 * dice.roll(0, 5), 100 * dice.roll(1, 6), 100 * dice.roll(1, 4)};
    showPoints(exercise, {(low + dice.point(1, 11)).cwiseProduct(Vec3(1, 1, 0))});
    const Trace trace = traceOf(exercise);
    if (!(exercise.point.head<2>().array() < high.head<2>().array()).all() ||
        !askPoint(exercise, trace, Space::Ndc, 2) || !askPoint(exercise, trace, Space::Device, 2))
        return false;
    exercise.question = fmt::format("{} {} Find the NDC and device coordinates of the world point p = ({}, {}).",
                                    projectionText(scene), viewportText(scene), proseText(exercise.point.x()),
                                    proseText(exercise.point.y()));
    recall(exercise, "The window is shifted and scaled to run from −1 to 1:", Space::Clip);
    work(exercise, "There is no camera, and w stays 1, so this is already NDC.", trace, Space::Clip);
    work(exercise, "The viewport stretches that over its pixels.", trace, Space::Device);
    exercise.keyCards = {CardId::FlatNdc, CardId::Device};
    return true;
}

bool draftClip(Exercise& exercise, Dice& dice) {
    Scene& scene = exercise.scene;
    rollProjection(scene, dice, ProjectionType::Perspective);
    showPoints(exercise, {rollViewPoint(scene, dice, 2, 11), rollViewPoint(scene, dice, -2, 14)});
    const Pipeline pipeline = evaluate(scene);
    const Vec3 inside = scene.objects[0].mesh->vertices()[0];
    const Vec4 a = pipeline.trace({position(inside)}).clip.xyzw;
    const Vec4 b = traceOf(exercise).clip.xyzw;
    const std::vector<Plane> planes = planesIn(pipeline.clipVolume.outcode(b));
    if (!isWellInside(scene, a) || planes.size() != 1) return false;
    const double atA = pipeline.clipVolume.distance(planes[0], a);
    const double atB = pipeline.clipVolume.distance(planes[0], b);
    const double t = atA / (atA - atB);
    const Vec4 cut = a + t * (b - a);
    if (!ask(exercise, "a", "A in clip space", a) || !ask(exercise, "b", "B in clip space", b) ||
        !askNumber(exercise, "t", "t at the cut", t) || !ask(exercise, "cut", "The cut in clip space", cut) ||
        !ask(exercise, "ndc", "The cut in NDC", cut.head<3>() / cut.w()))
        return false;
    exercise.question = fmt::format(
        "{} A line runs from A = {} to B = {} in view space; B is marked p. Find both ends in clip space. Which "
        "plane cuts "
        "the line, and at what t in A + t (B − A)? Find the new end in clip space and in NDC.",
        projectionText(scene), proseText(inside), proseText(exercise.point));
    exercise.solution = {
        {"Multiply both ends by P.", fmt::format("P = {}", written(exercise, pipeline.clipFromView.matrix))},
        {"", fmt::format("A = {} \\qquad B = {}", written(exercise, a), written(exercise, b))},
        {fmt::format("A passes every test. B fails only that of the {} plane, {}. The margin by which each passes "
                     "changes evenly along the line, so it is zero at",
                     nameOf(planes[0]), conditionOf(pipeline.clipVolume, planes[0])),
         fmt::format(R"(t = {0} \div \left({0} + {1}\right) = {2})", number(atA), number(-atB), number(t))},
        {"All four coordinates are interpolated, and only then divided.",
         fmt::format(R"(A + t\,(B - A) = {} \qquad \mathrm{{NDC}} = {})", written(exercise, cut),
                     written(exercise, cut.head<3>() / cut.w()))}};
    exercise.questionCard = CardId::View;
    exercise.keyCards = {CardId::Clip, CardId::Ndc};
    return true;
}

bool draftDepth(Exercise& exercise, Dice& dice) {
    Scene& scene = exercise.scene;
    const double n = dice.roll(1, 6);
    const double f = dice.roll(7, 24);
    const double distance = dice.roll(2, 23);
    const double tenths = dice.roll(1, 9);
    scene.projection = {.fovyDegrees = 90, .aspect = 1, .distances = {n, f}};
    scene.viewport = {0, 0, 400, 400};
    showPoints(exercise, {{0, 0, scene.convention.forwardZ() * distance}});
    const Trace trace = traceOf(exercise);
    const Mat4 matrix = projectionMatrix(scene).matrix;
    const Mat4 deviceFromView = product(evaluate(scene).deviceFromNdc.matrix, matrix);
    // Device depth is constant + coefficient / distance.
    const double w = deviceFromView(3, 2) * scene.convention.forwardZ();
    const double constant = deviceFromView(2, 2) * scene.convention.forwardZ() / w;
    const double coefficient = deviceFromView(2, 3) / w;
    const double reached = coefficient / (tenths / 10 - constant);
    if (distance <= n || distance >= f || !askNumber(exercise, "clip_z", "Clip z", trace.clip.xyzw.z()) ||
        !askNumber(exercise, "clip_w", "Clip w", trace.clip.xyzw.w()) ||
        !askNumber(exercise, "ndc_z", "NDC z", trace.ndc->xyzw.z()) ||
        !askNumber(exercise, "depth", "Device depth", trace.device->xyzw.z()) ||
        !askNumber(exercise, "distance", "The distance", reached))
        return false;
    exercise.question = fmt::format(
        "A perspective has its near and far planes {} and {} in front of the eye. The point p is on the line of "
        "sight, {} in "
        "front of the eye. Find its z and w in clip space, its z in NDC, and its device depth, which runs from 0 "
        "at the {} "
        "plane to 1 at the other. At what distance from the eye is the device depth {}?",
        n, f, distance, ndcDepths(scene).direction() > 0 ? "near" : "far", tenths / 10);
    work(exercise, "Only z and w matter here, so take a field of view of 90° and an aspect of 1.", trace,
         Space::Clip);
    work(exercise, "Divide by w.", trace, Space::Ndc);
    exercise.solution.push_back({scene.convention.depthZeroToOne
                                     ? "NDC z already runs from 0 to 1, so it is the depth:"
                                     : "The depth is (z + 1) / 2:",
                                 "\\mathrm{depth} = " + number(trace.device->xyzw.z())});
    exercise.solution.push_back(
        {"The same steps for any distance d give",
         fmt::format(R"(\mathrm{{depth}} = {} {} {} \cdot \frac{{1}}{{d}} = {} \quad \Rightarrow \quad d = {})",
                     number(constant), coefficient < 0 ? '-' : '+', number(std::abs(coefficient)),
                     number(tenths / 10), number(reached))});
    exercise.questionCard = CardId::View;
    exercise.keyCards = {CardId::Clip, CardId::Ndc};
    return true;
}

} // namespace

std::span<const ExerciseKind> exerciseKinds() {
    static constexpr std::array<ExerciseKind, 6> kinds{{{"trace", "A point through the pipeline", draftTrace},
                                                        {"lookat", "The view matrix", draftLookAt},
                                                        {"projection", "The projection matrix", draftProjection},
                                                        {"window", "Window to viewport", draftWindow},
                                                        {"clip", "Clipping a line", draftClip},
                                                        {"depth", "Depth", draftDepth}}};
    return kinds;
}

} // namespace sixspaces
