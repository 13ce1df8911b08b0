// The six spaces in reverse: a pixel's ray, and the inverse matrices that take a point on it back to the model.
#include <fmt/format.h>

#include "core/cards/topics.h"
#include "core/diagram/diagram_parts.h"
#include "core/pipeline/unproject.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

using Addresses = std::array<std::optional<Vec4>, 6>;

/// A point of view space in every space, as far as inverses and the divide allow.
Addresses addressesOf(const Pipeline& pipeline, const Vec3& inView) {
    Addresses at;
    const Point<Space::View> view{position(inView)};
    const Point<Space::Clip> clip = pipeline.clipFromView * view;
    at[indexOf(Space::View)] = view.xyzw;
    at[indexOf(Space::Clip)] = clip.xyzw;
    if (const auto ndc = divide(clip)) {
        at[indexOf(Space::Ndc)] = ndc->xyzw;
        at[indexOf(Space::Device)] = (pipeline.deviceFromNdc * *ndc).xyzw;
    }
    if (const auto worldFromView = pipeline.viewFromWorld.inverse()) {
        const Point<Space::World> world = *worldFromView * view;
        at[indexOf(Space::World)] = world.xyzw;
        if (const auto modelFromWorld = pipeline.worldFromModel.inverse())
            at[indexOf(Space::Model)] = (*modelFromWorld * world).xyzw;
    }
    return at;
}

struct Return {
    Vec2 pixel;
    std::string source; ///< Of the depth.
    Addresses point;
    std::array<Addresses, 2> rayEnds;
};

/// As a program picks: by reading the depth buffer under the pixel.
std::optional<double> depthUnder(const Snapshot& snapshot, const Vec2& pixel) {
    if (snapshot.scene().projection.isFlat() ||
        !Box2(Vec2::Zero(), snapshot.scene().framebufferSize()).contains(pixel))
        return std::nullopt;
    const PixelRegion region{static_cast<int>(pixel.x()), static_cast<int>(pixel.y()), 1, 1};
    const Raster raster = rasterise(snapshot.scene(), snapshot.pipeline(), snapshot.objects(), region);
    return raster.colours[0] != 0 ? std::optional(raster.depths[0]) : std::nullopt;
}

Return returnFrom(const Snapshot& snapshot, const std::optional<Vec2>& chosen) {
    const Scene& scene = snapshot.scene();
    const Pipeline& pipeline = snapshot.pipeline();
    const Trace& p = snapshot.trace();
    const bool fromP = !chosen && p.visible() && p.device;
    Return result{.pixel = fromP ? Vec2(p.device->xyzw.head<2>()) : chosen.value_or(scene.framebufferSize() / 2)};
    const auto ray = viewRayThrough(scene, pipeline, result.pixel);
    if (!ray || !pipeline.viewVolume) return result;

    const auto& corners = pipeline.viewVolume->corners;
    const auto atZ = [&](double z) {
        return Vec3(ray->origin +
                    (ray->direction.z() == 0 ? 0 : (z - ray->origin.z()) / ray->direction.z()) * ray->direction);
    };
    result.rayEnds = {addressesOf(pipeline, atZ(corners[0].z())), addressesOf(pipeline, atZ(corners[4].z()))};
    const auto depth = fromP ? std::optional(p.device->xyzw.z()) : depthUnder(snapshot, result.pixel);
    const auto point = depth ? viewPointAt(pipeline, result.pixel, *depth) : std::nullopt;
    result.source = !point  ? "No depth here, so p is just some point of its ray."
                    : fromP ? "This is where p landed."
                            : "Its depth is read from the depth buffer.";
    const Eigen::Array2d fromCorner = result.pixel - Vec2(scene.viewport.x, scene.viewport.y);
    if ((fromCorner < 0).any() || fromCorner.x() > scene.viewport.width || fromCorner.y() > scene.viewport.height)
        result.source = "It is outside the viewport, so its ray misses the volume.";
    const auto [low, high] = std::minmax(corners[0].z(), corners[4].z());
    const double focusZ = std::clamp(scene.convention.forwardZ() * focusDistance(scene), low, high);
    result.point = addressesOf(pipeline, point.value_or(atZ(focusZ)));
    return result;
}

const Return& returnOf(const CardInput& input) {
    const auto& pixel = input.display.pixel;
    return input.snapshot.derived(pixel ? fmt::format("return {} {}", pixel->x(), pixel->y()) : "return",
                                  [&] { return returnFrom(input.snapshot, pixel); });
}

} // namespace

CardText backwardsText(const CardInput& input, Space space) {
    const Return& back = returnOf(input);
    const std::size_t index = indexOf(space);
    const Term result = pointTerm(back.point[index], space, Ink::Followed);
    const std::string title = fmt::format("{}  {}", index + 1, titleOf(space));
    if (space == Space::Device)
        return {title,
                "click a pixel",
                {{input.rows() ? transposed(result) : result}, Remark{"Start from a pixel", back.source}},
                std::nullopt,
                true};

    const Term before = pointTerm(back.point[index + 1], allSpaces[index + 1], Ink::Text);
    const Step& step = *input.snapshot.pipeline().stages[index + 1].step;
    if (!step.matrix) {
        Equation undoing{
            scalingTerms(before, "×", back.point[index].value_or(Vec4::Zero()).w(), result, input.rows())};
        if (isPerspective(input.scene().projection))
            undoing.remark = {"w was lost", "Only this w gives w = 1 in view space."};
        return {title, "undoing the divide", undoing};
    }
    constexpr std::array subtitles{"the ray, in the object's own terms", "the ray to pick with",
                                   "one pixel is a whole ray", "", "every ray runs straight along z"};
    const auto inverted = inverse(*step.matrix);
    if (!inverted)
        return {title,
                subtitles[index],
                {{result},
                 Remark{step.symbol + " has no inverse", "It flattens space, so many points share one image.",
                        Ink::Bad}}};
    return {title,
            subtitles[index],
            {productTerms(gridTerm(*inverted, step.symbol + "⁻¹"), before, result, input.rows())}};
}

Diagram backwardsDiagram(const CardInput& input, Space space) {
    const Return& back = returnOf(input);
    const auto known = [&](Space in) { return back.point[indexOf(in)].value_or(Vec4::Zero()); };
    Trace trace{{known(Space::Model)}, {known(Space::World)}, {known(Space::View)}, {known(Space::Clip)}};
    if (back.point[indexOf(Space::Ndc)]) {
        trace.ndc = {known(Space::Ndc)};
        trace.device = {known(Space::Device)};
    }
    Diagram diagram = spaceDiagram(input.of(input.snapshot.following(trace)), space);
    diagram.picksPixels = space == Space::Device;
    if (!back.point[indexOf(space)])
        std::erase_if(diagram.notes, [](const std::string& note) { return note.starts_with("p "); });

    const auto inPane = [&](const std::optional<Vec4>& point) -> std::optional<Vec3> {
        if (!point) return std::nullopt;
        return space == Space::Clip ? Vec3((diagram.paneFromSpace * *point).head<3>()) : dividedByW(*point);
    };
    const auto from = inPane(back.rayEnds[0][indexOf(space)]);
    const auto to = inPane(back.rayEnds[1][indexOf(space)]);
    if (!from || !to) return diagram;
    diagram.lines.push_back({*from, *to, {Ink::Followed, 2.2F}, true});
    diagram.lines.push_back({*from, *to, {Ink::Followed, 1.2F, Layer::Front, true, 0.6F}});
    if (space != Space::Device) diagram.markers.insert(diagram.markers.begin(), {*from, Ink::Near, 3});
    return diagram;
}

} // namespace sixspaces
