#include "core/diagram/diagram_parts.h"

#include <algorithm>
#include <cmath>

#include "core/math/transforms.h"
#include "core/pipeline/primitives.h"
#include "core/scene/polygon.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

constexpr std::array axisInks{Ink::X, Ink::Y, Ink::Z};

/// Culled faces are treated like those that are clipped away.
void cull(Diagram& diagram, const Snapshot& snapshot, const PlacedObject& placed, Solid& solid, Outside outside) {
    const CulledMesh& parts = snapshot.derived("culled " + std::to_string(placed.index),
                                               [&] { return cullFaces(snapshot.scene(), placed); });
    solid.mesh = parts.kept;
    solid.someFaces = parts.kept->faceCount() + parts.culled->faceCount() > 0;
    if (outside != Outside::Ghost || parts.culled->faceCount() == 0) return;
    Solid& ghost = diagram.solids.emplace_back(solid);
    ghost.mesh = parts.culled;
    ghost.outside = Outside::Ghost;
    ghost.anyInside = false;
    ghost.volume.reset();
}

void addEnd(Diagram& diagram, std::span<const Vec3, 4> corners, const std::string& name, Ink ink) {
    if (name.empty()) return;
    const std::vector<Vec3> outline = outlineOf(corners);
    diagram.sheets.push_back({outline, ink, 0.11F});
    addOutline(diagram, outline, {ink, 1.7F});
    diagram.labels.push_back({.anchors = outline, .text = name, .ink = ink, .pointsOffPane = true});
}

} // namespace

Ink inkOf(Plane plane) {
    if (plane == Plane::Near) return Ink::Near;
    return plane == Plane::Far ? Ink::Far : Ink::Bad;
}

std::vector<Vec3> rectangle(const Box2& box, double z) {
    const Vec2& low = box.min();
    const Vec2& high = box.max();
    return {{low.x(), low.y(), z}, {high.x(), low.y(), z}, {high.x(), high.y(), z}, {low.x(), high.y(), z}};
}

void addHandle(Diagram& diagram, const Vec3& at, HandleKind kind, Ink ink) {
    diagram.handles.push_back({at, kind});
    diagram.markers.push_back({at, ink, 4, true});
}

std::optional<Vec3> mapped(const Mat4& matrix, const Vec3& point) {
    return dividedByW(matrix * position(point));
}

std::optional<Corners> mapped(const Mat4& matrix, const Corners& corners) {
    Corners result;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const auto corner = mapped(matrix, corners[index]);
        if (!corner) return std::nullopt;
        result[index] = *corner;
    }
    return result;
}

void addObjects(Diagram& diagram, const Snapshot& snapshot, const Mat4& paneFromWorld, Outside outside,
                Outcode cutsToShow) {
    diagram.paneFromWorld = paneFromWorld;
    for (const PlacedObject& placed : snapshot.objects()) {
        if (placed.fate == Fate::Outside && outside == Outside::Drop) continue;
        Solid solid{.mesh = snapshot.scene().objects[placed.index].mesh,
                    .object = placed.index,
                    .colour = snapshot.scene().colourOf(placed.index),
                    .paneFromModel = paneFromWorld * placed.worldFromModel.matrix,
                    .anyInside = placed.fate != Fate::Outside || outside == Outside::Keep,
                    .clipFromModel = placed.clipFromModel.matrix};
        if (placed.fate != Fate::Inside && outside != Outside::Keep) {
            solid.outside = outside;
            solid.volume = snapshot.pipeline().clipVolume;
        }
        if (const auto corners = mapped(solid.paneFromModel, cornersOf(solid.mesh->bounds()))) {
            diagram.solidHull.insert(diagram.solidHull.end(), corners->begin(), corners->end());
            if (outside != Outside::Drop)
                diagram.focus.insert(diagram.focus.end(), corners->begin(), corners->end());
        }
        for (const CutLine& cut : placed.cuts) {
            const auto from = mapped(solid.paneFromModel, cut.from);
            const auto to = mapped(solid.paneFromModel, cut.to);
            const bool shown = from && to && (cutsToShow & bitOf(cut.plane)) != 0;
            if (shown) diagram.lines.push_back({*from, *to, {inkOf(cut.plane), cutWidth}});
        }
        if (snapshot.scene().raster.cull != Culling::None && outside != Outside::Keep)
            cull(diagram, snapshot, placed, solid, outside);
        diagram.solids.push_back(std::move(solid));
    }
}

void addNormals(Diagram& diagram, const Snapshot& snapshot, const Display& display, const Mat4& paneFromModel) {
    const Object* object = snapshot.selectedObject();
    if (!display.normals || object == nullptr || object->mesh->faceCount() == 0) return;
    const auto carryNormals = normalMatrix(paneFromModel);
    if (!carryNormals) {
        diagram.notes.emplace_back("no normals: the matrix has no inverse");
        return;
    }
    const Mesh& mesh = *object->mesh;
    const Mat3 carryPoints = paneFromModel.topLeftCorner<3, 3>();
    const double length = 0.17 * (carryPoints.cwiseAbs() * mesh.bounds().sizes()).norm();
    const bool showWrong = display.wrongNormals && !paneFromModel.isIdentity(0);

    constexpr std::size_t mostArrows = 23; // a prime, so as not to fall in step with a grid's rows
    const std::size_t count = mesh.faceCount() <= 2 * mostArrows ? mesh.faceCount() : mostArrows;
    for (std::size_t sample = 0; sample < count; ++sample) {
        const auto face = mesh.face(sample * mesh.faceCount() / count);
        Vec3 middle = Vec3::Zero();
        for (const Index corner : face) middle += mesh.vertices()[corner] / static_cast<double>(face.size());
        const Vec3 normal = areaNormal(mesh.vertices(), face).stableNormalized();
        const auto foot = mapped(paneFromModel, middle);
        if (!foot) continue;
        const auto addArrow = [&](const Vec3& direction, const Pen& pen) {
            diagram.lines.push_back({*foot, *foot + length * direction.stableNormalized(), pen, true});
            diagram.focus.push_back(diagram.lines.back().to);
        };
        if (showWrong) addArrow(carryPoints * normal, {.ink = Ink::Bad, .width = 1.5F, .dashed = true});
        addArrow(*carryNormals * normal, {Ink::Good, 1.5F});
    }
    if (showWrong) diagram.notes.emplace_back("dashed: normals the wrong way");
}

