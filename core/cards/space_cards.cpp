// The six cards of the Pipeline and Step layouts.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/cards/topics.h"
#include "core/diagram/device_overlays.h"
#include "core/pipeline/factors.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

/// The matrix that a card multiplies by, and the space that it takes its point from.
struct ShownStep {
    Mat4 matrix;
    Space from;
    MatrixId id;
    std::string symbol;
    std::vector<std::string> recipe; ///< Its factors' names, the first acting first.
};

std::optional<ShownStep> shownStep(const CardInput& input, Space space) {
    const Stage& stage = input.snapshot.pipeline().stage(space);
    if (!stage.step || !stage.step->matrix) return std::nullopt;
    if (input.display.combined && space == Space::View)
        return ShownStep{stage.fromModel, Space::Model, MatrixId::ModelView, "MODELVIEW", {"M", "V"}};
    if (input.display.combined && space == Space::Clip)
        return ShownStep{stage.fromModel, Space::Model, MatrixId::Mvp, "MVP", {"M", "V", "P"}};
    const MatrixId id = space == Space::World  ? MatrixId::Model
                        : space == Space::View ? MatrixId::View
                        : space == Space::Clip ? MatrixId::Projection
                                               : MatrixId::Viewport;
    return ShownStep{*stage.step->matrix, allSpaces[indexOf(space) - 1], id, stage.step->symbol,
                     stage.step->recipe};
}

Term matrixTerm(const ShownStep& step, bool rows) {
    std::vector<std::string> names = step.recipe;
    if (!rows) std::ranges::reverse(names);
    Term term = gridTerm(
        step.matrix, names.empty() ? step.symbol : fmt::format("{} = {}", step.symbol, fmt::join(names, " · ")));
    term.matrix = step.id;
    return term;
}

Remark identityOf(const Snapshot& snapshot) {
    const Object* object = snapshot.selectedObject();
    const auto vertex = snapshot.followed().vertex;
    const std::string name = object == nullptr ? "the scene" : object->name;
    return {.heading = vertex ? fmt::format("p is vertex {} of {}", *vertex, name) : "p is a free point of " + name,
            .body = "Click any vertex in any pane to follow it.",
            .bodyIsHint = true};
}

std::string bracketedIfNegative(double value) {
    return value < 0 ? "(" + cellText(value) + ")" : cellText(value);
}

/// The product spelled out, one line for each coordinate.
Term arithmeticTerm(const std::optional<ShownStep>& step, const Vec4& before, const Vec4& after, bool rows) {
    Term term{
        .columns = step ? 7U : 4U, .style = TermStyle::Sum, .caption = rows ? "column by column" : "row by row"};
    for (int row = 0; row < 4; ++row) {
        term.cells.push_back({.text = fmt::format("{} =", "xyzw"[row])});
        if (!step) term.cells.push_back({.text = cellText(before[row]) + " ÷ " + bracketedIfNegative(before.w())});
        for (int column = 0; step && column < 4; ++column) {
            const double factor = step->matrix(row, column);
            const std::string lead =
                column == 0 ? cellText(factor) : (factor < 0 ? "− " : "+ ") + cellText(std::abs(factor));
            term.cells.push_back(
                {.text = lead + "×" + bracketedIfNegative(before[column]), .ink = numberCell(factor).ink});
        }
        const auto shown = [](double value) { return snapped(value, 0.01); };
        const Vec4 operands = before.unaryExpr(shown);
        const double asShown =
            step ? Vec4(step->matrix.row(row).unaryExpr(shown)).dot(operands) : operands[row] / operands.w();
        term.cells.push_back({.text = std::abs(asShown - shown(after[row])) < 1e-9 ? "=" : "≈"});
        term.cells.push_back({.text = cellText(after[row]), .value = after[row]});
    }
    return term;
}

Equation factorsEquation(const CardInput& input, Space space, const ShownStep& step) {
    std::vector<Term> factors;
    if (step.from == Space::Model && space != Space::World) {
        for (std::size_t index = 1; index <= indexOf(space); ++index) {
            const Step& earlier = *input.snapshot.pipeline().stages[index].step;
            factors.push_back(gridTerm(*earlier.matrix, earlier.symbol));
        }
    } else {
        for (const Factor& factor : factorsOf(input.scene(), input.snapshot.followed().object, space))
            factors.push_back(gridTerm(factor.matrix, factor.name));
    }
    Term whole = gridTerm(step.matrix, step.symbol);
    whole.matrix = step.id;
    Equation equation{factorTerms(std::move(factors), input.rows())};
    equation.terms.insert(equation.terms.begin(), {input.rows() ? transposed(whole) : whole, signTerm("=")});
    return equation;
}

