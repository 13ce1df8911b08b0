// NDC and device space, which hold only what clipping has kept.
#include <fmt/format.h>

#include <cmath>

#include "core/diagram/device_overlays.h"
#include "core/diagram/diagram_parts.h"
#include "core/diagram/space_diagrams.h"
#include "core/math/transforms.h"
#include "core/pipeline/primitives.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

Corners canonicalBox(const Scene& scene) {
    const DepthRange depths = ndcDepths(scene);
    Corners corners = cornersOf(Box3(Vec3::Constant(-1), Vec3::Ones()));
    for (Vec3& corner : corners)
        corner.z() = scene.projection.isFlat() ? 0 : corner.z() < 0 ? depths.atNear : depths.atFar;
    return corners;
}

/// Each corner is divided where it is, and only the edges of the screen cut the result.
void addObjectsDividedFirst(Diagram& diagram, const Snapshot& snapshot, const Mat4& paneFromNdc) {
    for (const PlacedObject& placed : snapshot.objects()) {
        const Mesh& mesh = *snapshot.scene().objects[placed.index].mesh;
        const SharedMesh& divided =
            snapshot.derived("divided " + std::to_string(placed.index), [&] { return dividedFirst(mesh, placed); });
        diagram.solids.push_back({.mesh = divided,
                                  .object = placed.index,
                                  .colour = snapshot.scene().colourOf(placed.index),
                                  .paneFromModel = paneFromNdc,
                                  .outside = Outside::Drop,
                                  .volume = ClipVolume({}, 1, std::nullopt)});
    }
    diagram.solidHull = {*mapped(paneFromNdc, Vec3(-1, -1, -4)), *mapped(paneFromNdc, Vec3(1, 1, 4))};
    diagram.notes.emplace_back("wrong: divided before clipping");
    if (snapshot.scene().raster.cull != Culling::None) diagram.notes.emplace_back("nothing is culled");
}

/// The clipped and divided objects.
void addDividedObjects(Diagram& diagram, const Snapshot& snapshot, const Display& display, const Mat4& paneFromNdc,
                       Outcode cutsToShow) {
    if (display.divideFirst) return addObjectsDividedFirst(diagram, snapshot, paneFromNdc);
    const Scene& scene = snapshot.scene();
    Mat4 clipFromView = snapshot.pipeline().clipFromView.matrix;
    Box3 ndcBounds(Vec3::Constant(-1), Vec3::Ones());
    if (scene.projection.type == ProjectionType::Plane) {
        // This projection loses depth, so a trace of 1 / distance is put back to decide what hides what.
        constexpr double thickness = 1e-3;
        const double nearest = 0.02 * focusDistance(scene);
        clipFromView(2, 3) = -scene.convention.forwardZ() * thickness * nearest / std::abs(scene.projection.planeZ);
        ndcBounds = Box3(Vec3(-1, -1, -thickness), Vec3(1, 1, thickness));
    }
    const Mat4 paneFromWorld = paneFromNdc * clipFromView * snapshot.pipeline().viewFromWorld.matrix;
    addObjects(diagram, snapshot, snapshot.pipeline().clipVolume.wSign() * paneFromWorld, Outside::Drop,
               cutsToShow);
    if (scene.projection.type == ProjectionType::Window) return;
    // The objects' own corners are no guide here, since one may be behind the eye.
    diagram.solidHull = {*mapped(paneFromNdc, ndcBounds.min()), *mapped(paneFromNdc, ndcBounds.max())};
}

void addDividedPoint(Diagram& diagram, const Trace& trace, const Display& display, Space space) {
    if (trace.behindEye && trace.ndc && !display.divideFirst) {
        diagram.notes.emplace_back("p is behind the eye");
    } else {
        const auto point = trace.in(space);
        addFollowed(diagram, point ? std::optional<Vec3>(point->head<3>()) : std::nullopt, trace.visible());
    }
}