std::vector<Vec3> outlineOf(std::span<const Vec3, 4> corners) {
    return {corners[0], corners[1], corners[3], corners[2]};
}

void addOutline(Diagram& diagram, const std::vector<Vec3>& corners, const Pen& pen) {
    for (std::size_t index = 0; index < corners.size(); ++index) {
        diagram.lines.push_back({corners[index], corners[(index + 1) % corners.size()], pen});
    }
}

void addVolume(Diagram& diagram, const Corners& corners, const std::string& nearName, const std::string& farName) {
    for (std::size_t index = 0; index < 4; ++index) {
        diagram.lines.push_back({corners[index], corners[index + 4], {Ink::Volume, 1.1F}});
    }
    addEnd(diagram, std::span(corners).last<4>(), farName, Ink::Far);
    addEnd(diagram, std::span(corners).first<4>(), nearName, Ink::Near);
}

void addApex(Diagram& diagram, const Vec3& eye, const Corners& corners) {
    for (std::size_t index = 0; index < 4; ++index) {
        diagram.lines.push_back({eye, corners[index], {.ink = Ink::Volume, .dashed = true, .opacity = 0.65F}});
    }
}

void addAxes(Diagram& diagram, const Vec3& origin, const Vec3& lengths) {
    const double tickStep = roundFigure(lengths.minCoeff() / 1.8);
    for (int axis = 0; axis < 3; ++axis) {
        diagram.axes.push_back({.origin = origin,
                                .unit = Vec3::Unit(axis),
                                .to = lengths[axis],
                                .tickStep = tickStep,
                                .letter = {"xyz"[axis]},
                                .ink = axisInks[axis],
                                .offsetTicks = !origin.isZero(0)});
        diagram.focus.emplace_back(origin + lengths[axis] * Vec3::Unit(axis));
    }
    diagram.focus.push_back(origin);
}

void addGround(Diagram& diagram, const Box3& cover, double level, const Mat4& paneFromWorld) {
    const double reach = std::max(cover.sizes().x(), cover.sizes().z());
    if (!(reach > 1e-12 * cover.center().norm())) return;
    const double step = roundFigure(reach / 6);
    const Vec3 low = (cover.min() / step).array().floor() * step;
    const Vec3 high = (cover.max() / step).array().ceil() * step;
    for (const int across : {0, 2}) {
        const auto count = static_cast<int>(std::round((high[across] - low[across]) / step));
        for (int index = 0; index <= count; ++index) {
            Line line{{low.x(), level, low.z()}, {high.x(), level, high.z()}, {Ink::Grid, 1, Layer::Behind}};
            line.from[across] = line.to[across] = low[across] + index * step;
            const auto from = mapped(paneFromWorld, line.from);
            const auto to = mapped(paneFromWorld, line.to);
            if (from && to) diagram.lines.push_back({*from, *to, line.pen});
        }
    }
}

void addGraphPaper(Diagram& diagram, const Box3& cover, double level) {
    Mat4 swapYAndZ = Mat4::Identity();
    swapYAndZ.row(1).swap(swapYAndZ.row(2));
    addGround(diagram, Box3(*mapped(swapYAndZ, cover.min()), *mapped(swapYAndZ, cover.max())), level, swapYAndZ);
}

Vec3 axesOrigin(Diagram& diagram, const Box3& subject) {
    const double size = subject.diagonal().norm();
    if (size == 0 || subject.exteriorDistance(Vec3::Zero()) <= 1.5 * size) return Vec3::Zero();
    const double step = roundFigure(size / 4);
    Vec3 origin =
        subject.min().unaryExpr([step](double value) { return snapped(std::floor(value / step) * step, step); });
    diagram.notes.push_back("axes moved to " + proseText(origin, 12));
    return origin;
}

void addFollowed(Diagram& diagram, const std::optional<Vec3>& at, bool visible) {
    if (!at) {
        diagram.notes.emplace_back("p has w = 0, so it has no place here");
        return;
    }
    diagram.markers.push_back({*at, Ink::Followed, 5, !visible});
    diagram.labels.push_back({{*at}, "p", Ink::Followed, TextRole::Strong, Rank::Followed, true});
}

void addTarget(Diagram& diagram, const Camera& camera) {
    diagram.lines.push_back({camera.eye, camera.target, {.ink = Ink::Text, .dashed = true, .opacity = 0.5F}});
    diagram.markers.push_back({camera.target, Ink::Text, 4, true});
    diagram.labels.push_back({.anchors = {camera.target}, .text = "target"});
    diagram.focus.push_back(camera.target);
}

void addEye(Diagram& diagram, const Vec3& at) {
    diagram.markers.push_back({at, Ink::Text, 4.5F});
    diagram.labels.push_back({.anchors = {at}, .text = "eye", .rank = Rank::Axis, .pointsOffPane = true});
    diagram.focus.push_back(at);
}

} // namespace sixspaces
