#include "core/cards/card.h"

#include "core/cards/topics.h"

namespace sixspaces {

CardText cardText(const Snapshot& snapshot, const Display& display, CardId card) {
    const CardInput input{snapshot, display, card};
    if (const auto space = spaceOf(card))
        return (display.layout == Layout::Backwards ? backwardsText : spaceText)(input, *space);
    if (card == CardId::Morph) return morphText(input);
    if (card < CardId::Basis) return compareText(input);
    if (card == CardId::Basis) return basisText(input);
    if (card == CardId::Triangles) return trianglesText(input);
    if (card < CardId::Planes) return flatText(input);
    return card == CardId::Planes ? clippingText(input) : depthText(input);
}

Diagram cardDiagram(const Snapshot& snapshot, const Display& display, CardId card, const Vec2& paneSize) {
    const CardInput input{snapshot, display, card, paneSize};
    if (const auto space = spaceOf(card))
        return (display.layout == Layout::Backwards ? backwardsDiagram : spaceDiagram)(input, *space);
    if (card == CardId::Morph) return morphDiagram(input);
    if (card < CardId::Basis) return compareDiagram(input);
    if (card == CardId::Basis) return basisDiagram(input);
    if (card == CardId::Triangles) return trianglesDiagram(input);
    if (card == CardId::FlatStep) return flatStepDiagram(input);
    if (card == CardId::FlatNdc) return spaceDiagram(input, Space::Ndc);
    return card == CardId::Planes ? clippingDiagram(input) : depthDiagram(input);
}

std::vector<std::string> partsOf(const Snapshot& snapshot, const Display& display) {
    if (display.layout == Layout::Basis) return basisParts();
    if (display.layout == Layout::Triangles) return trianglesParts(snapshot);
    if (display.layout == Layout::Flat) return flatParts(snapshot);
    if (display.layout == Layout::Clipping) return clippingParts(snapshot);
    return {};
}

std::optional<std::size_t> currentPart(const Snapshot& snapshot, const Display& display) {
    const std::size_t count = partsOf(snapshot, display).size();
    if (count == 0) return std::nullopt;
    if (display.layout != Layout::Triangles) return std::min(display.part, count - 1);
    const auto vertex = snapshot.followed().vertex;
    return vertex && *vertex < count ? std::optional<std::size_t>(*vertex) : std::nullopt;
}

void choosePart(Display& display, std::size_t part) {
    if (display.layout == Layout::Triangles) {
        display.followed.vertex = static_cast<Index>(part); // its parts are the lettered points
    } else {
        display.part = part;
    }
}

} // namespace sixspaces
