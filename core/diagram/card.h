// One card of the window or of a figure: a heading, a picture and its arithmetic.
#pragma once

#include "core/diagram/equation.h"
#include "core/diagram/formulas.h"
#include "core/scene/settings.h"

namespace sixspaces {

struct CardText {
    std::string title;
    std::string subtitle;
    Equation equation;              ///< Without terms on a card that has only a picture.
    std::optional<Formula> formula; ///< In the Step layout.

    bool operator==(const CardText&) const = default;
};

/// The snapshot that a card shows: the scene's own, or in Compare perhaps its counterpart.
const Snapshot& sideOf(const Snapshot& snapshot, CardId card);

CardText cardText(const Snapshot& snapshot, const Display& display, CardId card);
Diagram cardDiagram(const Snapshot& snapshot, const Display& display, CardId card);

/// The cells of the selected object's matrices that change with a number, found by changing it.
LitCells cellsFedBy(const Snapshot& snapshot, const Setting& setting);

} // namespace sixspaces
