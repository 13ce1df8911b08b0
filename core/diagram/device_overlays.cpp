#include "core/diagram/device_overlays.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "core/diagram/diagram_parts.h"
#include "core/math/transforms.h"
#include "core/pipeline/primitives.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

/// From +x through `degrees` towards +y, on an ellipse.
void addArc(Diagram& diagram, const Vec3& centre, const Vec2& radii, double degrees, const Pen& pen) {
    const auto pieces = static_cast<int>(std::abs(degrees) / 15);
    const auto at = [&](int piece) {
        const double angle = degrees * piece / pieces;
        return Vec3(centre + Vec3(radii.x() * cosDegrees(angle), radii.y() * sinDegrees(angle), 0));
    };
    Pen unbroken = pen;
    unbroken.dashed = false;
    for (int piece = 0; piece < pieces; piece += pen.dashed ? 2 : 1)
        diagram.lines.push_back({at(piece), at(piece + 1), unbroken});
}

void addTurningArrow(Diagram& diagram, const Vec3& centre, double radius, double sense, const Pen& pen) {
    addArc(diagram, centre, {radius, radius}, sense * 270, pen);
    const Vec3 tip = centre + Vec3(0, -sense * radius, 0); // where the arc ends, heading along +x
    Pen unbroken = pen;
    unbroken.dashed = false;
    for (const double side : {-1.0, 1.0})
        diagram.lines.push_back(
            {tip + radius * Vec3(-0.35, 0.5 * side, 0), tip + radius * Vec3(0.25, 0, 0), unbroken});
}

/// A direction is a point with w = 0. If the divide gives it a place, lines that run that way meet there.
std::optional<Vec3> vanishingPoint(const Pipeline& pipeline, int axis) {
    const Vec4 inView = pipeline.stage(Space::View).fromModel.col(axis);
    const bool isParallelToPicture = std::abs(inView.z()) <= 1e-9 * inView.norm();
    return isParallelToPicture ? std::nullopt : dividedByW(pipeline.stage(Space::Device).fromModel.col(axis));
}

PixelRegion regionInSight(const Diagram& diagram, const Scene& scene, const Observer& observer,
                          const Vec2& paneSize) {
    Box2 seen(observer.pointAt(diagram, paneSize, Vec2::Zero()).head<2>());
    seen.extend(observer.pointAt(diagram, paneSize, paneSize).head<2>());
    const Eigen::Array2d size = scene.framebufferSize();
    const Eigen::Array2i low = seen.min().array().floor().max(0).min(size).cast<int>();
    const Eigen::Array2i high = seen.max().array().ceil().max(0).min(size).cast<int>();
    return {low.x(), low.y(), high.x() - low.x(), high.y() - low.y()};
}

} // namespace

std::string describeStretch(const Scene& scene) {
    const double stretch = stretchOf(scene);
    if (std::abs(std::log(stretch)) < 0.01) return {};
    return fmt::format("stretched {}× {}", proseText(std::max(stretch, 1 / stretch), 3),
                       stretch > 1 ? "wide" : "tall");
}

std::string describeParallelLines(const Snapshot& snapshot) {
    const Pipeline& pipeline = snapshot.pipeline();
    std::vector<std::string> scales;
    std::size_t points = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const Mat4& projection = pipeline.clipFromView.matrix;
        const Vec3 direction = Vec3(pipeline.stage(Space::View).fromModel.col(axis).head<3>()).stableNormalized();
        const Vec2 onWindow =
            (projection.topLeftCorner<2, 3>() * direction).cwiseQuotient(projection.diagonal().head<2>());
        if (onWindow.allFinite()) scales.push_back(proseText(snapped(onWindow.norm(), 1e-4)));
        points += vanishingPoint(pipeline, axis) ? 1 : 0;
    }
    if (points > 0) return fmt::format("{}-point perspective", std::array{"one", "two", "three"}[points - 1]);
    return scales.size() < 3 ? "no vanishing points" : fmt::format("axes scaled by {}", fmt::join(scales, ", "));
}

void addStretch(Diagram& diagram, const Scene& scene, const Box2& viewport, double z) {
    if (describeStretch(scene).empty()) return;
    const double stretch = stretchOf(scene);
    const Vec2 radii = 0.13 * viewport.sizes().minCoeff() * Vec2(stretch, 1) / std::max(1.0, stretch);
    const Vec2 centre = viewport.max() - 1.25 * Vec2::Constant(radii.maxCoeff());
    addArc(diagram, {centre.x(), centre.y(), z}, radii, 360, {Ink::Bad, 1.5F, Layer::Front});
    diagram.labels.push_back({.anchors = {{centre.x() - 1.1 * radii.x(), centre.y(), z}},
                              .text = "a circle",
                              .ink = Ink::Bad,
                              .side = Vec2(-1, 0)});
}

