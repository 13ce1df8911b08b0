#include "core/diagram/observer.h"

#include <algorithm>
#include <cmath>

#include "core/diagram/diagram.h"
#include "core/math/transforms.h"

namespace sixspaces {
namespace {

constexpr double degreesPerPixel = 0.5;

Mat3 rotationOf(const Bearing& bearing) {
    return (rotation(bearing.pitch, Vec3::UnitX()) * rotation(-bearing.yaw, Vec3::UnitY())).topLeftCorner<3, 3>();
}

Vec3 acrossScreen(const Observer& observer, const Vec2& paneSize, const Vec2& drag) {
    return rotationOf(observer.bearing).transpose() * Vec3(drag.x(), -drag.y(), 0) /
           observer.pixelsPerUnit(paneSize);
}

} // namespace

double Observer::pixelsPerUnit(const Vec2& paneSize) const {
    const Vec2 labelMargin(std::min(24.0, 0.08 * paneSize.x()), 10); // labels mostly go beside what they name
    const Vec2 room = (paneSize / 2 - labelMargin).cwiseMax(1);
    return room.cwiseQuotient(halfExtent).minCoeff();
}

Mat4 Observer::screenFromPane(const Diagram& diagram, const Vec2& paneSize) const {
    Mat4 turn = Mat4::Identity();
    turn.topLeftCorner<3, 3>() = rotationOf(bearing);
    return translation({paneSize.x() / 2, paneSize.y() / 2, 0}) *
           scaling(pixelsPerUnit(paneSize) * Vec3(1, -1, 1)) * turn * translation(-centre) *
           scaling(diagram.axisScale);
}

Vec3 Observer::displacement(const Diagram& diagram, const Vec2& paneSize, const Vec2& drag) const {
    return acrossScreen(*this, paneSize, drag).cwiseQuotient(diagram.axisScale);
}

Vec3 Observer::pointAt(const Diagram& diagram, const Vec2& paneSize, const Vec2& pixel) const {
    return centre.cwiseQuotient(diagram.axisScale) + displacement(diagram, paneSize, pixel - paneSize / 2);
}

void Observer::orbit(const Vec2& drag) {
    bearing.yaw = std::remainder(bearing.yaw - degreesPerPixel * drag.x(), 360.0);
    bearing.pitch = std::clamp(bearing.pitch + degreesPerPixel * drag.y(), -90.0, 90.0);
    turnedByHand = true;
}

void Observer::pan(const Vec2& paneSize, const Vec2& drag) {
    centre -= acrossScreen(*this, paneSize, drag);
    framedByHand = true;
}

void Observer::zoom(const Vec2& paneSize, const Vec2& pixel, double factor) {
    const double extent = halfExtent.maxCoeff() / factor;
    if (extent < 1e-13 * centre.norm() || extent < 1e-100 || extent > 1e200) return; // the end of a double's digits
    pan(paneSize, paneSize / 2 - pixel);
    halfExtent /= factor;
    pan(paneSize, pixel - paneSize / 2);
}

Observer refitted(Observer observer, const Diagram& diagram) {
    const Mat3 turn = rotationOf(observer.bearing);
    Box3 seen;
    for (const Vec3& point : diagram.focus) seen.extend(turn * point.cwiseProduct(diagram.axisScale));
    if (seen.isEmpty()) seen.extend(Vec3::Zero());
    const double size = seen.sizes().maxCoeff() > 0 ? seen.sizes().maxCoeff() : 1;
    observer.centre = turn.transpose() * seen.center();
    observer.halfExtent = (seen.sizes().head<2>() / 2).cwiseMax(1e-3 * size);
    observer.subject = diagram.subject;
    observer.framedByHand = false;
    return observer;
}

Observer preparedFor(Observer observer, const Diagram& diagram) {
    if (diagram.observer) return *diagram.observer;
    if (observer.subject == diagram.subject) return observer;
    if (observer.subject.empty() && observer.framedByHand) { // as a file has it
        observer.subject = diagram.subject;
        return observer;
    }
    if (diagram.flat) observer.turnedByHand = false;
    if (!observer.turnedByHand) observer.bearing = diagram.home;
    return refitted(observer, diagram);
}

bool needsRefit(const Observer& observer, const Diagram& diagram, const Vec2& paneSize) {
    const Mat4 screenFromPane = observer.screenFromPane(diagram, paneSize);
    Box2 seen;
    for (const Vec3& point : diagram.focus) seen.extend((screenFromPane * position(point)).head<2>());
    if (seen.isEmpty()) return false;
    const bool spills = !Box2(Vec2::Zero(), paneSize).contains(seen);
    return spills || seen.sizes().cwiseQuotient(paneSize).maxCoeff() < 0.4;
}

Observer between(const Observer& from, const Observer& to, double part) {
    if (part >= 1) return to;
    Observer result = to;
    result.bearing.yaw = from.bearing.yaw + part * std::remainder(to.bearing.yaw - from.bearing.yaw, 360.0);
    result.bearing.pitch = std::lerp(from.bearing.pitch, to.bearing.pitch, part);
    result.centre = from.centre + part * (to.centre - from.centre);
    result.halfExtent = from.halfExtent + part * (to.halfExtent - from.halfExtent);
    return result;
}

} // namespace sixspaces
