#include "core/check/recovery.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/math/transforms.h"
#include "core/scene/matrices.h"
#include "core/scene/validation.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

/// Parameters worked out from rounded cells carry several cells' rounding back into each.
constexpr double slack = 4;

/// Rounds each of the recovered numbers to as few digits as still give the pasted matrix: 20, and not 20.0003.
/// False if even the numbers as they stand do not give it.
bool simplify(const std::vector<double*>& numbers, const Pasted& pasted, const std::function<Mat4()>& rebuilt) {
    if (!pasted.matches(rebuilt(), slack)) return false;
    for (double* number : numbers) {
        const double exact = *number;
        if (exact == 0 || !std::isfinite(exact)) continue;
        const double allowed = pasted.matches(rebuilt()) ? 1 : slack;
        for (int digits = 0; digits <= 8; ++digits) {
            *number = digits == 0
                          ? 0
                          : snapped(exact, std::pow(10.0, std::floor(std::log10(std::abs(exact))) + 1 - digits));
            if (pasted.matches(rebuilt(), allowed)) break;
            *number = exact;
        }
    }
    return true;
}

std::vector<double*> componentsOf(std::initializer_list<Vec3*> vectors) {
    std::vector<double*> components;
    for (Vec3* vector : vectors) components.insert(components.end(), {&vector->x(), &vector->y(), &vector->z()});
    return components;
}

std::string whyNotAffine(const Pasted& pasted) {
    Mat4 affine = pasted.matrix;
    affine.row(3) = Vec4::UnitW();
    if (pasted.matches(affine)) return {};
    return pasted.matrix.col(3) == Vec4::UnitW()
               ? "Its translation is in the last row, so it is transposed, or meant for row vectors."
               : "Its last row is not (0, 0, 0, 1), so it changes w, as only a projection should.";
}

/// The rotation that is nearest to a matrix that nearly is one.
Mat3 orthonormal(const Mat3& nearly) {
    Mat3 turn = nearly;
    for (int round = 0; round < 4; ++round) turn = (turn + turn.inverse().transpose()) / 2;
    return turn;
}

std::string recoverModel(std::vector<TransformStep>& steps, const Pasted& pasted) {
    steps = {{.kind = StepKind::Matrix, .matrix = pasted.matrix}};
    if (std::string why = whyNotAffine(pasted); !why.empty()) return why;
    const std::string moves = "moves by " + proseText(Vec3(pasted.matrix.col(3).head<3>()));
    if (!inverse(pasted.matrix)) return "It flattens space, so it has no inverse; and it " + moves + ".";

    const Mat3 linear = pasted.matrix.topLeftCorner<3, 3>();
    Vec3 factors = linear.colwise().norm();
    const bool mirrors = linear.determinant() < 0;
    if (Eigen::Index axis = 0; mirrors) { // in whichever axis leaves the least to turn
        linear.diagonal().cwiseQuotient(factors).minCoeff(&axis);
        factors[axis] *= -1;
    }
    const Eigen::AngleAxisd turn(orthonormal(linear * factors.cwiseInverse().asDiagonal()));
    const double largest =
        turn.axis().maxCoeff() >= -turn.axis().minCoeff() ? turn.axis().maxCoeff() : turn.axis().minCoeff();
    std::vector parts{
        TransformStep::scale(factors),
        TransformStep::rotate(std::copysign(degreesFromRadians(turn.angle()), largest), turn.axis() / largest),
        TransformStep::translate(pasted.matrix.col(3).head<3>())};
    std::vector<double*> numbers = componentsOf({&parts[0].vector, &parts[1].vector});
    numbers.push_back(&parts[1].degrees);
    const auto rebuilt = [&] {
        return parts[1].vector.isZero(0) ? Mat4::Constant(std::nan("")).eval() : productOf(parts);
    };
    if (!simplify(numbers, pasted, rebuilt))
        return fmt::format("It shears, as an uneven scale after a rotation does{}; and it {}.",
                           mirrors ? "; it mirrors" : "", moves);
    steps = parts;
    return fmt::format(
        "It scales by {}, then {}, then {}.{}", proseText(parts[0].vector),
        parts[1].degrees == 0
            ? "does not turn"
            : fmt::format("turns {}° about {}", proseText(parts[1].degrees), proseText(parts[1].vector)),
        moves, mirrors ? " The negative scale is a mirror, which reverses every face's winding." : "");
}

