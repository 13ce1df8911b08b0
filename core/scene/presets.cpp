#include "core/scene/presets.h"

#include <cmath>
#include <numbers>

#include "core/math/transforms.h"
#include "core/scene/framing.h"
#include "core/scene/matrices.h"
#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

/// The object's middle, and its axes squared up. The target and the world's axes if it has none.
Mat4 frameOf(const Scene& scene, std::size_t object) {
    Mat4 frame = translation(convertedCamera(scene, CameraType::LookAt).target);
    if (object >= scene.objects.size() || scene.objects[object].mesh->vertices().empty()) return frame;
    const Mat4 model = modelMatrices(scene)[object].matrix;
    if (const auto middle = dividedByW(model * position(scene.objects[object].mesh->bounds().center())))
        frame = translation(*middle);
    const Vec3 y = Vec3(model.col(1).head<3>()).stableNormalized();
    const Vec3 x = y.cross(Vec3(model.col(2).head<3>())).stableNormalized();
    if (x.norm() > 0.5) frame.topLeftCorner<3, 3>() << x, y, x.cross(y);
    return frame;
}

} // namespace

std::span<const Preset> presets() {
    using enum ProjectionType;
    const auto arcsine = [](double sine) { return degreesFromRadians(std::asin(sine)); };
    static const std::array<Preset, 13> table{{
        {"front", "Front", Ortho},
        {"top", "Top", Ortho, 0, 90},
        {"side", "Side", Ortho, 90},
        {"isometric", "Isometric", Ortho, 45, arcsine(std::numbers::inv_sqrt3)},
        {"dimetric", "Dimetric", Ortho, arcsine(1 / std::sqrt(8.0)), arcsine(1.0 / 3)}, // 1 : 1 : ½
        {"trimetric", "Trimetric", Ortho, 30, 20},
        {"cavalier", "Cavalier", Oblique, 0, 0, 1},
        {"cabinet", "Cabinet", Oblique, 0, 0, 0.5},
        {"one-point", "One-point perspective", Perspective, 0, 0, 0, {0.25, 0.2}},
        {"two-point", "Two-point perspective", Perspective, 42, 0, 0, {0, 0.12}},
        {"three-point", "Three-point perspective", Perspective, 42, 38},
        {"off-centre", "Off-centre frustum", Frustum, 0, 0, 0, {0.45, 0.25}},
        {"flat", "2D window", Window},
    }};
    return table;
}

const Preset& presetNamed(std::string_view key) {
    return entryNamed(presets(), "preset", key);
}

void applyPreset(Scene& scene, const Preset& preset, std::size_t object) {
    const Mat4 frame = preset.type == ProjectionType::Window ? Mat4::Identity() : frameOf(scene, object);
    // A target just ahead of the eye only gives a direction. Keeping that distance would put the eye in the object.
    const Camera before = convertedCamera(scene, CameraType::LookAt);
    const double toObject = (frame.col(3).head<3>() - before.eye).norm();
    if (preset.type != ProjectionType::Window && focusDistance(scene) < toObject / 2) {
        scene.camera = before;
        scene.camera.target = before.eye + toObject * (before.target - before.eye).stableNormalized();
    }
    const double distance = focusDistance(scene);
    scene.projection = convertedProjection(scene, ProjectionType::Perspective); // centres the window
    scene.projection = convertedProjection(scene, preset.type);

    // The front is the side from which x runs to the right: +z in a right-handed world, −z in a left-handed one.
    const Mat4 toFront = scaling({1, 1, -scene.convention.forwardZ()});
    const Mat4 worldFromCamera =
        product(product(frame, toFront),
                product(rotation(preset.azimuth, Vec3::UnitY()), rotation(-preset.elevation, Vec3::UnitX())));
    const Vec2 shift = distance * preset.shift;
    const auto inWorld = [&](const Vec4& point) { return Vec3(product(worldFromCamera, point).head<3>()); };
    scene.camera = {.eye = inWorld({shift.x(), shift.y(), distance, 1}),
                    .target = inWorld({shift.x(), shift.y(), 0, 1}),
                    .up = preset.elevation == 90 ? inWorld(Vec4::UnitY()) : Vec3(frame.col(1).head<3>())};

    Projection& projection = scene.projection;
    if (preset.type == ProjectionType::Oblique) {
        projection.obliqueDegrees = 45;
        projection.obliqueFactor = preset.obliqueFactor;
    } else if (preset.type == ProjectionType::Frustum) { // the window slides back, to keep the object in the middle
        const Vec2 back = preset.shift * projection.distances.toNear;
        const auto [l, r, b, t] = projection.window;
        projection.window = {l - back.x(), r - back.x(), b - back.y(), t - back.y()};
    }
}

} // namespace sixspaces
