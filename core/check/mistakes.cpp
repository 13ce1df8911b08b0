#include "core/check/mistakes.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/math/transforms.h"
#include "core/pipeline/pipeline.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

using Steps = std::vector<TransformStep>;

class Catalogue {
public:
    explicit Catalogue(const Attempt& intended) : intended_(intended), scene_(intended.scene) {
        addOrders();
        addAngles();
        addCamera();
        addBases();
        addLens();
        addDepth();
        addSigns();
        addProducts();
        addTransposes();
    }

    std::vector<Mistake> mistakes;

private:
    void inRecipe(Role stage, const char* cause, std::string message, std::function<void(Attempt&)> commit) {
        mistakes.push_back({stage, cause, std::move(message), true, std::move(commit)});
    }

    void inMatrix(Role stage, const char* cause, std::string message, const std::function<void(Mat4&)>& change) {
        mistakes.push_back({stage, cause, std::move(message), false, [stage, change](Attempt& it) {
                                change(it.matrices[static_cast<std::size_t>(stage)]);
                            }});
    }

    /// Past this many, only mistakes made in every step alike are tried.
    std::size_t stepsTriedSingly() const { return intended_.steps.size() <= 10 ? intended_.steps.size() : 0; }

    void addOrders() {
        const Steps& steps = intended_.steps;
        std::string product;
        for (const TransformStep& step : steps) product.insert(0, symbolOf(step) + (product.empty() ? "" : "·"));
        const std::string fix =
            steps.size() > 10
                ? "The step that acts first goes nearest the point."
                : fmt::format("For column vectors M = {}: the step that acts first goes nearest the point.",
                              product);
        inRecipe(Role::Model, "wrong-order", "The steps are multiplied in the opposite order. " + fix,
                 [](Attempt& it) { std::ranges::reverse(it.steps); });
        for (std::size_t later = 1; later < stepsTriedSingly(); ++later) {
            inRecipe(Role::Model, "wrong-order",
                     fmt::format("{} acts before {}, and should act after it. {}", symbolOf(steps[later]),
                                 symbolOf(steps[later - 1]), fix),
                     [later](Attempt& it) { std::swap(it.steps[later - 1], it.steps[later]); });
            inRecipe(
                Role::Model, "wrong-order",
                fmt::format("{} acts first, before steps that it should follow. {}", symbolOf(steps[later]), fix),
                [later](Attempt& it) {
                    std::ranges::rotate(it.steps, it.steps.begin() + static_cast<std::ptrdiff_t>(later));
                });
        }
    }

    void addAngles() {
        const auto add = [this](const char* cause, const char* what, double factor) {
            inRecipe(Role::Model, cause, fmt::format(fmt::runtime(what), "Each rotation"), [factor](Attempt& it) {
                for (TransformStep& step : it.steps) step.degrees *= factor;
            });
            for (std::size_t index = 0; index < stepsTriedSingly(); ++index) {
                if (intended_.steps[index].degrees == 0) continue;
                // Before the others, so that the sentence names the rotation when there is only one.
                const std::string name =
                    fmt::format("The rotation by {}°", proseText(intended_.steps[index].degrees));
                inRecipe(Role::Model, cause, fmt::format(fmt::runtime(what), name),
                         [factor, wanted = intended_.steps[index]](Attempt& it) {
                             if (const auto step = std::ranges::find(it.steps, wanted); step != it.steps.end())
                                 step->degrees *= factor;
                         });
                std::swap(mistakes.back(), mistakes[mistakes.size() - 2]);
            }
        };
        add("rotation-sign",
            "{} turns the wrong way. Exchange the signs of its two sines; note that about y, the minus is on the "
            "lower one.",
            -1);
        add("degrees-as-radians", "{} was given degrees where radians are wanted. Multiply by π/180.",
            degreesFromRadians(1));
        add("degrees-as-radians",
            "{} was converted to radians, but the call takes degrees, or converts them itself.",
            radiansFromDegrees(1));
        add("full-angle", "{} turns twice as far. A quaternion takes the sine and cosine of half the angle.", 2);
    }

