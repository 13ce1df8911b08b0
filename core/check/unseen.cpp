#include "core/check/unseen.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/pipeline/primitives.h"
#include "core/scene/framing.h"
#include "core/scene/validation.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

class Inquiry {
public:
    Inquiry(const Snapshot& snapshot, const PlacedObject& placed)
        : scene_(snapshot.scene()),
          pipeline_(snapshot.pipeline()),
          placed_(placed),
          mesh_(*scene_.objects[placed.index].mesh) {}

    std::optional<Unseen> run() const {
        const bool hasNoW = placed_.clipFromModel.matrix.row(3).isZero(0);
        if (hasNoW)
            return singular().value_or(lost("projection", "singular",
                                            "w is 0 for every vertex, so there is nothing to divide by",
                                            Remedy::None));
        if (placed_.fate == Fate::Outside) return clippedAway();
        if (auto unseen = collapsed()) return unseen;
        return culled();
    }

private:
    Unseen lost(const char* stage, const char* cause, std::string message, Remedy remedy) const {
        return {placed_.index, {stage, cause, std::move(message), 1, scene_.objects[placed_.index].name}, remedy};
    }

    std::optional<Unseen> singular() const {
        const auto flattens = [this](const char* stage, const char* symbol) {
            return lost(stage, "singular",
                        fmt::format("{} has no inverse, and flattens it to nothing; look for a scale of 0", symbol),
                        Remedy::None);
        };
        if (!inverse(placed_.worldFromModel.matrix)) return flattens("model", "M");
        if (!inverse(pipeline_.viewFromWorld.matrix)) return flattens("view", "V");
        if (scene_.projection.type == ProjectionType::Matrix && !inverse(scene_.projection.matrix))
            return flattens("projection", "P");
        return std::nullopt;
    }

    std::string gazeText() const {
        const Vec3 gaze =
            (scene_.convention.forwardZ() * pipeline_.viewFromWorld.matrix.row(2).head<3>()).stableNormalized();
        Eigen::Index axis = 0;
        if (gaze.cwiseAbs().maxCoeff(&axis) > 1 - 1e-9)
            return fmt::format("{}{}", gaze[axis] > 0 ? "+" : "−", "xyz"[axis]);
        return proseText(gaze.unaryExpr([](double value) { return snapped(value, 0.01); }));
    }

    Unseen clippedAway() const {
        const Mat4 viewFromModel = pipeline_.viewFromWorld.matrix * placed_.worldFromModel.matrix;
        const ClipVolume& volume = pipeline_.clipVolume;
        Eigen::AlignedBox1d distances;
        Box2 inNdc;
        Outcode shared = 0xff;
        bool anyInFront = false;
        for (const Vec3& vertex : mesh_.vertices()) {
            distances.extend(Eigen::Matrix<double, 1, 1>(scene_.convention.forwardZ() *
                                                         viewFromModel.row(2).dot(position(vertex))));
            const Vec4 clip = placed_.clipFromModel.matrix * position(vertex);
            shared &= volume.outcode(clip);
            if (volume.isBehindEye(clip)) continue;
            anyInFront = true;
            inNdc.extend(clip.head<2>() / clip.w());
        }
        const std::string all = mesh_.vertices().size() == 1
                                    ? "its vertex is"
                                    : fmt::format("all {} vertices are", mesh_.vertices().size());
        const double nearest = distances.min()[0];
        const double farthest = distances.max()[0];
        const auto fails = [shared](Plane plane) { return (shared & bitOf(plane)) != 0; };
        const auto plane = [this](const char* name, double distance) {
            return scene_.projection.hasNearAndFar() ? fmt::format("{} is {}", name, proseText(distance))
                                                     : fmt::format("past the {} plane", name);
        };
        if (!anyInFront && farthest > 0)
            return lost("projection", "behind-eye",
                        fmt::format("{} given a w of the wrong sign, as if behind the eye", all), Remedy::None);
        if (!anyInFront || (farthest <= 0 && fails(Plane::Near)))
            return lost("view", "behind-eye",
                        fmt::format("{} behind the eye, which looks along {}", all, gazeText()), Remedy::LookAtIt);
        const Remedy refit = scene_.projection.hasNearAndFar() ? Remedy::FitNearAndFar : Remedy::FrameIt;
        const bool isAside = shared != 0 && planesIn(shared).front() < Plane::Near;
        if (fails(Plane::Near) && !isAside)
            return lost("clip", "before-near",
                        fmt::format("{} at most {} ahead of the eye, and {}", all, proseText(farthest, 3),
                                    plane("near", scene_.projection.distances.toNear)),
                        refit);
        if (fails(Plane::Far) && !isAside)
            return lost("clip", "beyond-far",
                        fmt::format("{} at least {} ahead, and {}", all, proseText(nearest, 3),
                                    plane("far", scene_.projection.distances.toFar)),
                        refit);
        if (shared == 0)
            return lost("clip", "off-screen", "its faces pass round the view volume, and none enters it",
                        Remedy::FrameIt);
        const Plane side = planesIn(shared).front();
        const int axis = side <= Plane::Right ? 0 : 1;
        const double closest = inNdc.min()[axis] > 0 ? inNdc.min()[axis] : inNdc.max()[axis];
        return lost("clip", "off-screen",
                    fmt::format("{} off the {}, at NDC {} = {} or beyond", all, nameOf(side), "xy"[axis],
                                proseText(closest, 3)),
                    Remedy::LookAtIt);
    }

