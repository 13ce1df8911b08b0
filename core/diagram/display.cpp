#include "core/diagram/display.h"

#include <algorithm>

namespace sixspaces {

Space spaceOf(CardId card) {
    if (!isCompareCard(card)) return static_cast<Space>(card);
    return card < CardId::PerspectiveImage ? Space::View : Space::Device;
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
    if (!isCompareCard(card)) return static_cast<std::size_t>(card);
    return spaceOf(card) == Space::View ? 6 : 7;
}

std::vector<CardId> Display::shownCards() const {
    using enum CardId;
    if (layout == Layout::Step) return {cardOf(stage)};
    if (enlarged && isCompareCard(*enlarged) == (layout == Layout::Compare)) return {*enlarged};
    if (layout == Layout::Compare) return {PerspectiveVolume, ParallelVolume, PerspectiveImage, ParallelImage};
    return {Model, World, View, Clip, Ndc, Device};
}

std::size_t Display::columns() const {
    return (shownCards().size() + 1) / 2;
}

} // namespace sixspaces
