// One card of the window or of a figure: a heading, a picture and its arithmetic.
#pragma once

#include "core/cards/equation.h"
#include "core/cards/formulas.h"
#include "core/diagram/space_diagrams.h"

namespace sixspaces {

struct CardText {
    std::string title;
    std::string subtitle;
    Equation equation;              ///< Without terms on a card that has only a picture.
    std::optional<Formula> formula; ///< Beside the picture, on a card that has the board to itself.
    bool subtitleIsHint = false;    ///< It tells of the mouse, so a figure leaves it out.

    bool operator==(const CardText&) const = default;
};

CardText cardText(const Snapshot& snapshot, const Display& display, CardId card);
Diagram cardDiagram(const Snapshot& snapshot, const Display& display, CardId card, const Vec2& paneSize);

/// The one equation that a presentation shows for all its cards: that of `card`, or the two matrices being
/// compared.
struct SharedEquation {
    Equation equation;
    CardId card = CardId::World; ///< Whose it is.
};
SharedEquation sharedEquation(const Snapshot& snapshot, const Display& display, CardId card);

/// The snapshot that a card shows: the scene's own, or in Compare perhaps its counterpart.
const Snapshot& sideOf(const Snapshot& snapshot, const Display& display, CardId card);

/// The names of the parts that a topic steps through. Empty for a layout that has none.
std::vector<std::string> partsOf(const Snapshot& snapshot, const Display& display);

/// Absent when none of them is current.
std::optional<std::size_t> currentPart(const Snapshot& snapshot, const Display& display);
void choosePart(Display& display, std::size_t part);

} // namespace sixspaces
