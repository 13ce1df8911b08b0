// Model, world and view space, where things still have their true shape.
#include <fmt/format.h>

#include <cmath>

#include "core/diagram/diagram_parts.h"
#include "core/diagram/space_diagrams.h"
#include "core/math/transforms.h"
#include "core/scene/framing.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

constexpr Bearing fromTheFrontRight{32, 18};

/// A left-handed space is drawn with z running away from us.
Diagram euclideanDiagram(const Snapshot& snapshot, const Display& display, const std::string& subject) {
    const double forward = snapshot.scene().convention.forwardZ();
    return {.axisScale = {1, 1, -forward},
            .home = besideTheCamera,
            .subject = fmt::format("{} {}", subject, forward),
            .look = display.look,
            .selectedObject = snapshot.followed().object};
}

/// `name` is given a plane's name and its distance from the eye.
template <typename Namer>
void addViewVolume(Diagram& diagram, const Snapshot& snapshot, const Mat4& paneFromView, const Namer& name) {
    const auto& volume = snapshot.pipeline().viewVolume;
    const auto corners = volume ? mapped(paneFromView, volume->corners) : std::nullopt;
    if (!corners) {
        diagram.notes.emplace_back("this projection's view volume has no corners to draw");
        return;
    }
    const Scene& scene = snapshot.scene();
    const auto distanceTo = [&](std::size_t corner) {
        return scene.convention.forwardZ() * volume->corners[corner].z();
    };
    addVolume(diagram, *corners, name(volume->hasNear ? "near" : "plane", distanceTo(0)),
              volume->hasFar ? name("far", distanceTo(4)) : "");
    if (!volume->hasFar) diagram.notes.emplace_back("there is no far plane");
    const auto eye = mapped(paneFromView, Vec3::Zero());
    if (eye && isPerspective(scene.projection)) addApex(diagram, *eye, *corners);
    for (const Vec3& corner : volumeFocus(snapshot)) {
        if (const auto inPane = mapped(paneFromView, corner)) diagram.focus.push_back(*inPane);
    }
}

void addUp(Diagram& diagram, const Camera& camera, double arrowLength) {
    const Vec3 upTip = camera.eye + 1.45 * arrowLength * camera.up.stableNormalized();
    diagram.lines.push_back({camera.eye, upTip, {Ink::Muted, 1.1F}, true});
    diagram.labels.push_back({.anchors = {upTip}, .text = "up", .ink = Ink::Muted});
    diagram.focus.push_back(upTip);
}

/// The columns of the view matrix's inverse are the camera's axes and its position.
void addCamera(Diagram& diagram, const Scene& scene, const Mat4& worldFromView) {
    const auto eye = mapped(worldFromView, Vec3::Zero());
    if (!eye) return;
    const double length = 0.22 * focusDistance(scene);
    const Camera camera = convertedCamera(scene, CameraType::LookAt);
    if (scene.camera.type == CameraType::LookAt) addUp(diagram, camera, length);
    if (scene.camera.type != CameraType::Matrix) diagram.handles.push_back({*eye, HandleKind::Eye});
    if (scene.camera.hasTarget()) {
        addTarget(diagram, camera);
        diagram.handles.push_back({camera.target, HandleKind::Target});
    }
    for (int axis = 0; axis < 3; ++axis) {
        const double sign = axis == 2 ? scene.convention.forwardZ() : 1;
        const Vec3 tip = *eye + sign * length * Vec3(worldFromView.col(axis).head<3>()).stableNormalized();
        const Ink ink = std::array{Ink::X, Ink::Y, Ink::Z}[axis];
        diagram.lines.push_back({*eye, tip, {ink, 1.8F}, true});
        diagram.labels.push_back({.anchors = {tip}, .text = {"suf"[axis]}, .ink = ink, .rank = Rank::Detail});
        diagram.focus.push_back(tip);
    }
    addEye(diagram, *eye);
    diagram.home.yaw += bearingOfCamera(scene, worldFromView).yaw;
}

/// The world's origin, or a place near the objects if that is far away; and the ground to draw round it.
std::pair<Vec3, Box3> groundOf(Diagram& world) {
    Box3 everything = boundsOf(world.focus);
    if (!(everything.sizes().maxCoeff() > 0)) everything = Box3(Vec3::Constant(-2), Vec3::Constant(2));
    const Vec3 reach = Vec3::Constant(everything.sizes().maxCoeff() / 4);
    Box3 ground = world.solidHull.empty() ? everything : boundsOf(world.solidHull);
    const bool nearOrigin = everything.exteriorDistance(Vec3::Zero()) <= 4 * reach.x();
    const Vec3 origin = nearOrigin ? Vec3::Zero() : axesOrigin(world, ground);
    return {origin, ground.extend(origin + reach).extend(origin - reach)};
}