/// Storing columns for M·v and rows for v·M puts the same sixteen numbers in the same places.
Equation memoryEquation(const ShownStep& step, bool rows) {
    Term floats{
        .columns = 8, .style = TermStyle::Table, .caption = rows ? "stored row by row" : "stored column by column"};
    for (int index = 0; index < 16; ++index) {
        floats.cells.push_back({.text = fmt::format("[{}] =", index), .ink = Ink::Z});
        floats.cells.push_back(numberCell(step.matrix(index % 4, index / 4)));
    }
    const Term matrix = matrixTerm(step, rows);
    return {{rows ? transposed(matrix) : matrix, signTerm(" → "), floats},
            Remark{"One order for both", "M·v stored by columns and v·M stored by rows are the same in memory."}};
}

Equation detailedEquation(const CardInput& input, Space space) {
    const auto step = shownStep(input, space);
    const Detail detail =
        input.display.hidden.empty() ? input.display.detail : Detail::Arithmetic; // or it would tell
    if (step && detail == Detail::Factors) return factorsEquation(input, space, *step);
    if (step && detail == Detail::Memory) return memoryEquation(*step, input.rows());
    Equation equation = spaceEquation(input, space);
    const auto before = input.snapshot.trace().in(step ? step->from : Space::Clip);
    const auto after = input.snapshot.trace().in(space);
    if (space != Space::Model && before && after) {
        equation.terms.insert(equation.terms.end(),
                              {signTerm(" "), arithmeticTerm(step, *before, *after, input.rows())});
    }
    return equation;
}

std::string subtitleOf(const Snapshot& snapshot, const Display& display, Space space) {
    const Scene& scene = snapshot.scene();
    switch (space) {
    case Space::Model: return "as the object was drawn";
    case Space::World:
        return scene.projection.type == ProjectionType::Window ? "drag the window by its rings"
                                                               : "placed among the others";
    case Space::View:
        return fmt::format("eye at the origin, looking down {}z", scene.convention.leftHanded ? "+" : "−");
    case Space::Clip: {
        const ClipAxes axes = clipAxesFor(scene, display.clipAxes);
        if (axes == ClipAxes::XYW) return "showing x, y, w; z is left out";
        if (axes == ClipAxes::XZW) return "showing x, z, w; y is left out";
        return isPerspective(scene.projection)
                   ? "showing x, y, z; w is left out"
                   : "showing x, y, z; w = " + proseText(snapshot.pipeline().clipFromView.matrix(3, 3)) +
                         " throughout";
    }
    case Space::Ndc:
        if (!isPerspective(scene.projection))
            return snapshot.pipeline().clipFromView.matrix(3, 3) == 1 ? "w = 1, so the divide does nothing"
                                                                      : "every point has the same w";
        if (scene.projection.type == ProjectionType::Plane) return "flat: depth has been lost";
        return fmt::format("the frustum has become a {}", scene.convention.depthZeroToOne ? "box" : "cube");
    case Space::Device: break;
    }
    if (const std::string stretch = describeStretch(scene); !stretch.empty()) return "aspects differ: " + stretch;
    if (display.vanishingPoints) return describeParallelLines(snapshot);
    return fmt::format("pixels, origin {} left", scene.convention.originTopLeft ? "top" : "bottom");
}

} // namespace

Equation spaceEquation(const CardInput& input, Space space) {
    const Trace& trace = input.snapshot.trace();
    const Term result = pointTerm(trace.in(space), space, Ink::Followed);
    if (space == Space::Model) return {{input.rows() ? transposed(result) : result}, identityOf(input.snapshot)};
    if (const auto step = shownStep(input, space)) {
        return {productTerms(matrixTerm(*step, input.rows()),
                             pointTerm(trace.in(step->from), step->from, Ink::Text), result, input.rows())};
    }
    const Remark verdict = trace.visible() ? Remark{"p is visible", "inside every plane", Ink::Good}
                                           : Remark{"p is clipped", trace.reason(), Ink::Bad};
    return {scalingTerms(pointTerm(trace.clip.xyzw, Space::Clip, Ink::Text), "÷", trace.clip.xyzw.w(), result,
                         input.rows()),
            verdict};
}

CardText spaceText(const CardInput& input, Space space) {
    const Layout layout = input.display.layout;
    const bool isNumbered = layout == Layout::Pipeline || layout == Layout::Step;
    CardText text{
        isNumbered ? fmt::format("{}  {}", indexOf(space) + 1, titleOf(space)) : std::string(titleOf(space)),
        subtitleOf(input.snapshot, input.display, space),
        layout == Layout::Step ? detailedEquation(input, space) : spaceEquation(input, space)};
    text.subtitleIsHint = space == Space::World && input.scene().projection.type == ProjectionType::Window;
    if (layout == Layout::Step) text.formula = formulaOf(input.snapshot, space, input.rows());
    return text;
}

Diagram spaceDiagram(const CardInput& input, Space space) {
    switch (space) {
    case Space::Model: return modelDiagram(input.snapshot, input.display);
    case Space::World: return worldDiagram(input.snapshot, input.display);
    case Space::View: return viewDiagram(input.snapshot, input.display);
    case Space::Clip: return clipDiagram(input.snapshot, input.display);
    case Space::Ndc: return ndcDiagram(input.snapshot, input.display);
    case Space::Device: break;
    }
    return deviceDiagram(input.snapshot, input.display, input.viewing());
}

} // namespace sixspaces