std::string recoverView(Scene& scene, const Pasted& pasted) {
    scene.camera = {.type = CameraType::Matrix, .matrix = pasted.matrix};
    if (std::string why = whyNotAffine(pasted); !why.empty()) return why;
    const auto placement = inverse(pasted.matrix);
    if (!placement) return "It flattens space, so no camera has it as its view.";

    const Mat3 turn = orthonormal(pasted.matrix.topLeftCorner<3, 3>());
    const Vec3 gaze = scene.convention.forwardZ() * turn.row(2);
    Camera camera{.eye = -turn.transpose() * pasted.matrix.col(3).head<3>(), .up = turn.row(1)};
    const Vec3 trueUp = camera.up;
    const auto rebuilt = [&] {
        camera.target = camera.eye + std::max(1.0, -camera.eye.dot(gaze)) * gaze; // as near the origin as it passes
        return viewMatrix({.convention = scene.convention, .camera = camera}).matrix;
    };
    if (!simplify(componentsOf({&camera.eye}), pasted, rebuilt)) {
        return fmt::format("It does more than turn and move: {}. It takes {} to the origin.",
                           turn.determinant() < 0 ? "it mirrors" : "its axes are not of length 1 at right angles",
                           proseText(Vec3(placement->col(3).head<3>())));
    }
    camera.up = Vec3::UnitY();
    if (!pasted.matches(rebuilt(), slack)) camera.up = trueUp;
    scene.camera = camera;
    const auto shown = [](const Vec3& unit) {
        return proseText(unit.unaryExpr([](double value) { return snapped(value, 1e-3); }));
    };
    return fmt::format(
        "The eye is at {}, and looks along {}, with a true up of {}. That is for a {}-handed view; the other hand "
        "looks the opposite way.",
        proseText(camera.eye), shown(gaze), shown(trueUp), scene.convention.leftHanded ? "left" : "right");
}

/// Takes the corners of the canonical box back through the matrix, which has only a projection's usual cells.
std::optional<Projection> projectionIn(const Convention& convention, bool reversedZ, const Pasted& given) {
    const bool isFrustum = given.matrix(3, 2) != 0;
    const double scale = std::abs(given.matrix(3, isFrustum ? 2 : 3));
    const Pasted pasted{given.matrix / scale, given.rounding / scale};
    const Mat4& p = pasted.matrix;
    const auto distanceAt = [&](double depth) {
        const double slope = depth * p(3, 2) - p(2, 2);
        return isFrustum && std::abs(slope) <= pasted.rounding(2, 2)
                   ? std::numeric_limits<double>::infinity()
                   : convention.forwardZ() * (p(2, 3) - depth * p(3, 3)) / slope;
    };
    const DepthRange depths = depthRange(convention, reversedZ);
    const Distances distances{distanceAt(depths.atNear), distanceAt(depths.atFar)};
    const double z = convention.forwardZ() * distances.toNear;
    const auto side = [&](int row, double ndc) {
        return (ndc * (p(3, 2) * z + p(3, 3)) - p(row, 2) * z - p(row, 3)) / p(row, row);
    };
    Scene scene{.convention = convention};
    Projection& projection = scene.projection;
    Window& window =
        projection.window = {side(0, -1), side(0, 1), side(1, -convention.upY()), side(1, convention.upY())};
    projection.distances = distances;
    projection.reversedZ = reversedZ;
    projection.type = !isFrustum                     ? ProjectionType::Ortho
                      : p(0, 2) == 0 && p(1, 2) == 0 ? ProjectionType::Perspective
                                                     : ProjectionType::Frustum;
    std::vector numbers{&projection.distances.toNear, &projection.distances.toFar};
    if (projection.type == ProjectionType::Perspective) {
        projection.fovyDegrees = 2 * degreesFromRadians(std::atan(window.top / distances.toNear));
        numbers.insert(numbers.end(),
                       {&projection.fovyDegrees, &projection.aspect.emplace(window.right / window.top)});
    } else {
        numbers.insert(numbers.end(), {&window.left, &window.right, &window.bottom, &window.top});
    }
    const bool isPlausible =
        distances.toNear < distances.toFar && window.left < window.right && window.bottom < window.top;
    if (!isPlausible || findProblem(scene) ||
        !simplify(numbers, pasted, [&] { return projectionMatrix(scene).matrix; }) || findProblem(scene))
        return std::nullopt;
    return projection;
}

std::string projectionText(const Projection& projection) {
    const auto [l, r, b, t] = projection.window;
    const std::string sides =
        fmt::format("left {}, right {}, bottom {}, top {}", proseText(l), proseText(r), proseText(b), proseText(t));
    return fmt::format("{}, near {} and far {}{}",
                       projection.type == ProjectionType::Perspective
                           ? fmt::format("a perspective with fovy {}°, aspect {}",
                                         proseText(projection.fovyDegrees), proseText(*projection.aspect))
                           : (projection.isFrustum() ? "a frustum with " : "an orthographic box with ") + sides,
                       proseText(projection.distances.toNear), proseText(projection.distances.toFar),
                       projection.reversedZ ? ", with reversed Z" : "");
}