/// Two dimensions: the window is a rectangle that can be dragged over the scene.
void addFlatWindow(Diagram& diagram, const Scene& scene, const Mat4& paneFromView, bool withHandles) {
    const auto [l, r, b, t] = scene.projection.window;
    std::vector<Vec3> outline = rectangle(Box2(Vec2(l, b), Vec2(r, t)), 0);
    for (Vec3& corner : outline) corner = mapped(paneFromView, corner).value_or(corner);
    diagram.sheets.push_back({outline, Ink::Near, 0.09F, Layer::Behind});
    addOutline(diagram, outline, {Ink::Near, 1.7F, Layer::Front});
    if (withHandles) {
        addHandle(diagram, outline[0], HandleKind::WindowLow, Ink::Near);
        addHandle(diagram, outline[2], HandleKind::WindowHigh, Ink::Near);
        addHandle(diagram, (outline[2] + outline[3]) / 2, HandleKind::Window, Ink::Near);
    }
    const auto pair = [](double x, double y) { return fmt::format("({}, {})", proseText(x), proseText(y)); };
    diagram.labels.push_back({{outline[0]}, pair(l, b), Ink::Near});
    diagram.labels.push_back({{outline[2]}, pair(r, t), Ink::Near});
    diagram.labels.push_back({{outline[3], outline[1]}, "window", Ink::Near});
    diagram.focus.insert(diagram.focus.end(), outline.begin(), outline.end());
}

/// World or view space under the 2D window, seen square on.
Diagram flatDiagram(const Snapshot& snapshot, const Display& display, Space space) {
    const Scene& scene = snapshot.scene();
    const Mat4 paneFromWorld = snapshot.pipeline().fromWorld(space);
    const Mat4 paneFromView = space == Space::View
                                  ? Mat4::Identity()
                                  : inverse(snapshot.pipeline().viewFromWorld.matrix).value_or(Mat4::Identity());
    Diagram diagram = euclideanDiagram(snapshot, display, "flat");
    diagram.home = bearingOfCamera(scene, paneFromView);
    diagram.flat = diagram.home == frontView;
    addObjects(diagram, snapshot, paneFromWorld, Outside::Ghost);
    addFlatWindow(diagram, scene, paneFromView, space == Space::World);
    const Box3 everything = boundsOf(diagram.focus);
    const double size = everything.sizes().head<2>().maxCoeff();
    const Vec3 origin = axesOrigin(diagram, everything);
    addAxes(diagram, origin, (everything.max() - origin).cwiseMax(size / 4) + Vec3::Constant(size / 10));
    if (diagram.flat) addGraphPaper(diagram, Box3(everything).extend(origin), 0);
    addFollowed(diagram, dividedByW(*snapshot.trace().in(space)), snapshot.trace().visible());
    return diagram;
}

} // namespace

Bearing bearingOfCamera(const Scene& scene, const Mat4& worldFromView) {
    const double forward = scene.convention.forwardZ();
    const Vec3 back = (-forward * worldFromView.col(2).head<3>()).cwiseProduct(Vec3(1, 1, -forward));
    const double level = std::hypot(back.x(), back.z());
    return {level > 1e-9 ? degreesFromRadians(std::atan2(back.x(), back.z())) : 0,
            degreesFromRadians(std::atan2(back.y(), level))};
}

std::vector<Vec3> volumeFocus(const Snapshot& snapshot) {
    const auto& volume = snapshot.pipeline().viewVolume;
    if (!volume) return {};
    const double forward = snapshot.scene().convention.forwardZ();
    double reach = focusDistance(snapshot.scene());
    for (const PlacedObject& placed : snapshot.objects()) {
        const Mat4 viewFromModel = (snapshot.pipeline().viewFromWorld * placed.worldFromModel).matrix;
        for (const Vec3& corner : cornersOf(snapshot.scene().objects[placed.index].mesh->bounds())) {
            reach = std::max(reach, std::abs(mapped(viewFromModel, corner).value_or(Vec3::Zero()).z()));
        }
    }
    reach = std::max(reach, forward * volume->corners[0].z());
    std::vector<Vec3> focus;
    for (std::size_t index = 0; index < volume->corners.size(); ++index) {
        const Vec3& corner = volume->corners[index];
        const bool tooFar = std::abs(corner.z()) > 2.2 * reach;
        focus.push_back(tooFar ? volume->sectionAt(std::copysign(1.2 * reach, corner.z()))[index % 4] : corner);
    }
    return focus;
}

