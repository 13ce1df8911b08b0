// The things that keep their identity from pane to pane, and so are drawn by the same code in each.
#pragma once

#include <array>
#include <string>

#include "core/diagram/diagram.h"
#include "core/diagram/snapshot.h"

namespace sixspaces {

using Corners = std::array<Vec3, 8>;

/// Of the line along which a plane cuts an object.
inline constexpr float cutWidth = 1.6F;

Ink inkOf(Plane plane);

/// Anticlockwise from the lowest corner.
std::vector<Vec3> rectangle(const Box2& box, double z);

void addHandle(Diagram& diagram, const Vec3& at, HandleKind kind, Ink ink);

/// The point that `matrix` gives after dividing by w, if there is one.
std::optional<Vec3> mapped(const Mat4& matrix, const Vec3& point);
std::optional<Corners> mapped(const Mat4& matrix, const Corners& corners);

/// Every object, with the lines along which it is cut.
void addObjects(Diagram& diagram, const Snapshot& snapshot, const Mat4& paneFromWorld, Outside outside,
                Outcode cutsToShow = 0xff);

/// The selected object's face normals, carried into the pane.
void addNormals(Diagram& diagram, const Snapshot& snapshot, const Display& display, const Mat4& paneFromModel);

/// An amber near plane, a blue far plane and the edges between. An end without a name is left open.
void addVolume(Diagram& diagram, const Corners& corners, const std::string& nearName, const std::string& farName);

/// Dashed lines from the eye to the near end of a perspective volume.
void addApex(Diagram& diagram, const Vec3& eye, const Corners& corners);

/// Corners 0, 1, 3, 2 of four that are ordered as in `ViewVolume`.
std::vector<Vec3> outlineOf(std::span<const Vec3, 4> corners);
void addOutline(Diagram& diagram, const std::vector<Vec3>& corners, const Pen& pen);

/// Lettered x, y and z axes, each reaching `lengths` from `origin`.
void addAxes(Diagram& diagram, const Vec3& origin, const Vec3& lengths);

/// A grid on the plane y = `level` that covers the box.
void addGround(Diagram& diagram, const Box3& cover, double level, const Mat4& paneFromWorld = Mat4::Identity());

/// The same, upright on the plane z = `level`.
void addGraphPaper(Diagram& diagram, const Box3& cover, double level);

/// The origin, unless it is so far from `subject` that axes there would be out of sight.
Vec3 axesOrigin(Diagram& diagram, const Box3& subject);

/// The point p: a dot if it is visible, a ring if it is clipped away.
void addFollowed(Diagram& diagram, const std::optional<Vec3>& at, bool visible);

void addEye(Diagram& diagram, const Vec3& at);
void addTarget(Diagram& diagram, const Camera& camera);

} // namespace sixspaces
