#include "core/pipeline/unproject.h"

#include "core/text/input_error.h"

namespace sixspaces {
namespace {

Point<Space::Ndc> ndcAt(const Pipeline& pipeline, const Vec2& pixel, double depth) {
    return *pipeline.deviceFromNdc.inverse() * Point<Space::Device>{{pixel.x(), pixel.y(), depth, 1}};
}

} // namespace

std::optional<Vec3> viewPointAt(const Pipeline& pipeline, const Vec2& pixel, double depth) {
    const auto viewFromClip = pipeline.clipFromView.inverse();
    if (!viewFromClip) return std::nullopt;
    // The divide threw w away. Any w will do here, because a second divide cancels it again.
    const Point<Space::Clip> someMultiple{ndcAt(pipeline, pixel, depth).xyzw};
    return dividedByW((*viewFromClip * someMultiple).xyzw);
}

std::optional<Ray> viewRayThrough(const Scene& scene, const Pipeline& pipeline, const Vec2& pixel) {
    const Projection& projection = scene.projection;
    if (projection.isFlat()) {
        const auto windowFromNdc = inverse(flatWindow(projection.window, scene.convention).matrix);
        if (!windowFromNdc) return std::nullopt;
        const Vec2 onWindow = product(*windowFromNdc, ndcAt(pipeline, pixel, 0).xyzw).head<2>();
        if (projection.type == ProjectionType::Window)
            return Ray{{onWindow.x(), onWindow.y(), 0}, {0, 0, scene.convention.forwardZ()}};
        return Ray{Vec3::Zero(), Vec3(onWindow.x(), onWindow.y(), projection.planeZ).stableNormalized()};
    }
    // The second point is at half depth, since the far plane may be at infinity.
    const auto start = viewPointAt(pipeline, pixel, ndcDepths(scene).direction() > 0 ? 0 : 1);
    const auto further = viewPointAt(pipeline, pixel, 0.5);
    if (!start || !further || *start == *further) return std::nullopt;
    return Ray{*start, (*further - *start).stableNormalized()};
}

Unprojection unproject(const Scene& scene, const Vec2& pixel, std::optional<double> depth) {
    if (depth && (*depth < 0 || *depth > 1) && !scene.projection.isFlat())
        throw InputError("a depth runs from 0 to 1");
    const Pipeline pipeline = evaluate(scene);
    const auto ray = viewRayThrough(scene, pipeline, pixel);
    if (!ray) throw InputError("the projection has no inverse here, so there is no way back from the pixel");
    const auto worldFromView = pipeline.viewFromWorld.inverse();
    const Vec4 start = worldFromView ? product(worldFromView->matrix, position(ray->origin)) : Vec4::Zero();
    const auto origin = dividedByW(start);
    if (!origin) throw InputError("the view matrix has no inverse here, so there is no way back to the world");

    const Vec4 along =
        product(worldFromView->matrix, Vec4(ray->direction.x(), ray->direction.y(), ray->direction.z(), 0));
    Unprojection result{{*origin, Vec3((along.head<3>() - along.w() * *origin) / start.w()).stableNormalized()}};
    if (const auto point = depth ? viewPointAt(pipeline, pixel, *depth) : std::nullopt) {
        result.world = dividedByW(product(worldFromView->matrix, position(*point)));
    }
    return result;
}

} // namespace sixspaces
