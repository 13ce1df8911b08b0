#include "core/diagram/card.h"

#include <fmt/format.h>

#include <cmath>

#include "core/diagram/diagram_parts.h"
#include "core/diagram/space_diagrams.h"
#include "core/scene/framing.h"
#include "core/scene/limits.h"
#include "core/scene/validation.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

bool isPerspectiveCard(CardId card) {
    return card == CardId::PerspectiveVolume || card == CardId::PerspectiveImage;
}

std::string subtitleOf(const Scene& scene, const Display& display, Space space) {
    switch (space) {
    case Space::Model: return "as the object was drawn";
    case Space::World: return "placed among the others";
    case Space::View:
        return fmt::format("eye at the origin, looking down {}z", scene.convention.leftHanded ? "+" : "−");
    case Space::Clip: {
        const ClipAxes axes = clipAxesFor(scene, display.clipAxes);
        if (axes == ClipAxes::XYW) return "showing x, y, w; z is left out";
        if (axes == ClipAxes::XZW) return "showing x, z, w; y is left out";
        return isPerspective(scene.projection) ? "showing x, y, z; w is left out"
                                               : "showing x, y, z; w = 1 throughout";
    }
    case Space::Ndc:
        if (!isPerspective(scene.projection)) return "w = 1, so the divide does nothing";
        if (scene.projection.type == ProjectionType::Plane) return "flat: depth has been lost";
        return fmt::format("the frustum has become a {}", scene.convention.depthZeroToOne ? "box" : "cube");
    case Space::Device: break;
    }
    return fmt::format("pixels, origin {} left", scene.convention.originTopLeft ? "top" : "bottom");
}

CardText compareText(const Snapshot& snapshot, CardId card) {
    const Snapshot& side = sideOf(snapshot, card);
    const bool oblique = side.scene().projection.type == ProjectionType::Oblique;
    const std::string name = isPerspectiveCard(card) ? "Perspective" : oblique ? "Oblique" : "Orthographic";
    if (spaceOf(card) == Space::View) {
        Equation equation = equationOf(side, Space::Clip);
        equation.terms.front().matrix = isPerspectiveCard(card) ? MatrixId::Perspective : MatrixId::Parallel;
        return {name, isPerspectiveCard(card) ? "projectors meet at the eye" : "projectors are parallel", equation};
    }
    const Trace& trace = side.trace();
    if (!trace.visible() || !trace.device) return {name + " image", "p is clipped: " + verdictOf(trace).body};
    const Vec4& pixel = trace.device->xyzw;
    return {name + " image", fmt::format("p lands at ({}, {})", cellText(pixel.x()), cellText(pixel.y()))};
}

/// Both sides are framed alike, and each marks the section at which the two volumes agree.
Diagram compareVolumeDiagram(const Snapshot& snapshot, const Display& display, CardId card) {
    const Snapshot& side = sideOf(snapshot, card);
    Diagram diagram = viewDiagram(side, display);
    const Snapshot& other = isPerspectiveCard(card) ? snapshot.parallelSide() : snapshot.perspectiveSide();
    const std::vector<Vec3> otherFocus = viewDiagram(other, display).focus;
    diagram.focus.insert(diagram.focus.end(), otherFocus.begin(), otherFocus.end());
    diagram.home = {74, 10};
    if (const auto& volume = side.pipeline().viewVolume) {
        const Scene& scene = snapshot.scene();
        const auto section = outlineOf(volume->sectionAt(scene.convention.forwardZ() * focusDistance(scene)));
        addOutline(diagram, section, {.ink = Ink::W, .width = 1.3F, .dashed = true});
        diagram.labels.push_back({.anchors = section, .text = "same size", .ink = Ink::W});
    }
    return diagram;
}

std::array<Mat4, 6> shownMatrices(const Scene& scene, std::size_t object) {
    const Pipeline pipeline = evaluate(scene, object);
    const Mat4& own = pipeline.clipFromView.matrix;
    const bool perspective = isPerspective(scene.projection);
    Scene bare = scene;
    bare.objects.clear();
    const Mat4 other = projectionMatrix(perspective ? withParallelProjection(bare) : withPerspective(bare)).matrix;
    return {pipeline.worldFromModel.matrix, pipeline.viewFromWorld.matrix, own,
            pipeline.deviceFromNdc.matrix,  perspective ? own : other,     perspective ? other : own};
}

} // namespace

const Snapshot& sideOf(const Snapshot& snapshot, CardId card) {
    if (!isCompareCard(card)) return snapshot;
    return isPerspectiveCard(card) ? snapshot.perspectiveSide() : snapshot.parallelSide();
}

CardText cardText(const Snapshot& snapshot, const Display& display, CardId card) {
    if (isCompareCard(card)) return compareText(snapshot, card);
    const Space space = spaceOf(card);
    CardText text{fmt::format("{}  {}", indexOf(space) + 1, titleOf(space)),
                  subtitleOf(snapshot.scene(), display, space), equationOf(snapshot, space)};
    if (display.layout != Layout::Step) return text;
    text.formula = formulaOf(snapshot, space);
    if (auto rows = rowArithmetic(snapshot, space))
        text.equation.terms.insert(text.equation.terms.end(), {signTerm(" "), *rows});
    return text;
}

Diagram cardDiagram(const Snapshot& snapshot, const Display& display, CardId card) {
    switch (card) {
    case CardId::Model: return modelDiagram(snapshot, display);
    case CardId::World: return worldDiagram(snapshot, display);
    case CardId::View: return viewDiagram(snapshot, display);
    case CardId::Clip: return clipDiagram(snapshot, display);
    case CardId::Ndc: return ndcDiagram(snapshot, display);
    case CardId::Device: return deviceDiagram(snapshot, display, display.observerOf(card));
    case CardId::PerspectiveVolume:
    case CardId::ParallelVolume: return compareVolumeDiagram(snapshot, display, card);
    case CardId::PerspectiveImage:
    case CardId::ParallelImage: break;
    }
    return deviceDiagram(sideOf(snapshot, card), display, display.observerOf(card));
}

LitCells cellsFedBy(const Snapshot& snapshot, const Setting& setting) {
    LitCells lit;
    const Scene& scene = snapshot.scene();
    const std::string& key = setting.parameter.key;
    const bool shapesTheMesh = key.starts_with("objects.") && key.find(".transform.") == std::string::npos;
    if (setting.kind() != ValueKind::Number || shapesTheMesh) return lit;

    const auto before = shownMatrices(scene, snapshot.followed().object);
    const double step = setting.parameter.range(scene, setting.axis.value_or(0)).step;
    const double value = std::get<double>(setting.get(scene));
    const double start = std::isfinite(value) ? value : 1e3 * step + scene.projection.distances.toNear;
    // Several trials, since one may be impossible or may happen to leave a cell as it was.
    for (const double trial : {start + 3 * step, start - 7 * step, start * 1.01, -start - step}) {
        Scene changed = scene;
        if (std::abs(trial) > limits::magnitude) continue;
        setting.set(changed, trial);
        if (findProblem(changed)) continue;
        const auto after = shownMatrices(changed, snapshot.followed().object);
        for (std::size_t matrix = 0; matrix < lit.size(); ++matrix) {
            for (int cell = 0; cell < 16; ++cell) {
                const double was = before[matrix](cell / 4, cell % 4);
                const double is = after[matrix](cell / 4, cell % 4);
                if (std::abs(is - was) > 1e-11 * std::max(std::abs(is), std::abs(was))) lit[matrix].set(cell);
            }
        }
    }
    return lit;
}

} // namespace sixspaces
