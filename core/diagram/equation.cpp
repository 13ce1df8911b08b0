#include "core/diagram/equation.h"

#include <fmt/format.h>

#include "core/text/numbers.h"

namespace sixspaces {
namespace {

constexpr std::string_view noValue = "—";

Cell numberCell(double value) {
    return {.text = cellText(value), .dim = value == 0, .value = value};
}

Term vectorTerm(const Trace& trace, Space space, Ink ink) {
    Term term{
        .brackets = true, .ink = ink, .caption = std::string(space == Space::Ndc ? titleOf(space) : keyOf(space))};
    const auto point = trace.in(space);
    for (int row = 0; row < 4; ++row) {
        term.cells.push_back(point ? numberCell((*point)[row]) : Cell{.text = std::string(noValue), .dim = true});
    }
    return term;
}

Term matrixTerm(const Step& step, Space space) {
    Term term{.columns = 4, .brackets = true};
    term.caption = step.recipe.empty() ? step.symbol : fmt::format("{} = {}", step.symbol, step.recipe);
    term.matrix = space == Space::Device ? MatrixId::Viewport : static_cast<MatrixId>(indexOf(space) - 1);
    for (int index = 0; index < 16; ++index) term.cells.push_back(numberCell((*step.matrix)(index / 4, index % 4)));
    return term;
}

Remark identityOf(const Snapshot& snapshot) {
    const Object* object = snapshot.selectedObject();
    const auto vertex = snapshot.followed().vertex;
    const std::string name = object == nullptr ? "the scene" : object->name;
    return {.heading = vertex ? fmt::format("p is vertex {} of {}", *vertex, name) : "p is a free point of " + name,
            .body = "Click any vertex in any pane to follow it."};
}

std::string bracketedIfNegative(double value) {
    return value < 0 ? "(" + cellText(value) + ")" : cellText(value);
}

Space previousOf(Space space) {
    return allSpaces[indexOf(space) - 1];
}

} // namespace

Term signTerm(std::string sign) {
    return {.cells = {{.text = std::move(sign)}}, .ink = Ink::Muted};
}

Remark verdictOf(const Trace& trace) {
    if (trace.visible()) return {"p is visible", "inside every plane", Ink::Good};
    if (trace.clip.xyzw.w() == 0) return {"p is clipped", "w = 0, so there is no divide", Ink::Bad};
    if (trace.behindEye) return {"p is clipped", "behind the eye", Ink::Bad};
    return {"p is clipped", "by " + describePlanes(trace.outcode), Ink::Bad};
}

Equation equationOf(const Snapshot& snapshot, Space space) {
    const Trace& trace = snapshot.trace();
    const Term result = vectorTerm(trace, space, Ink::Followed);
    const auto& step = snapshot.pipeline().stage(space).step;
    if (!step) return {{result}, identityOf(snapshot)};

    const Term before = vectorTerm(trace, previousOf(space), Ink::Text);
    if (step->matrix) return {{matrixTerm(*step, space), signTerm("·"), before, signTerm("="), result}};
    const Term w{.cells = {numberCell(trace.clip.xyzw.w())}, .ink = Ink::W, .caption = "w"};
    return {{before, signTerm("÷"), w, signTerm("="), result}, verdictOf(trace)};
}

std::optional<Term> rowArithmetic(const Snapshot& snapshot, Space space) {
    const auto& step = snapshot.pipeline().stage(space).step;
    if (!step) return std::nullopt;
    const auto before = snapshot.trace().in(previousOf(space));
    const auto after = snapshot.trace().in(space);
    if (!before || !after) return std::nullopt;

    Term term{.columns = step->matrix ? 7U : 4U, .isSum = true, .caption = "row by row"};
    for (int row = 0; row < 4; ++row) {
        term.cells.push_back({.text = fmt::format("{} =", "xyzw"[row])});
        if (!step->matrix) {
            term.cells.push_back({.text = cellText((*before)[row]) + " ÷ " + bracketedIfNegative(before->w())});
        }
        for (int column = 0; step->matrix && column < 4; ++column) {
            const double factor = (*step->matrix)(row, column);
            const std::string lead =
                column == 0 ? cellText(factor) : (factor < 0 ? "− " : "+ ") + cellText(std::abs(factor));
            term.cells.push_back({.text = lead + "×" + bracketedIfNegative((*before)[column]), .dim = factor == 0});
        }
        term.cells.push_back({.text = "="});
        term.cells.push_back({.text = cellText((*after)[row]), .value = (*after)[row]});
    }
    return term;
}

} // namespace sixspaces
