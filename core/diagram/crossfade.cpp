#include "core/diagram/crossfade.h"

#include <algorithm>

namespace sixspaces {
namespace {

bool carry(const Mat4& matrix, Vec3& point) {
    const Vec4 moved = matrix * position(point);
    const auto divided = moved.w() > 0 ? dividedByW(moved) : std::nullopt;
    point = divided.value_or(point);
    return divided.has_value();
}

bool carry(const Mat4& matrix, std::vector<Vec3>& points) {
    return std::ranges::all_of(points, [&](Vec3& point) { return carry(matrix, point); });
}

void carryText(Diagram& into, const Diagram& source, const Carriage& carriage) {
    for (Marker marker : source.markers) {
        marker.opacity = carriage.textOpacity;
        if (marker.ink != Ink::Followed && carry(carriage.guides, marker.at)) into.markers.push_back(marker);
    }
    for (Label label : source.labels) {
        label.opacity = carriage.textOpacity;
        if (label.rank != Rank::Followed && carry(carriage.guides, label.anchors)) into.labels.push_back(label);
    }
    if (carriage.textOpacity > 0.5) into.notes = source.notes;
}

} // namespace

void carryGuides(Diagram& into, const Diagram& source, const Carriage& carriage) {
    if (carriage.opacity <= 0) return;
    for (Line line : source.lines) {
        line.pen.opacity *= carriage.opacity;
        if (carry(carriage.guides, line.from) && carry(carriage.guides, line.to)) into.lines.push_back(line);
    }
    for (Sheet sheet : source.sheets) {
        sheet.opacity *= carriage.opacity;
        if (carry(carriage.guides, sheet.corners)) into.sheets.push_back(sheet);
    }
    for (Axis axis : source.axes) {
        axis.opacity = carriage.opacity;
        axis.textOpacity = carriage.textOpacity;
        axis.unit = carriage.axes.topLeftCorner<3, 3>() * axis.unit;
        if (carry(carriage.axes, axis.origin)) into.axes.push_back(axis);
    }
    if (carriage.textOpacity > 0) carryText(into, source, carriage);
}

} // namespace sixspaces
