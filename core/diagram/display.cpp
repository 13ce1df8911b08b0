#include "core/diagram/display.h"

#include <algorithm>
#include <cmath>

namespace sixspaces {

namespace {

std::vector<CardId> cardsOf(const Display& display) {
    using enum CardId;
    switch (display.layout) {
    case Layout::Step: return {display.morph > 0 ? Morph : cardOf(display.stage)};
    case Layout::Compare:
        if (display.otherConvention.empty())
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
    if (wanted == layout) return;
    layout = wanted;
    morph = 0;
    part = 0;
    enlarged.reset();
    pixel.reset();
}

void Display::follow(const Projection& before, const Projection& after) {
    if (!suits(layout, after) || (layout == Layout::Pipeline && before.type != after.type)) show(layoutFor(after));
}

std::vector<CardId> Display::shownCards() const {
    std::vector<CardId> cards = cardsOf(*this);
    if (enlarged && std::ranges::count(cards, *enlarged) != 0) return {*enlarged};
    return cards;
}

std::size_t Display::columns() const {
    const std::size_t count = shownCards().size();
    return count <= 2 ? count : count / 2;
}

bool Display::writesRows(const Convention& convention) const {
    return notation == Notation::Automatic ? convention.rowVectors : notation == Notation::Rows;
}

} // namespace sixspaces
