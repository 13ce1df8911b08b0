// The cards of each layout. Only core/cards needs this; everything else asks `cardText` and `cardDiagram`.
#pragma once

#include "core/cards/card.h"

namespace sixspaces {

/// What every card is made from.
struct CardInput {
    const Snapshot& snapshot;
    const Display& display;
    CardId card;
    Vec2 paneSize = Vec2::Zero();

    const Scene& scene() const { return snapshot.scene(); }
    bool rows() const { return display.writesRows(scene().convention); }
    Viewing viewing() const { return {display.observerOf(card), paneSize}; }
    CardInput of(const Snapshot& other) const { return {other, display, card, paneSize}; }
    /// The display's part, or the last if there are not that many.
    std::size_t partOf(std::size_t count) const { return std::min(display.part, count - 1); }
};

/// matrix · previous point = this point
Equation spaceEquation(const CardInput& input, Space space);
CardText spaceText(const CardInput& input, Space space);
Diagram spaceDiagram(const CardInput& input, Space space);

CardText morphText(const CardInput& input);
Diagram morphDiagram(const CardInput& input);

CardText compareText(const CardInput& input);
Diagram compareDiagram(const CardInput& input);

std::vector<std::string> basisParts();
CardText basisText(const CardInput& input);
Diagram basisDiagram(const CardInput& input);

std::vector<std::string> trianglesParts(const Snapshot& snapshot);
CardText trianglesText(const CardInput& input);
Diagram trianglesDiagram(const CardInput& input);

std::vector<std::string> flatParts(const Snapshot& snapshot);
CardText flatText(const CardInput& input);
Diagram flatStepDiagram(const CardInput& input);

std::vector<std::string> clippingParts(const Snapshot& snapshot);
CardText clippingText(const CardInput& input);
Diagram clippingDiagram(const CardInput& input);

CardText depthText(const CardInput& input);
Diagram depthDiagram(const CardInput& input);

CardText backwardsText(const CardInput& input, Space space);
Diagram backwardsDiagram(const CardInput& input, Space space);

} // namespace sixspaces
