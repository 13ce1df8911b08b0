#include "core/diagram/display.h"

#include <algorithm>
#include <cmath>

#include "core/text/words.h"

namespace sixspaces {

namespace {

std::vector<CardId> cardsOf(const Display& display) {
    using enum CardId;
    switch (display.layout) {
    case Layout::Step: return {display.morph > 0 ? Morph : cardOf(display.stage)};
    case Layout::Compare:
        if (display.otherConvention.empty() && !display.theirs)
            return {PerspectiveVolume, ParallelVolume, PerspectiveImage, ParallelImage};
        return {OwnView, OwnNdc, OwnDevice, OtherView, OtherNdc, OtherDevice};
    case Layout::Basis: return {Basis};
    case Layout::Triangles: return {Triangles};
    case Layout::Flat: return {World, FlatStep, FlatNdc, Device};
    case Layout::Clipping: return {Planes, Device};
    case Layout::Depth: return {DepthPlot, GapPlot, DepthBuffer, DepthImage};
    case Layout::Backwards: return {Device, Ndc, Clip, View, World, Model};
    case Layout::Pipeline: break;
    }
    return {Model, World, View, Clip, Ndc, Device};
}

} // namespace

Layout layoutFor(const Projection& projection) {
    if (!projection.isFlat()) return Layout::Pipeline;
    return projection.type == ProjectionType::Plane ? Layout::Triangles : Layout::Flat;
}

bool suits(Layout layout, const Projection& projection) {
    if (layout == Layout::Depth) return projection.hasNearAndFar();
    return (layout != Layout::Triangles && layout != Layout::Flat) || layout == layoutFor(projection);
}

std::string_view keyOf(CardId card) {
    constexpr std::array<std::string_view, cardCount> keys{"model",
                                                           "world",
                                                           "view",
                                                           "clip",
                                                           "ndc",
                                                           "device",
                                                           "perspective_volume",
                                                           "parallel_volume",
                                                           "perspective_image",
                                                           "parallel_image",
                                                           "own_view",
                                                           "own_ndc",
                                                           "own_device",
                                                           "other_view",
                                                           "other_ndc",
                                                           "other_device",
                                                           "basis",
                                                           "triangles",
                                                           "flat_step",
                                                           "flat_ndc",
                                                           "planes",
                                                           "depth_plot",
                                                           "gap_plot",
                                                           "depth_buffer",
                                                           "depth_image",
                                                           "morph"};
    return keys[static_cast<std::size_t>(card)];
}

CardId cardNamed(std::string_view key) {
    std::vector<std::string> keys;
    for (std::size_t card = 0; card < cardCount; ++card) {
        if (keys.emplace_back(keyOf(static_cast<CardId>(card))) == key) return static_cast<CardId>(card);
    }
    throw InputError(unknownName("pane", key, keys));
}

std::span<const std::string_view> layoutKeys() {
    static constexpr std::array<std::string_view, 9> keys{
        "pipeline", "step", "compare", "basis", "triangles", "flat", "clipping", "depth", "backwards"};
    return keys;
}

Vec4 Followed::modelPoint(const Scene& scene) const {
    const bool exists =
        vertex && object < scene.objects.size() && *vertex < scene.objects[object].mesh->vertices().size();
    return exists ? position(scene.objects[object].mesh->vertices()[*vertex]) : point;
}

Followed followedWithin(const Scene& scene, Followed followed) {
    if (followed.object >= scene.objects.size()) {
        if (!scene.objects.empty()) return landmarkOf(scene, scene.objects.size() - 1);
        return {.vertex = std::nullopt, .point = followed.point};
    }
    const bool vertexIsGone =
        followed.vertex && *followed.vertex >= scene.objects[followed.object].mesh->vertices().size();
    return vertexIsGone ? landmarkOf(scene, followed.object) : followed;
}

Followed landmarkOf(const Scene& scene, std::size_t object) {
    Followed followed{.object = object, .vertex = std::nullopt};
    if (object >= scene.objects.size() || scene.objects[object].mesh->vertices().empty()) return followed;
    const std::vector<Vec3>& vertices = scene.objects[object].mesh->vertices();
    const auto highest = std::ranges::max_element(vertices, {}, [](const Vec3& vertex) { return vertex.y(); });
    followed.vertex = static_cast<Index>(highest - vertices.begin());
    return followed;
}

std::size_t Display::observerSlot(CardId card) {
    const bool followsNeighbour = card == CardId::ParallelVolume || card == CardId::ParallelImage;
    return static_cast<std::size_t>(card) - (followsNeighbour ? 1 : 0);
}

void Display::setPosition(double position) {
    const double index = std::clamp(position - 1, 0.0, static_cast<double>(allSpaces.size() - 1));
    stage = allSpaces[static_cast<std::size_t>(index)];
    morph = index - std::floor(index);
}

void Display::show(Layout wanted) {
    panes.clear();
    if (wanted == layout) return;
    layout = wanted;
    morph = 0;
    part = 0;
    enlarged.reset();
    pixel.reset();
}

void Display::showBeside(CardId card, Space space) {
    if (layout == Layout::Step) show(Layout::Pipeline);
    if (card == CardId::Morph) card = cardOf(stage);
    enlarged.reset();
    panes = {card, cardOf(space)};
    if (spaceOf(card) && (panes[1] < panes[0]) != (layout == Layout::Backwards)) std::swap(panes[0], panes[1]);
    if (panes[0] == panes[1]) panes.pop_back();
}

void Display::goTo(Space space) {
    stage = space;
    morph = 0;
    const CardId card = cardOf(space);
    if (enlarged) enlarged = card;
    if (std::ranges::count(panes, card) != 0) return;
    if (!showsEverySpace()) show(Layout::Pipeline);
    if (panes.size() == 2) { // the step into it
        showBeside(card, space == Space::Model ? Space::World : allSpaces[indexOf(space) - 1]);
    } else if (!panes.empty()) {
        panes = {card};
    }
}

void Display::follow(const Projection& before, const Projection& after) {
    if (!suits(layout, after) ||
        (layout == Layout::Pipeline && layoutFor(before) != layoutFor(after) && after.isFlat()))
        show(layoutFor(after));
}

bool Display::offers(CardId card) const {
    return layout != Layout::Step && (spaceOf(card) || std::ranges::count(cardsOf(*this), card) != 0);
}

std::vector<CardId> Display::shownCards() const {
    std::vector<CardId> cards = panes;
    std::erase_if(cards, [this](CardId card) { return !offers(card); });
    if (cards.empty()) cards = cardsOf(*this);
    if (enlarged && std::ranges::count(cards, *enlarged) != 0) return {*enlarged};
    return cards;
}

std::size_t Display::columns() const {
    const std::size_t count = shownCards().size();
    return count <= 3 ? count : (count + 1) / 2;
}

bool Display::writesRows(const Convention& convention) const {
    return notation == Notation::Automatic ? convention.rowVectors : notation == Notation::Rows;
}

} // namespace sixspaces