/// Pixels outside the framebuffer do not exist, even where the viewport reaches over them.
void cropToFramebuffer(Diagram& diagram, const Snapshot& snapshot, const Box2& existing) {
    if (existing.isEmpty() || existing.volume() == 0) return diagram.solids.clear();
    const Mat4 ndcFromDevice = snapshot.pipeline().deviceFromNdc.inverse()->matrix;
    Box2 inNdc;
    for (const Vec3& corner : rectangle(existing, 0)) inNdc.extend((ndcFromDevice * position(corner)).head<2>());
    const Mat4 crop = flatWindow({inNdc.min().x(), inNdc.max().x(), inNdc.min().y(), inNdc.max().y()}, {}).matrix;
    for (Solid& solid : diagram.solids) {
        solid.clipFromModel = crop * solid.clipFromModel;
        solid.outside = Outside::Drop;
        if (!solid.volume) solid.volume = snapshot.pipeline().clipVolume;
    }
}

void addFramebuffer(Diagram& diagram, const Vec2& size, double z) {
    const std::vector<Vec3> outline = rectangle(Box2(Vec2::Zero(), size), z);
    diagram.sheets.push_back({outline, Ink::Surface, 1, Layer::Behind});
    const double step = std::max(1.0, roundFigure(size.maxCoeff() / 8));
    for (const int axis : {0, 1}) {
        for (int index = 1; index * step < size[axis]; ++index) {
            Line line{{0, 0, z}, {size.x(), size.y(), z}, {Ink::Grid, 1, Layer::Behind}};
            line.from[axis] = line.to[axis] = index * step;
            diagram.lines.push_back(line);
        }
        diagram.axes.push_back({.origin = {0, 0, z},
                                .unit = Vec3::Unit(axis),
                                .to = size[axis] + 0.055 * size.maxCoeff(),
                                .tickStep = 2 * step,
                                .letter = {"xy"[axis]},
                                .ink = axis == 0 ? Ink::X : Ink::Y,
                                .tickSide = axis == 0 ? Vec2(0, diagram.axisScale.y()) : Vec2(-1, 0)});
        diagram.focus.emplace_back(diagram.axes.back().origin + diagram.axes.back().to * Vec3::Unit(axis));
    }
    diagram.focus.emplace_back(-0.03 * size.maxCoeff(), -0.062 * size.maxCoeff(), z); // room for the numbers
    addOutline(diagram, outline, {Ink::Faint, 1, Layer::Behind});
    diagram.focus.insert(diagram.focus.end(), outline.begin(), outline.end());
}

} // namespace

Diagram ndcDiagram(const Snapshot& snapshot, const Display& display) {
    const Scene& scene = snapshot.scene();
    const DepthRange depths = ndcDepths(scene);
    Diagram diagram{.axisScale = {1, scene.convention.upY(), -depths.direction()},
                    .home = scene.projection.isFlat() ? frontView : besideTheBox,
                    .look = display.look,
                    .selectedObject = snapshot.followed().object};
    diagram.subject = fmt::format("ndc {} {} {} {}", diagram.axisScale.y(), depths.atNear, depths.atFar,
                                  scene.projection.isFlat());
    addDividedObjects(diagram, snapshot, display, Mat4::Identity(), 0xff);

    const Corners box = canonicalBox(scene);
    diagram.focus.assign(box.begin(), box.end());
    if (scene.projection.isFlat()) {
        diagram.flat = true;
        addOutline(diagram, outlineOf(std::span(box).first<4>()), {Ink::Near, 1.7F, Layer::Front});
        addGraphPaper(diagram, boundsOf(box), 0);
        diagram.labels.push_back({{box[0]}, "(−1, −1)", Ink::Near});
        diagram.labels.push_back({{box[3]}, "(1, 1)", Ink::Near});
    } else {
        const auto name = [](const char* end, double z) {
            return fmt::format("{} z = {}{}", end, z > 0 ? "+" : "", proseText(z));
        };
        addVolume(diagram, box, name("near", depths.atNear), name("far", depths.atFar));
        const bool leftHanded = diagram.axisScale.prod() < 0;
        if (leftHanded != scene.convention.leftHanded) {
            diagram.notes.push_back(fmt::format("the axes are now {}-handed", leftHanded ? "left" : "right"));
        }
    }
    addAxes(diagram, Vec3::Zero(), scene.projection.isFlat() ? Vec3(1.2, 1.2, 1.2) : Vec3(1.9, 1.45, 1.9));
    for (Axis& axis : diagram.axes) axis.tickStep = 1;
    addDividedPoint(diagram, snapshot.trace(), display, Space::Ndc);
    return diagram;
}