void addVanishingPoints(Diagram& diagram, const Snapshot& snapshot, double z) {
    const Object* object = snapshot.selectedObject();
    if (object == nullptr || object->mesh->vertices().empty()) return;
    const Mat4& viewFromModel = snapshot.pipeline().stage(Space::View).fromModel;
    const Vec2 size = snapshot.scene().framebufferSize();
    for (int axis = 0; axis < 3; ++axis) {
        auto point = vanishingPoint(snapshot.pipeline(), axis);
        if (!point) continue;
        point->z() = z;
        const Ink ink = std::array{Ink::X, Ink::Y, Ink::Z}[axis];
        const Corners corners = cornersOf(object->mesh->bounds());
        for (unsigned index = 0; index < corners.size(); ++index) {
            const Trace corner = snapshot.pipeline().trace({position(corners[index])});
            const bool isNearEnd = ((index >> static_cast<unsigned>(axis) & 1U) == 0) ==
                                   (viewFromModel(2, axis) * snapshot.scene().convention.forwardZ() > 0);
            if (!isNearEnd || corner.behindEye || !corner.device) continue;
            diagram.lines.push_back({{corner.device->xyzw.x(), corner.device->xyzw.y(), z},
                                     *point,
                                     {ink, 1, Layer::Front, true, 0.8F}});
        }
        diagram.markers.push_back({*point, ink, 4});
        diagram.labels.push_back({.anchors = {*point},
                                  .text = fmt::format("{} vanishes", "xyz"[axis]),
                                  .ink = ink,
                                  .pointsOffPane = true});
        if ((point->head<2>() - size / 2).cwiseQuotient(size).cwiseAbs().maxCoeff() < 1.8)
            diagram.focus.push_back(*point);
    }
}

void addWinding(Diagram& diagram, const Snapshot& snapshot, double z) {
    constexpr std::size_t mostFaces = 200;
    const Scene& scene = snapshot.scene();
    const auto placed = std::ranges::find(snapshot.objects(), snapshot.followed().object, &PlacedObject::index);
    if (placed == snapshot.objects().end()) return;
    if (snapshot.selectedObject()->mesh->faceCount() > mostFaces) {
        diagram.notes.emplace_back("too many faces to show their winding");
        return;
    }
    const double height = scene.viewport.height;
    clipPrimitives(scene, snapshot.pipeline().clipVolume, {placed, 1}, [&](const Primitive& face) {
        if (face.kind != PrimitiveKind::Face || isCulled(face.corners, scene)) return;
        std::vector<Vec2> corners;
        corners.reserve(face.corners.size());
        for (const Vec4& corner : face.corners) {
            corners.emplace_back(
                dividedByW(snapshot.pipeline().deviceFromNdc.matrix * corner).value_or(Vec3::Zero()).head<2>());
        }
        double area = 0; // twice over, and positive if the corners turn from +x towards +y
        double perimeter = 0;
        Vec2 moment = Vec2::Zero();
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Vec2& a = corners[index];
            const Vec2& b = corners[(index + 1) % corners.size()];
            const double cross = a.x() * b.y() - a.y() * b.x();
            area += cross;
            moment += cross * (a + b);
            perimeter += (b - a).norm();
        }
        const double radius = std::min(0.5 * std::abs(area) / perimeter, 0.05 * height);
        if (!(radius > 0.016 * height)) return;
        const bool front = facesFront(face.corners, scene);
        const Vec2 centre = moment / (3 * area);
        addTurningArrow(diagram, {centre.x(), centre.y(), z}, radius, area > 0 ? 1 : -1,
                        {front ? Ink::Text : Ink::Bad, front ? 1.7F : 1.2F, Layer::Front, !front});
    });
    if (scene.raster.cull != Culling::Back) diagram.notes.emplace_back("dashed: back faces");
}

void showPixels(Diagram& device, const PixelRegion& region, std::vector<std::uint32_t> colours) {
    const Vec3 from(region.x, region.y, 0);
    device.pixels = {std::make_shared<const std::vector<std::uint32_t>>(std::move(colours)), region.width,
                     region.height, from, from + region.stride * Vec3(region.width, region.height, 0)};
}

void addTruePixels(Diagram& diagram, const Snapshot& snapshot, const Viewing& viewing) {
    constexpr double largeEnough = 4.5; // design pixels
    constexpr int mostSamples = 1200;
    constexpr int mostBareSamples = 4096; // each takes 12 bytes
    const Scene& scene = snapshot.scene();
    const Observer observer = preparedFor(viewing.observer, diagram);
    const bool isBare = viewing.paneSize.isZero(0);
    const bool areLarge = !isBare && observer.pixelsPerUnit(viewing.paneSize) >= largeEnough;
    const bool showsEdges = diagram.look.style == Style::Wireframe && !isBare;
    if (!areLarge && (scene.raster.depth == DepthFormat::Bits24 || showsEdges)) return;

    const PixelRegion region = areLarge ? regionInSight(diagram, scene, observer, viewing.paneSize)
                                        : wholeFramebuffer(scene, isBare ? mostBareSamples : mostSamples);
    if (region.width == 0 || region.height == 0) return;
    showPixels(diagram, region,
               rasterise(scene, snapshot.pipeline(), snapshot.objects(), region,
                         showsEdges ? RasterMode::Edges : RasterMode::Filled)
                   .colours);
    diagram.pixels->grid = areLarge;
    diagram.look.style = areLarge ? Style::Both : Style::Solid; // the exact outline goes over large pixels
    if (!areLarge) return;
    if (showsEdges) diagram.look.style = Style::Wireframe;
    std::erase_if(diagram.lines, [](const Line& line) { return line.pen.ink == Ink::Grid; });
    diagram.notes.emplace_back("dots are pixel centres");
}

} // namespace sixspaces
