// The Compare layout: perspective beside orthographic, or one convention above another.
#include <fmt/format.h>

#include "core/cards/topics.h"
#include "core/diagram/diagram_parts.h"
#include "core/scene/framing.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

bool isPerspectiveCard(CardId card) {
    return card == CardId::PerspectiveVolume || card == CardId::PerspectiveImage;
}

const Snapshot& projectionSide(const Snapshot& snapshot, bool perspective) {
    if (isPerspective(snapshot.scene().projection) == perspective) return snapshot;
    return snapshot.derived("counterpart", [&] {
        return Snapshot(perspective ? withPerspective(snapshot.scene()) : withParallelProjection(snapshot.scene()),
                        snapshot.followed());
    });
}

const Snapshot& conventionSide(const Snapshot& snapshot, const Display& display, bool other) {
    if (other && display.theirs) { // it lags an edit by a moment, and objects are told by their places
        const bool isCurrent =
            std::ranges::equal(display.theirs->objects, snapshot.scene().objects, {}, &Object::mesh, &Object::mesh);
        return isCurrent ? snapshot.of(display.theirs) : snapshot;
    }
    if (!other || display.otherConvention.empty()) return snapshot;
    return snapshot.derived(display.otherConvention, [&] {
        Scene scene = snapshot.scene();
        scene.conventionKey = display.otherConvention;
        scene.convention = conventionNamed(display.otherConvention).convention;
        return Snapshot(std::move(scene), snapshot.followed());
    });
}

CardText projectionText(const CardInput& input) {
    const bool perspective = isPerspectiveCard(input.card);
    const Snapshot& side = projectionSide(input.snapshot, perspective);
    const bool oblique = side.scene().projection.type == ProjectionType::Oblique;
    const std::string name = perspective ? "Perspective" : oblique ? "Oblique" : "Orthographic";
    if (input.card < CardId::PerspectiveImage) {
        Equation equation = spaceEquation(input.of(side), Space::Clip);
        for (Term& term : equation.terms) {
            if (term.matrix == MatrixId::Mvp) term.matrix.reset();
            if (term.matrix) term.matrix = perspective ? MatrixId::Perspective : MatrixId::Parallel;
        }
        return {name, perspective ? "projectors meet at the eye" : "projectors are parallel", equation};
    }
    const Trace& trace = side.trace();
    if (!trace.visible() || !trace.device) return {name + " image", "p is clipped: " + trace.reason()};
    const Vec4& pixel = trace.device->xyzw;
    return {name + " image", fmt::format("p lands at ({}, {})", cellText(pixel.x()), cellText(pixel.y()))};
}

/// Both sides are framed alike, and each marks the section at which the two volumes agree.
Diagram volumeDiagram(const CardInput& input) {
    const Snapshot& side = projectionSide(input.snapshot, isPerspectiveCard(input.card));
    Diagram diagram = viewVolumeDiagram(side, input.display);
    const std::vector<Vec3> otherFocus =
        viewVolumeDiagram(projectionSide(input.snapshot, !isPerspectiveCard(input.card)), input.display).focus;
    diagram.focus.insert(diagram.focus.end(), otherFocus.begin(), otherFocus.end());
    diagram.home = {74, 10};
    if (const auto& volume = side.pipeline().viewVolume) {
        const auto section =
            outlineOf(volume->sectionAt(input.scene().convention.forwardZ() * focusDistance(input.scene())));
        addOutline(diagram, section, {.ink = Ink::W, .width = 1.3F, .dashed = true});
        diagram.labels.push_back({.anchors = section, .text = "same size", .ink = Ink::W});
    }
    return diagram;
}

/// 0, 1 or 2, for V, P and the viewport.
std::size_t columnOf(CardId card) {
    return (static_cast<std::size_t>(card) - static_cast<std::size_t>(CardId::OwnView)) % 3;
}

/// Both rows are in the scene's notation, or every cell would differ for that reason alone.
CardText conventionText(const CardInput& input) {
    Display display = input.display;
    display.notation = input.rows() ? Notation::Rows : Notation::Columns;
    const bool isOther = input.card >= CardId::OtherView;
    const std::size_t column = columnOf(input.card);
    const auto equationOf = [&](bool other) {
        return spaceEquation({conventionSide(input.snapshot, display, other), display, input.card},
                             (display.theirs ? std::array{Space::World, Space::View, Space::Clip}
                                             : std::array{Space::View, Space::Clip, Space::Device})[column]);
    };
    Equation equation = equationOf(isOther);
    const Equation opposite = equationOf(!isOther);
    for (std::size_t term = 0; term < equation.terms.size(); ++term) {
        if (isOther) equation.terms[term].matrix.reset();
        for (std::size_t index = 0; index < equation.terms[term].cells.size(); ++index) {
            Cell& cell = equation.terms[term].cells[index];
            const double mine = cell.value.value_or(0);
            const double theirs = opposite.terms[term].cells[index].value.value_or(0);
            cell.marked = std::abs(mine - theirs) > 1e-12 * std::max(std::abs(mine), std::abs(theirs));
        }
    }
    if (display.theirs) {
        return {fmt::format("{} {}", isOther ? "Your" : "Intended", std::array{"world", "view", "picture"}[column]),
                column == 2 ? describeFates(conventionSide(input.snapshot, display, isOther).objects()) : "",
                equation};
    }
    const Scene& scene = conventionSide(input.snapshot, display, isOther).scene();
    const Convention& convention = scene.convention;
    const DepthRange depths = ndcDepths(scene);
    const std::array subtitles{
        std::string(convention.leftHanded ? "left-handed, down +z" : "right-handed, down −z"),
        fmt::format("{}y {}",
                    scene.projection.isFlat()
                        ? ""
                        : fmt::format("z {}…{}, ", proseText(depths.atNear), proseText(depths.atFar)),
                    convention.ndcYDown ? "down" : "up"),
        fmt::format("origin {} left", convention.originTopLeft ? "top" : "bottom")};
    return {fmt::format("{} {}", scene.conventionTitle(), std::array{"view", "NDC", "device"}[column]),
            subtitles[column], equation};
}

} // namespace

const Snapshot& sideOf(const Snapshot& snapshot, const Display& display, CardId card) {
    if (card < CardId::PerspectiveVolume || card > CardId::OtherDevice) return snapshot;
    return card < CardId::OwnView ? projectionSide(snapshot, isPerspectiveCard(card))
                                  : conventionSide(snapshot, display, card >= CardId::OtherView);
}

CardText compareText(const CardInput& input) {
    return input.card < CardId::OwnView ? projectionText(input) : conventionText(input);
}

Diagram compareDiagram(const CardInput& input) {
    if (input.card < CardId::PerspectiveImage) return volumeDiagram(input);
    const Space space = input.card < CardId::OwnView ? Space::Device
                        : input.display.theirs
                            ? std::array{Space::World, Space::View, Space::Device}[columnOf(input.card)]
                            : std::array{Space::View, Space::Ndc, Space::Device}[columnOf(input.card)];
    Diagram diagram = spaceDiagram(input.of(sideOf(input.snapshot, input.display, input.card)), space);
    if (input.card >= CardId::OtherView) diagram.handles.clear(); // they would move the scene's own
    if (input.card >= CardId::OwnView) return diagram;
    diagram.subject = fmt::format("image {}", diagram.axisScale.y()); // the two share an observer
    diagram.flat = false;
    return diagram;
}

} // namespace sixspaces
