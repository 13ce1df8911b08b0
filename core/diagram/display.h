// How a scene is being looked at. None of this changes a matrix, so none of it is undone or counts as an edit.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/diagram/observer.h"
#include "core/math/spaces.h"
#include "core/scene/scene.h"

namespace sixspaces {

enum class Layout { Pipeline, Step, Compare };

/// The six spaces in order, then the four cards of the Compare layout.
enum class CardId {
    Model,
    World,
    View,
    Clip,
    Ndc,
    Device,
    PerspectiveVolume,
    ParallelVolume,
    PerspectiveImage,
    ParallelImage,
};
inline constexpr std::size_t cardCount = 10;

constexpr CardId cardOf(Space space) {
    return static_cast<CardId>(space);
}

constexpr bool isCompareCard(CardId card) {
    return card > CardId::Device;
}

Space spaceOf(CardId card);

/// Which three of clip space's four coordinates are drawn.
enum class ClipAxes { Automatic, XYW, XYZ, XZW };

/// The selected object, and the point of its model space that every pane marks as p.
struct Followed {
    std::size_t object = 0;
    std::optional<Index> vertex = 0; ///< Absent for a free point.
    Vec4 point{0, 0, 0, 1};          ///< Used if there is no such vertex.

    Vec4 modelPoint(const Scene& scene) const;
    bool operator==(const Followed&) const = default;
};

/// The nearest thing to `followed` that exists in the scene.
Followed followedWithin(const Scene& scene, Followed followed);

/// The object's highest vertex, which is easy to see in most pictures.
Followed landmarkOf(const Scene& scene, std::size_t object);

struct Display {
    Layout layout = Layout::Pipeline;
    Space stage = Space::World; ///< The one that the Step layout shows.
    std::optional<CardId> enlarged;
    Followed followed;
    Look look;
    bool hideCamera = false; ///< In the World pane, for when the subject is the objects alone.
    bool normals = false;
    bool wrongNormals = false; ///< Also show normals carried by the matrix itself.
    ClipAxes clipAxes = ClipAxes::Automatic;
    std::array<Observer, 8> observers; ///< One for each space; then one for each row of Compare.

    Observer& observerOf(CardId card) { return observers[observerSlot(card)]; }
    const Observer& observerOf(CardId card) const { return observers[observerSlot(card)]; }
    static std::size_t observerSlot(CardId card);

    /// Row by row.
    std::vector<CardId> shownCards() const;
    std::size_t columns() const;

    bool operator==(const Display&) const = default;
};

} // namespace sixspaces