    /// Points and lines are drawn a pixel wide however small they are, so only faces can vanish this way.
    std::optional<Unseen> collapsed() const {
        if (mesh_.faceCount() == 0 || !mesh_.segments().empty()) return std::nullopt;
        std::vector<Vec2> pixels;
        Box2 spread;
        for (const Vec3& corner : cornersOf(mesh_.bounds())) {
            const Vec4 clip = placed_.clipFromModel.matrix * position(corner);
            if (pipeline_.clipVolume.isBehindEye(clip)) return std::nullopt;
            spread.extend(pixels.emplace_back((pipeline_.deviceFromNdc.matrix * clip).head<2>() / clip.w()));
        }
        const Vec2 first = pixels.front();
        const Vec2 along =
            (*std::ranges::max_element(pixels, {}, [&](const Vec2& it) { return (it - first).norm(); }) - first)
                .normalized();
        const bool hasNoArea = std::ranges::all_of(
            pixels, [&](const Vec2& it) { return std::abs(Vec2(-along.y(), along.x()).dot(it - first)) < 1e-9; });
        if (auto unseen = hasNoArea ? singular() : std::nullopt) return unseen;
        if (spread.sizes().maxCoeff() < 1)
            return lost("device", "too-small",
                        fmt::format("it is only {} of a pixel across", proseText(spread.sizes().maxCoeff(), 2)),
                        Remedy::FrameIt);
        if (hasNoArea)
            return lost("device", "too-small", "it is flat and seen edge on, so it covers no pixel", Remedy::None);
        return std::nullopt;
    }

    std::optional<Unseen> culled() const {
        if (scene_.raster.cull == Culling::None || mesh_.faceCount() == 0 || !mesh_.segments().empty())
            return std::nullopt;
        std::vector<Vec4> corners;
        for (std::size_t face = 0; face < mesh_.faceCount(); ++face) {
            corners.clear();
            for (const Index corner : mesh_.face(face))
                corners.emplace_back(placed_.clipFromModel.matrix * position(mesh_.vertices()[corner]));
            if (!isCulled(corners, scene_) && !pipeline_.clipVolume.clipPolygon(corners).empty())
                return std::nullopt;
        }
        return lost("device", "back-facing",
                    fmt::format("every face in view, of {}, is culled as a {} face", mesh_.faceCount(),
                                scene_.raster.cull == Culling::Back ? "back" : "front"),
                    Remedy::StopCulling);
    }

    const Scene& scene_;
    const Pipeline& pipeline_;
    const PlacedObject& placed_;
    const Mesh& mesh_;
};

std::array<Vec3, 8> cornersInWorld(const Scene& scene, std::size_t object) {
    const Mat4 matrix = modelMatrices(scene)[object].matrix;
    std::array<Vec3, 8> corners = cornersOf(scene.objects[object].mesh->bounds());
    for (Vec3& corner : corners) corner = dividedByW(matrix * position(corner)).value_or(corner);
    return corners;
}

void lookAtIt(Scene& scene, std::size_t object) {
    const Vec3 middle = boundsOf(cornersInWorld(scene, object)).center().unaryExpr(&tidied);
    changeAsLookAt(scene, [&](Camera& camera) {
        camera.target = middle;
        if (camera.up.normalized().cross((middle - camera.eye).normalized()).norm() < 1e-3)
            camera.up = camera.up.unitOrthogonal();
    });
}