Diagram deviceFrame(const Snapshot& snapshot, const Display& display, bool faceOn) {
    const Scene& scene = snapshot.scene();
    const Vec2 size = scene.framebufferSize();
    const Mat4& deviceFromNdc = snapshot.pipeline().deviceFromNdc.matrix;
    const Corners box = *mapped(deviceFromNdc, canonicalBox(scene));
    Diagram diagram{
        .axisScale = {1, scene.convention.originTopLeft ? -1.0 : 1.0, -ndcDepths(scene).direction() * size.y()},
        .home = frontView,
        .look = display.look,
        .selectedObject = snapshot.followed().object};
    diagram.subject =
        fmt::format("device {} {} {}", diagram.axisScale.y(), display.vanishingPoints, scene.projection.isFlat());

    const Vec2 corner(scene.viewport.x, scene.viewport.y);
    const Box2 viewport(corner, corner + Vec2(scene.viewport.width, scene.viewport.height));
    const Box2 framebuffer(Vec2::Zero(), size);
    const bool fits = framebuffer.contains(viewport);
    addDividedObjects(diagram, snapshot, display, deviceFromNdc, fits ? bitOf(Plane::Near) | bitOf(Plane::Far) : 0);
    if (!fits) cropToFramebuffer(diagram, snapshot, framebuffer.intersection(viewport));

    const double front = box[0].z();
    addFramebuffer(diagram, size, front);
    const std::vector<Vec3> outline = rectangle(viewport, front);
    diagram.focus.insert(diagram.focus.end(), outline.begin(), outline.end());
    diagram.flat = scene.projection.isFlat();
    if (faceOn) {
        addOutline(diagram, outline, {Ink::Volume, 1.6F, Layer::Front});
    } else {
        addVolume(diagram, box, "near, depth " + proseText(front), "far, depth " + proseText(box[4].z()));
        diagram.focus.insert(diagram.focus.end(), box.begin(), box.end());
        diagram.notes.push_back(fmt::format("depth is drawn at {} times the scale", size.y()));
    }

    const auto labelPixel = [&](const Vec3& at, Rank rank) {
        diagram.labels.push_back({{at},
                                  fmt::format("({}, {})", proseText(at.x()), proseText(at.y())),
                                  Ink::Muted,
                                  TextRole::Plain,
                                  rank});
    };
    labelPixel({0, 0, front}, Rank::Main);
    labelPixel(outline[2], Rank::Main);
    if (!corner.isZero(0)) labelPixel(outline[0], Rank::Detail);
    if (viewport.max() != size) labelPixel({size.x(), size.y(), front}, Rank::Detail);
    if (viewport.max() != size || !corner.isZero(0)) {
        diagram.labels.push_back(
            {{(outline[2] + outline[3]) / 2, (outline[0] + outline[1]) / 2}, "viewport", Ink::Volume});
    }
    if (scene.projection.type == ProjectionType::Window) {
        addHandle(diagram, outline[0], HandleKind::ViewportLow, Ink::Volume);
        addHandle(diagram, outline[2], HandleKind::ViewportHigh, Ink::Volume);
        addHandle(diagram, (outline[2] + outline[3]) / 2, HandleKind::Viewport, Ink::Volume);
    }
    addStretch(diagram, scene, viewport, front);
    if (display.vanishingPoints) addVanishingPoints(diagram, snapshot, front);
    if (display.winding && !display.divideFirst) addWinding(diagram, snapshot, front);
    if (display.winding && display.divideFirst) diagram.notes.emplace_back("winding is shown after clipping");
    addDividedPoint(diagram, snapshot.trace(), display, Space::Device);
    return diagram;
}

Diagram deviceDiagram(const Snapshot& snapshot, const Display& display, const Viewing& viewing) {
    const bool faceOn = viewing.observer.bearing == frontView || snapshot.scene().projection.isFlat();
    Diagram diagram = deviceFrame(snapshot, display, faceOn);
    if (faceOn && !display.divideFirst) addTruePixels(diagram, snapshot, viewing);
    return diagram;
}

} // namespace sixspaces