    void addCamera() {
        const auto placement = inverse(intended_.matrices[1]);
        if (!placement) return;
        const Vec3 eye = placement->col(3).head<3>();
        if (scene_.camera.type == CameraType::LookAt) {
            inRecipe(Role::View, "eye-target-swapped",
                     "The eye and the target have changed places. The eye comes first.",
                     [](Attempt& it) { std::swap(it.scene.camera.eye, it.scene.camera.target); });
        } else {
            inRecipe(Role::View, "rotation-sign",
                     "V turns the world the same way as the camera turned. Negate the camera's angles.",
                     [](Attempt& it) {
                         Camera& camera = it.scene.camera;
                         for (double* angle :
                              {&camera.yaw, &camera.pitch, &camera.roll, &camera.azimuth, &camera.elevation})
                             *angle = -*angle;
                     });
        }
        inMatrix(Role::View, "not-inverted",
                 "This places the camera in the world. V must undo that, so invert it: transpose the rotation, and "
                 "move by −eye first.",
                 [](Mat4& view) { view = inverse(view).value_or(view); });
        inMatrix(Role::View, "not-inverted",
                 "The world is moved by +eye. To bring the eye to the origin, move by −eye.",
                 [](Mat4& view) { view.col(3).head<3>() *= -1; });
        const auto unturned = [eye](Mat4& view) { view.col(3).head<3>() = -eye; };
        inMatrix(Role::View, "translation-not-rotated",
                 "The translation is just −eye, but it must be turned too. Use minus each of the camera's axes "
                 "dotted with the eye.",
                 unturned);
        inMatrix(Role::View, "wrong-order",
                 "The world is turned first and moved second. Move the eye to the origin first: V = R·T for column "
                 "vectors.",
                 unturned);
        inMatrix(Role::View, "transposed",
                 "The camera's axes are in the columns of the rotation. For column vectors they go in its rows.",
                 [eye](Mat4& view) {
                     view.topLeftCorner<3, 3>().transposeInPlace();
                     view.col(3).head<3>() = -view.topLeftCorner<3, 3>() * eye;
                 });
    }

    void addBases() {
        const Camera& camera = scene_.camera;
        if (!camera.hasTarget()) return;
        const Mat4& right = intended_.matrices[1];
        const Vec3 hint = camera.type == CameraType::LookAt ? camera.up : Vec3::UnitY();
        const double gaze = focusDistance(scene_);
        const double across = right.row(2).head<3>().cross(hint.transpose()).norm();
        const auto addScaled = [this](const char* what, const Vec3& lengths) {
            inMatrix(Role::View, "unnormalised-basis", what,
                     [lengths](Mat4& view) { view = scaling(lengths) * view; });
        };
        addScaled(
            "The side vector s is not of length 1, nor is the u made from it. A cross product is shorter unless "
            "its vectors meet at 90°, so normalise s.",
            {across, across, 1});
        addScaled("The side vector s is not of length 1. Normalise it.", {across, 1, 1});
        addScaled("The forward vector is target − eye at its full length. Normalise it.", {1, 1, gaze});
        addScaled("The forward vector is not of length 1, nor is the u made from it. Normalise it first.",
                  {1, gaze, gaze});
        addScaled("None of the camera's axes is of length 1. Normalise f, and then s.",
                  {gaze * across, gaze * gaze * across, gaze});
        const Vec3 eye = inverse(right)->col(3).head<3>();
        for (const Vec3& up : {hint, Vec3(hint.normalized())}) {
            inMatrix(Role::View, "unnormalised-basis",
                     "The up hint is used as it stands, but it is not at right angles to the gaze. Use the cross "
                     "product of the other two axes.",
                     [up, eye](Mat4& view) { view.row(1) << up.transpose(), -up.dot(eye); });
        }
    }

    void addLens() {
        if (scene_.projection.type != ProjectionType::Perspective) return;
        const double fovy = scene_.projection.fovyDegrees;
        const double aspect = scene_.aspect();
        const auto addAngle = [this](const char* cause, std::string message, double factor) {
            inRecipe(Role::Projection, cause, std::move(message),
                     [factor](Attempt& it) { it.scene.projection.fovyDegrees *= factor; });
        };
        addAngle("degrees-as-radians",
                 fmt::format(
                     "The field of view was given as {0}, where radians are wanted. Pass {1}, which is {0}·π/180.",
                     proseText(fovy), proseText(radiansFromDegrees(fovy))),
                 degreesFromRadians(1));
        addAngle("degrees-as-radians",
                 "The field of view was converted to radians, but the call takes degrees, or converts them itself.",
                 radiansFromDegrees(1));
        addAngle("full-angle",
                 fmt::format("The tangent is of the whole field of view. Use half of it: tan({}°).",
                             proseText(fovy / 2)),
                 2);
        addAngle("full-angle",
                 fmt::format("The field of view was halved twice. Pass all {}° to a call that halves it.",
                             proseText(fovy)),
                 0.5);
        inRecipe(Role::Projection, "tangent-inverted",
                 "x and y are multiplied by tan(fovy/2). They must be divided by it.",
                 [](Attempt& it) { it.scene.projection.fovyDegrees = 180 - it.scene.projection.fovyDegrees; });
        const auto addAspect = [this](std::string message, double used) {
            inRecipe(Role::Projection, "aspect-inverted", std::move(message),
                     [used](Attempt& it) { it.scene.projection.aspect = used; });
        };
        addAspect(fmt::format("The aspect is upside down. It is width ÷ height, here {}, and x is divided by it.",
                              proseText(aspect)),
                  1 / aspect);
        addAspect(
            fmt::format("The aspect is {}, as if whole numbers had been divided. Divide as floats, to get {}.",
                        std::floor(aspect), proseText(aspect)),
            std::floor(aspect));
        inMatrix(Role::Projection, "aspect-inverted",
                 "The angle is taken across the picture, but fovy is from bottom to top. Divide x by the aspect, "
                 "and leave y alone.",
                 [aspect](Mat4& matrix) { matrix.topRows<2>() *= aspect; });
    }