/// Only ever outwards, so that nothing else is lost.
void fitNearAndFar(Scene& scene, std::size_t object) {
    if (!scene.projection.hasNearAndFar()) return;
    const Mat4 view = viewMatrix(scene).matrix;
    const Distances before = scene.projection.distances;
    auto& [toNear, toFar] = scene.projection.distances;
    for (const Vec3& corner : cornersInWorld(scene, object)) {
        const double distance = scene.convention.forwardZ() * view.row(2).dot(position(corner));
        if (distance == 0 || (distance < 0 && scene.projection.isFrustum())) continue;
        const double grain = roundFigure(std::abs(distance) / 10);
        if (distance < toNear) toNear = snapped(distance - grain, grain);
        if (distance > toFar) toFar = snapped(distance + grain, grain);
    }
    if (scene.projection.type == ProjectionType::Frustum) // its sides are on the near plane
        scene.projection.window = scene.projection.window.scaled(toNear / before.toNear);
}

void frameIt(Scene& scene, std::size_t object) {
    Scene alone = scene;
    for (std::size_t index = 0; index < alone.objects.size(); ++index)
        alone.objects[index].hidden = index != object;
    frameObjects(alone);
    scene.camera = alone.camera;
    scene.projection = alone.projection;
}

bool isSeenIn(const Scene& scene, std::size_t object) {
    return !findProblem(scene) && diagnoseVisibility(Snapshot(scene, {}), object).findings.empty();
}

} // namespace

std::optional<Unseen> whyUnseen(const Snapshot& snapshot, const PlacedObject& placed) {
    return Inquiry(snapshot, placed).run();
}

std::optional<Unseen> firstUnseen(const Snapshot& snapshot) {
    for (const bool selected : {true, false}) {
        for (const PlacedObject& placed : snapshot.objects()) {
            if ((placed.index == snapshot.followed().object) != selected) continue;
            if (auto unseen = whyUnseen(snapshot, placed)) return unseen;
        }
    }
    return std::nullopt;
}

Diagnosis diagnoseVisibility(const Snapshot& snapshot, std::optional<std::size_t> object) {
    Diagnosis diagnosis;
    std::vector<PlacedObject> asked;
    for (const PlacedObject& placed : snapshot.objects()) {
        if (object && placed.index != *object) continue;
        asked.push_back({.fate = placed.fate, .cutBy = placed.cutBy});
        if (const auto unseen = whyUnseen(snapshot, placed)) {
            diagnosis.verdict = Verdict::Wrong;
            Finding& finding = diagnosis.findings.emplace_back(unseen->finding);
            finding.message = fmt::format("{} is not seen: {}.", inQuotes(finding.subject), finding.message);
        }
    }
    if (asked.empty()) {
        diagnosis.notes.emplace_back(snapshot.scene().objects.empty()
                                         ? "The scene has no objects."
                                         : "There is nothing to draw but what is hidden.");
    } else if (diagnosis.findings.empty()) {
        diagnosis.notes.push_back(
            fmt::format("The transforms are fine: {}. If your own screen is empty, look at the shaders, the "
                        "buffers and the depth test.",
                        describeFates(asked)));
    }
    return diagnosis;
}

Scene remedied(const Scene& scene, const Unseen& unseen) {
    Scene changed = scene;
    if (unseen.remedy == Remedy::StopCulling) changed.raster.cull = Culling::None;
    if (unseen.remedy == Remedy::None || unseen.remedy == Remedy::StopCulling) return changed;
    for (const auto step : unseen.remedy == Remedy::LookAtIt ? std::array{lookAtIt, fitNearAndFar}
                                                             : std::array{fitNearAndFar, lookAtIt}) {
        if (unseen.remedy == Remedy::FrameIt || findProblem(changed)) break;
        step(changed, unseen.object);
        if (isSeenIn(changed, unseen.object)) return changed;
    }
    changed = scene;
    frameIt(changed, unseen.object);
    return changed;
}

std::string_view titleOf(Remedy remedy) {
    return std::array<std::string_view, 5>{"", "Look at it", "Fit near and far", "Frame it",
                                           "Stop culling"}[static_cast<std::size_t>(remedy)];
}

} // namespace sixspaces
