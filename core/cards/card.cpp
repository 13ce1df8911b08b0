#include "core/cards/card.h"

#include "core/cards/covers.h"
#include "core/cards/topics.h"
#include "core/diagram/teaching_overlays.h"

namespace sixspaces {

namespace {

/// What makes one family of cards.
struct Maker {
    CardText (*text)(const CardInput&);
    Diagram (*diagram)(const CardInput&);
};

Maker makerOf(const Display& display, CardId card) {
    if (spaceOf(card) && display.layout == Layout::Backwards) {
        return {[](const CardInput& input) { return backwardsText(input, *spaceOf(input.card)); },
                [](const CardInput& input) { return backwardsDiagram(input, *spaceOf(input.card)); }};
    }
    if (spaceOf(card)) {
        return {[](const CardInput& input) { return spaceText(input, *spaceOf(input.card)); },
                [](const CardInput& input) { return spaceDiagram(input, *spaceOf(input.card)); }};
    }
    switch (card) {
    case CardId::Morph: return {morphText, morphDiagram};
    case CardId::Basis: return {basisText, basisDiagram};
    case CardId::Triangles: return {trianglesText, trianglesDiagram};
    case CardId::FlatStep: return {flatText, flatStepDiagram};
    case CardId::FlatNdc: return {flatText, [](const CardInput& input) { return spaceDiagram(input, Space::Ndc); }};
    case CardId::Planes: return {clippingText, clippingDiagram};
    default: return card < CardId::Basis ? Maker{compareText, compareDiagram} : Maker{depthText, depthDiagram};
    }
}

/// The card of Compare that shows the same thing for the other side.
std::optional<CardId> oppositeOf(CardId card) {
    if (card == CardId::PerspectiveVolume) return CardId::ParallelVolume;
    if (card == CardId::ParallelVolume) return CardId::PerspectiveVolume;
    if (card < CardId::OwnView || card > CardId::OtherDevice) return std::nullopt;
    return static_cast<CardId>(static_cast<int>(card) + (card < CardId::OtherView ? 3 : -3));
}

} // namespace

CardText cardText(const Snapshot& snapshot, const Display& display, CardId card) {
    CardText text = makerOf(display, card).text({snapshot, display, card});
    if (!display.panes.empty()) text.formula.reset(); // chosen panes are all picture
    if (display.fractions) writeFractions(text.equation);
    applyCovers(text, display, card);
    return text;
}

Diagram cardDiagram(const Snapshot& snapshot, const Display& display, CardId card, const Vec2& paneSize) {
    const auto make = makerOf(display, card).diagram;
    Diagram diagram = make({snapshot, display, card, paneSize});
    if (display.objectNames) addObjectNames(diagram, snapshot.scene());
    if (display.ownAxes && (card == CardId::World || card == CardId::View)) addOwnAxes(diagram, snapshot);
    if (display.ghost && !diagram.pixels && suits(display.layout, display.ghost->projection))
        addGhost(diagram, make({snapshot.ghost(display), display, card, paneSize}));
    return display.hidden.contains(pictureAddress(card)) ? covered(diagram) : diagram;
}

SharedEquation sharedEquation(const Snapshot& snapshot, const Display& display, CardId card) {
    const auto textOf = [&](CardId which) { return cardText(snapshot, display, which); };
    SharedEquation shared{withoutWorking(textOf(card).equation), card};
    const std::vector<CardId> shown = display.shownCards();
    for (auto other = shown.begin(); other != shown.end() && shared.equation.terms.empty(); ++other)
        shared = {withoutWorking(textOf(*other).equation), *other};

    const auto opposite = oppositeOf(shared.card);
    if (!opposite || std::ranges::count(shown, *opposite) == 0) return shared;
    shared.equation = {};
    for (const CardId side : {std::min(shared.card, *opposite), std::max(shared.card, *opposite)}) {
        const CardText text = textOf(side);
        shared.equation.terms.push_back(
            *std::ranges::max_element(text.equation.terms, {}, [](const Term& term) { return term.cells.size(); }));
        Term& matrix = shared.equation.terms.back();
        matrix.caption =
            matrix.caption.substr(0, matrix.caption.find(' ')) + ", " + text.title.substr(0, text.title.find(' '));
    }
    return shared;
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