    void addDepth() {
        if (scene_.projection.isFlat()) return;
        if (scene_.projection.hasNearAndFar()) {
            const std::string swapped =
                "Near and far have changed places, so the depth test will keep the farthest surface. Exchange "
                "them.";
            inRecipe(Role::Projection, "near-far-swapped", swapped,
                     [](Attempt& it) { it.scene.projection.reversedZ = !it.scene.projection.reversedZ; });
            inRecipe(Role::Projection, "near-far-swapped", swapped, [](Attempt& it) {
                std::swap(it.scene.projection.distances.toNear, it.scene.projection.distances.toFar);
            });
            const std::string signs =
                scene_.convention.signedNearFar
                    ? "This convention writes n and f as z coordinates, with their signs, and not as distances."
                    : "Near and far were taken as negative z coordinates. Here they are positive distances.";
            inRecipe(Role::Projection, "near-far-sign", signs, [](Attempt& it) {
                Distances& distances = it.scene.projection.distances;
                distances = {-distances.toNear, -distances.toFar};
            });
            inRecipe(Role::Projection, "near-far-sign",
                     "The matrix is from a book with the other sign for n and f. " + signs,
                     [](Attempt& it) { it.scene.convention.signedNearFar = !it.scene.convention.signedNearFar; });
        }
        const bool fromZero = scene_.convention.depthZeroToOne;
        inMatrix(Role::Projection, "depth-range",
                 fromZero ? "Depth comes out from −1 to 1, but this convention clips it to 0…1, so the nearest "
                            "things vanish. Use the 0…1 form, such as GLM's _ZO."
                          : "Depth comes out from 0 to 1, but this convention keeps −1…1, so the near plane is "
                            "misplaced. Use the −1…1 form, such as GLM's _NO.",
                 [fromZero](Mat4& matrix) {
                     matrix.row(2) = fromZero ? (2 * matrix.row(2) - matrix.row(3)).eval()
                                              : ((matrix.row(2) + matrix.row(3)) / 2).eval();
                 });
    }

    void addSigns() {
        const char* hand = scene_.convention.leftHanded ? "left" : "right";
        const char* way = scene_.convention.leftHanded ? "+z" : "−z";
        const auto negating = [](const Vec3& signs) {
            return [signs](Mat4& matrix) { matrix = scaling(signs) * matrix; };
        };
        inMatrix(
            Role::View, "handedness",
            fmt::format("This is the other hand's lookAt. Use the {}-handed one, which looks down {}.", hand, way),
            negating({-1, 1, -1}));
        inMatrix(Role::View, "handedness",
                 fmt::format("The z axis has the wrong sign. A {}-handed camera looks down {}, so negate that row.",
                             hand, way),
                 negating({1, 1, -1}));
        inMatrix(Role::View, "handedness",
                 "The side vector points left, which mirrors the picture. Exchange the two vectors of its cross "
                 "product.",
                 negating({-1, 1, 1}));
        inMatrix(Role::View, "handedness",
                 "The side vector points left, and so u points down. Exchange the two vectors of the first cross "
                 "product.",
                 negating({-1, -1, 1}));
        inMatrix(Role::View, "y-flip", "The true up points down. Exchange the two vectors of its cross product.",
                 negating({1, -1, 1}));

        const bool isFlat = scene_.projection.type == ProjectionType::Window;
        inMatrix(Role::Projection, "handedness",
                 isFlat ? "z is negated, as gluOrtho2D does. A flat picture does not show it."
                        : fmt::format(
                              "This projection is for the other hand. Use the {}-handed one, which looks down {}.",
                              hand, way),
                 [](Mat4& matrix) { matrix.col(2) *= -1; });
        mistakes.back().isHarmless = isFlat;
        inMatrix(Role::Projection, "y-flip",
                 scene_.convention.ndcYDown ? "NDC y points down in this convention, so the picture will be upside "
                                              "down. Negate the whole y row."
                                            : "y is negated, so the picture will be upside down. NDC y points up "
                                              "here: remove the flip, or exchange bottom and top.",
                 negating({1, -1, 1}));
        inMatrix(Role::Projection, "y-flip",
                 "Only one cell of the y row is flipped, which is not enough for an off-centre volume. Negate the "
                 "whole row.",
                 [](Mat4& matrix) { matrix.row(1).tail<2>() *= -1; });
        if (!isPerspective(scene_.projection)) return;
        const std::string lastRow = fmt::format("(0, 0, {}, 0)", proseText(intended_.matrices[2](3, 2)));
        inMatrix(Role::Projection, "no-perspective-row",
                 "w stays 1, so nothing shrinks with distance. The row that makes w must be " + lastRow + ".",
                 [](Mat4& matrix) { matrix.row(3) = Vec4::UnitW(); });
        inMatrix(Role::Projection, "no-perspective-row",
                 "The last cell is still the identity's 1. The row that makes w must be " + lastRow + ".",
                 [](Mat4& matrix) { matrix(3, 3) = 1; });
        inMatrix(Role::Projection, "no-perspective-row",
                 "w is always 0. The row that makes w must be " + lastRow + ".",
                 [](Mat4& matrix) { matrix.row(3).setZero(); });
    }