Diagram modelDiagram(const Snapshot& snapshot, const Display& display) {
    const Object* object = snapshot.selectedObject();
    Diagram diagram = euclideanDiagram(snapshot, display, object == nullptr ? "nothing" : object->name);
    diagram.home = fromTheFrontRight;
    Box3 bounds(Vec3::Constant(-1), Vec3::Ones());
    if (object != nullptr && !object->mesh->vertices().empty()) {
        bounds = object->mesh->bounds();
        diagram.solids.push_back({.mesh = object->mesh,
                                  .object = snapshot.followed().object,
                                  .colour = snapshot.scene().colourOf(snapshot.followed().object),
                                  .paneFromModel = Mat4::Identity()});
        diagram.solidHull = {bounds.min(), bounds.max()};
    }
    const Corners corners = cornersOf(bounds);
    diagram.focus.assign(corners.begin(), corners.end());

    const double size =
        bounds.sizes().maxCoeff() > 0 ? bounds.sizes().maxCoeff() : std::max(1.0, bounds.max().norm());
    const Vec3 origin = axesOrigin(diagram, bounds);
    addAxes(diagram, origin, (bounds.max() - origin).cwiseMax(0) + size * Vec3(0.42, 0.24, 0.5));
    const Vec3 margin = Vec3::Constant(size / 8);
    addGround(diagram, Box3(bounds.min() - margin, bounds.max() + margin).extend(origin), origin.y());
    addNormals(diagram, snapshot, display, Mat4::Identity());
    addFollowed(diagram, dividedByW(snapshot.trace().model.xyzw), snapshot.trace().visible());
    return diagram;
}

Diagram worldDiagram(const Snapshot& snapshot, const Display& display) {
    const Scene& scene = snapshot.scene();
    if (scene.projection.type == ProjectionType::Window) return flatDiagram(snapshot, display, Space::World);
    Diagram diagram = euclideanDiagram(snapshot, display, display.hideCamera ? "objects" : "world");
    diagram.home = {56, 15};
    addObjects(diagram, snapshot, Mat4::Identity(), Outside::Ghost);
    if (display.hideCamera) {
        diagram.home = fromTheFrontRight;
    } else if (const auto worldFromView = snapshot.pipeline().viewFromWorld.inverse()) {
        addViewVolume(diagram, snapshot, worldFromView->matrix, [](const char* name, double distance) {
            return fmt::format("{} {}", name, proseText(distance));
        });
        addCamera(diagram, scene, worldFromView->matrix);
    } else {
        diagram.notes.emplace_back("the view matrix has no inverse, so the camera has no place");
    }

    const double size = diagram.focus.empty() ? 0 : boundsOf(diagram.focus).sizes().maxCoeff();
    const auto [origin, ground] = groundOf(diagram);
    addAxes(diagram, origin, Vec3::Constant(size > 0 ? 0.26 * size : 1));
    addGround(diagram, ground, origin.y());
    addNormals(diagram, snapshot, display, snapshot.pipeline().worldFromModel.matrix);
    addFollowed(diagram, dividedByW(snapshot.trace().world.xyzw), snapshot.trace().visible());
    return diagram;
}

Diagram viewVolumeDiagram(const Snapshot& snapshot, const Display& display) {
    Diagram diagram = euclideanDiagram(snapshot, display, "view");
    addObjects(diagram, snapshot, snapshot.pipeline().viewFromWorld.matrix, Outside::Ghost);
    addViewVolume(diagram, snapshot, Mat4::Identity(), [&](const char* name, double distance) {
        return fmt::format("{} z = {}", name, proseText(snapshot.scene().convention.forwardZ() * distance));
    });
    addEye(diagram, Vec3::Zero());
    addNormals(diagram, snapshot, display, snapshot.pipeline().stage(Space::View).fromModel);
    addFollowed(diagram, dividedByW(snapshot.trace().view.xyzw), snapshot.trace().visible());
    return diagram;
}

Diagram viewDiagram(const Snapshot& snapshot, const Display& display) {
    const Scene& scene = snapshot.scene();
    if (scene.projection.type == ProjectionType::Window) return flatDiagram(snapshot, display, Space::View);
    Diagram diagram = viewVolumeDiagram(snapshot, display);

    Diagram objectsAlone; // the ground goes along with the world, to show that it is the world that moves
    addObjects(objectsAlone, snapshot, Mat4::Identity(), Outside::Keep, 0);
    const auto [origin, ground] = groundOf(objectsAlone);
    addGround(diagram, ground, origin.y(), snapshot.pipeline().viewFromWorld.matrix);
    if (scene.camera.hasTarget()) {
        const Vec3 target(0, 0, scene.convention.forwardZ() * focusDistance(scene));
        diagram.lines.push_back({Vec3::Zero(), target, {.ink = Ink::Text, .dashed = true, .opacity = 0.5F}});
        diagram.markers.insert(diagram.markers.begin(), {target, Ink::Text, 3.5F, true});
        diagram.labels.push_back({.anchors = {target}, .text = "target", .rank = Rank::Detail});
    }

    // Sized by the volume, not by the camera, so that the axes stay still while the camera moves.
    double reach = 0;
    for (const Vec3& corner : volumeFocus(snapshot)) reach = std::max(reach, corner.cwiseAbs().maxCoeff());
    addAxes(diagram, Vec3::Zero(), Vec3(0.3, 0.24, 0.18) * (reach > 0 ? reach : focusDistance(scene)));
    const std::array basis{" = s", " = u",
                           scene.convention.leftHanded ? " = f" : " = −f"}; // it has become the axes
    for (std::size_t axis = 0; axis < basis.size(); ++axis) diagram.axes[axis].letter += basis[axis];
    return diagram;
}

} // namespace sixspaces