std::string recoverProjection(Scene& scene, const Pasted& pasted, bool eitherHand = true) {
    std::vector<NamedConvention> conventions{{scene.conventionKey, scene.conventionTitle(), scene.convention}};
    std::ranges::copy_if(namedConventions(), std::back_inserter(conventions), [&](const NamedConvention& it) {
        return it.key != scene.conventionKey &&
               (eitherHand || it.convention.leftHanded == scene.convention.leftHanded);
    });
    std::vector<std::pair<std::string, std::vector<std::string>>> readings; // and the conventions that give each
    Scene adopted = scene;
    adopted.projection = {.type = ProjectionType::Matrix, .matrix = pasted.matrix};
    for (const bool reversedZ : {false, true}) {
        if (reversedZ && !readings.empty()) break;
        for (const NamedConvention& named : conventions) {
            const auto projection = projectionIn(named.convention, reversedZ, pasted);
            if (!projection) continue;
            if (readings.empty()) {
                adopted.projection = *projection;
                adopted.convention = named.convention;
                adopted.conventionKey = named.key;
            }
            const std::string text = projectionText(*projection);
            const auto same = std::ranges::find(readings, text, [](const auto& it) { return it.first; });
            (same != readings.end() ? *same : readings.emplace_back(text, 0)).second.emplace_back(named.title);
        }
    }
    std::string text;
    for (const auto& [reading, titles] : readings)
        text += fmt::format("{}In {} it is {}.", text.empty() ? "" : " ", listed(titles, "or"), reading);
    if (text.empty()) {
        text = fmt::format("It is no frustum or box of any convention known here. {}",
                           pasted.matrix.row(3).head<3>().isZero(0)
                               ? "Its w is constant, so it is a parallel projection."
                               : "Its w varies, so it has perspective.");
        if (projectionIn(scene.convention, false, pasted.transposed({}))) text += " Its transpose would be one.";
    }
    scene = std::move(adopted);
    return text;
}

/// A camera and a projection whose product it is. Any model matrix counts as a part of the camera's.
std::string recoverProduct(Scene& scene, std::vector<TransformStep>& steps, const Pasted& pasted) {
    const Mat4& whole = pasted.matrix;
    const bool hasPerspective = !whole.row(3).head<3>().isZero(0);
    const Convention& convention = scene.convention;
    const Vec3 up = convention.upY() * (hasPerspective ? convention.perspectiveW() : 1) * whole.row(1).head<3>();
    const Vec3 forward = hasPerspective ? Vec3(convention.perspectiveW() * whole.row(3).head<3>())
                                        : Vec3(convention.forwardZ() * Vec3(whole.row(0).head<3>()).cross(up));
    Mat4 throughEye = whole; // x, y and w are all zero at the eye
    throughEye.row(2) = whole.row(3);
    throughEye.row(3) = Vec4::UnitW();
    const Vec3 eye =
        hasPerspective ? inverse(throughEye).value_or(Mat4::Identity()).col(3).head<3>().eval() : Vec3::Zero();
    const Mat4 view = viewMatrix({.convention = convention,
                                  .camera = {.eye = eye, .target = eye + forward.stableNormalized(), .up = up}})
                          .matrix;
    const Mat4 placement = inverse(view).value_or(Mat4::Identity());

    Pasted projection{whole * placement, pasted.tolerance(whole) * placement.cwiseAbs()};
    projection.matrix =
        (projection.matrix.array().abs() <= projection.rounding.array()).select(0, projection.matrix);
    steps.clear();
    const std::string camera = recoverView(scene, {view, pasted.tolerance(whole)});
    return "Seen from model space: " + camera + " " + recoverProjection(scene, projection, false);
}

} // namespace

Recovery recover(Scene scene, std::size_t object, const Submission& submission) {
    Recovery recovery;
    Submission ordered = submission; // the projection settles the convention, which the view needs
    std::ranges::stable_sort(ordered, {}, [](const auto& it) { return it.first != Role::Projection; });
    for (const auto& [role, pasted] : ordered) {
        if (role == Role::Mvp && submission.size() > 1) continue;
        std::vector<TransformStep> steps;
        const std::string text = role == Role::Model        ? recoverModel(steps, pasted)
                                 : role == Role::View       ? recoverView(scene, pasted)
                                 : role == Role::Projection ? recoverProjection(scene, pasted)
                                                            : recoverProduct(scene, steps, pasted);
        if ((role == Role::Model || role == Role::Mvp) && object < scene.objects.size()) {
            scene.objects[object].transform = steps;
            scene.objects[object].parent.clear();
        }
        recovery.findings.push_back({std::string(keyOf(role)), "description", text, 1, std::string(keyOf(role))});
    }
    recovery.scene = std::move(scene);
    return recovery;
}

} // namespace sixspaces
