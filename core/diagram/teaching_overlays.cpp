#include "core/diagram/teaching_overlays.h"

#include <algorithm>

#include "core/diagram/diagram_parts.h"

namespace sixspaces {

void addGhost(Diagram& diagram, const Diagram& earlier) {
    if (earlier.paneFromSpace != diagram.paneFromSpace) return; // its coordinates mean something else
    const std::size_t present = diagram.solids.size();
    for (Solid solid : earlier.solids) {
        const auto same =
            std::ranges::lower_bound(std::span(diagram.solids).first(present), solid.object, {}, &Solid::object);
        const bool isUnmoved = same != std::span(diagram.solids).first(present).end() && same->mesh == solid.mesh &&
                               same->paneFromModel.isApprox(solid.paneFromModel);
        if (isUnmoved) continue;
        solid.past = true;
        diagram.solids.push_back(std::move(solid));
    }
    for (Line line : earlier.lines) {
        const bool isOfVolume =
            line.pen.ink == Ink::Near || line.pen.ink == Ink::Far || line.pen.ink == Ink::Volume;
        const bool isOfCut = line.pen.width == cutWidth;
        if (!isOfVolume || isOfCut || line.pen.dashed) continue;
        const auto isSame = [&](const Line& now) {
            return now.from.isApprox(line.from) && now.to.isApprox(line.to);
        };
        if (std::ranges::any_of(diagram.lines, isSame)) continue;
        line.pen = pastPen;
        diagram.lines.push_back(line);
    }
    const auto was = std::ranges::find(earlier.markers, Ink::Followed, &Marker::ink);
    const auto is = std::ranges::find(diagram.markers, Ink::Followed, &Marker::ink);
    if (was != earlier.markers.end() && is != diagram.markers.end() && !was->at.isApprox(is->at)) {
        diagram.labels.push_back({{was->at}, "before", Ink::Muted, TextRole::Small, Rank::Main});
        diagram.markers.insert(diagram.markers.begin(), {was->at, Ink::Muted, 3.5F, true});
    }
    diagram.home = earlier.home; // or a pane that faces the way the camera does would seem to have turned
    diagram.solidHull.insert(diagram.solidHull.end(), earlier.solidHull.begin(), earlier.solidHull.end());
    diagram.focus.insert(diagram.focus.end(), earlier.focus.begin(), earlier.focus.end());
}

void addObjectNames(Diagram& diagram, const Scene& scene) {
    constexpr std::size_t mostNames = 30;
    for (const Solid& solid : std::span(diagram.solids).first(std::min(diagram.solids.size(), mostNames))) {
        constexpr std::size_t mostAnchors = 24;
        const std::vector<Vec3>& vertices = solid.mesh->vertices();
        Label label{.text = scene.objects[solid.object].name};
        for (std::size_t index = 0; index < vertices.size(); index += vertices.size() / mostAnchors + 1) {
            const bool isDrawn = solid.outside != Outside::Drop || !solid.volume ||
                                 solid.volume->contains(solid.clipFromModel * position(vertices[index]));
            if (const auto at = mapped(solid.paneFromModel, vertices[index]); at && isDrawn)
                label.anchors.push_back(*at);
        }
        if (!label.anchors.empty()) diagram.labels.push_back(std::move(label));
    }
}

void addOwnAxes(Diagram& diagram, const Snapshot& snapshot) {
    const Mat4 paneFromModel = diagram.paneFromWorld * snapshot.pipeline().worldFromModel.matrix;
    const auto origin = mapped(paneFromModel, Vec3::Zero());
    if (!origin) return;
    diagram.markers.push_back({*origin, Ink::Text, 3});
    for (int axis = 0; axis < 3; ++axis) {
        const auto tip = mapped(paneFromModel, Vec3::Unit(axis));
        if (!tip) continue;
        const Ink ink = std::array{Ink::X, Ink::Y, Ink::Z}[axis];
        diagram.lines.push_back({*origin, *tip, {ink, 3, Layer::Front}, true});
        diagram.labels.push_back({{*tip}, "xyz"[axis] + std::string("′"), ink, TextRole::Strong, Rank::Axis});
        diagram.focus.push_back(*tip);
    }
}

Diagram covered(const Diagram& diagram) {
    return {.axisScale = diagram.axisScale,
            .observer = diagram.observer,
            .flat = diagram.flat,
            .home = diagram.home,
            .focus = diagram.focus,
            .subject = diagram.subject,
            .covered = true};
}

} // namespace sixspaces