    void addProducts() {
        mistakes.push_back(
            {Role::Mvp, "handedness",
             fmt::format("V and P are both for the other hand, which mirrors the picture. Use the {}-handed ones.",
                         scene_.convention.leftHanded ? "left" : "right"),
             false, [](Attempt& it) {
                 it.matrices[1] = scaling({-1, 1, 1}) * it.matrices[1];
             }});
        for (const std::size_t missing : {0, 1, 2}) {
            mistakes.push_back(
                {Role::Mvp, "missing-factor",
                 fmt::format("{} is left out of the product, or is still the identity.", "MVP"[missing]), false,
                 [missing](Attempt& it) { it.matrices[missing].setIdentity(); }});
        }
        mistakes.push_back(
            {Role::Mvp, "elementwise-product",
             "The matrices are multiplied cell by cell. In NumPy, use @ and not *.", false, [](Attempt& it) {
                 it.matrices = {it.matrices[0].cwiseProduct(it.matrices[1]).cwiseProduct(it.matrices[2]),
                                Mat4::Identity(), Mat4::Identity()};
             }});
        for (std::array<std::size_t, 3> order{0, 1, 2}; std::ranges::next_permutation(order).found;) {
            mistakes.push_back({Role::Mvp, "wrong-order",
                                fmt::format("The product is {}·{}·{}. For column vectors it is P·V·M, with M "
                                            "nearest the point; for row vectors, M·V·P.",
                                            "MVP"[order[2]], "MVP"[order[1]], "MVP"[order[0]]),
                                false, [order](Attempt& it) { it.order = order; }});
        }
    }

    void addTransposes() {
        const std::string message =
            std::string(
                "Rows and columns are exchanged. Check the storage order, and any transpose on upload. If the "
                "paste only lists columns, add the words \"column-major\" to it.") +
            (scene_.convention.rowVectors
                 ? " If these rows are meant for v·M, add the words \"row vectors\" to the paste."
                 : "");
        for (const Role stage : {Role::Model, Role::View, Role::Projection})
            inMatrix(stage, "transposed", message, [](Mat4& matrix) { matrix.transposeInPlace(); });
        mistakes.push_back(
            {Role::Mvp, "transposed", message, false, [](Attempt& it) { it.productIsTransposed = true; }});
    }

    const Attempt& intended_;
    const Scene& scene_;
};

} // namespace

Attempt::Attempt(Scene intended, std::size_t object)
    : scene(std::move(intended)), steps(stepsWithAncestors(scene, object)) {
    scene.objects.clear();
    make();
}

void Attempt::make() {
    matrices = {productOf(steps), viewMatrix(scene).matrix, projectionMatrix(scene).matrix};
}

Mat4 Attempt::matrixFor(Role role) const {
    if (role != Role::Mvp) return matrices[static_cast<std::size_t>(role)];
    const Mat4 whole = product(matrices[order[2]], product(matrices[order[1]], matrices[order[0]]));
    return productIsTransposed ? whole.transpose() : whole;
}

std::vector<Mistake> knownMistakes(const Attempt& intended) {
    return Catalogue(intended).mistakes;
}

Attempt withMistakes(Attempt attempt, std::initializer_list<const Mistake*> mistakes) {
    for (const Mistake* mistake : mistakes) {
        if (mistake->isInRecipe) mistake->commit(attempt);
    }
    if (std::ranges::any_of(mistakes, &Mistake::isInRecipe)) attempt.make();
    for (const Mistake* mistake : mistakes) {
        if (!mistake->isInRecipe) mistake->commit(attempt);
    }
    return attempt;
}

} // namespace sixspaces
