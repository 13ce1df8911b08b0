// How a scene is being looked at. None of this changes a matrix, so none of it is undone or counts as an edit.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include <set>

#include "core/diagram/diagram.h"
#include "core/math/spaces.h"
#include "core/scene/scene.h"

namespace sixspaces {

/// The three general layouts, then one for each topic.
enum class Layout { Pipeline, Step, Compare, Basis, Triangles, Flat, Clipping, Depth, Backwards };

/// The one to start with: a flat projection calls for its own topic.
Layout layoutFor(const Projection& projection);

/// False where a topic is about a projection that the scene does not have.
bool suits(Layout layout, const Projection& projection);

// clang-format off
enum class CardId {
    Model, World, View, Clip, Ndc, Device,
    PerspectiveVolume, ParallelVolume, PerspectiveImage, ParallelImage,
    OwnView, OwnNdc, OwnDevice, OtherView, OtherNdc, OtherDevice, // two conventions
    Basis, Triangles, FlatStep, FlatNdc, Planes, DepthPlot, GapPlot, DepthBuffer, DepthImage, Morph,
};
// clang-format on
inline constexpr std::size_t cardCount = static_cast<std::size_t>(CardId::Morph) + 1;

constexpr CardId cardOf(Space space) {
    return static_cast<CardId>(space);
}

/// Absent for all but the first six cards.
constexpr std::optional<Space> spaceOf(CardId card) {
    return card <= CardId::Device ? std::optional(static_cast<Space>(card)) : std::nullopt;
}

/// As in a scene file.
std::string_view keyOf(CardId card);
/// Throws InputError.
CardId cardNamed(std::string_view key);
std::span<const std::string_view> layoutKeys();

/// Whether products are written M·v or v·M. Automatic is as the convention has it.
enum class Notation { Automatic, Columns, Rows };

/// What the Step layout shows beside the product.
enum class Detail { Arithmetic, Factors, Memory };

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
    double morph = 0;           ///< How far it has gone on towards the next, from 0 to just under 1.
    std::size_t part = 0;       ///< How far a topic has been stepped through.
    std::vector<CardId> panes;  ///< Only these, if any: the layout's own cards, or the six spaces.
    std::optional<CardId> enlarged;
    std::string otherConvention;         ///< What Compare sets beside the scene; empty for the other projection.
    std::shared_ptr<const Scene> theirs; ///< A student's pipeline, which Compare shows in place of either.
    Followed followed;
    std::optional<Vec2> pixel; ///< Where going backwards starts; absent for wherever p lands.

    Look look;
    bool hideCamera = false; ///< In the World pane, for when the subject is the objects alone.
    bool normals = false;
    bool wrongNormals = false; ///< Also show normals carried by the matrix itself.
    bool vanishingPoints = false;
    bool winding = false;
    bool divideFirst = false; ///< Show the mistake of dividing before clipping.
    bool objectNames = false;
    bool ownAxes = false; ///< The selected object's, in world and view space.
    bool fractions = false;
    ClipAxes clipAxes = ClipAxes::Automatic;

    Notation notation = Notation::Automatic;
    bool combined = false; ///< MODELVIEW and MVP in place of V and P.
    Detail detail = Detail::Arithmetic;

    std::array<Observer, cardCount> observers;
    std::set<std::string> hidden; ///< Addresses, as in core/cards/covers.h.
    std::set<std::string> highlighted;
    std::shared_ptr<const Scene> ghost; ///< An earlier state, drawn in outline.

    Observer& observerOf(CardId card) { return observers[observerSlot(card)]; }
    const Observer& observerOf(CardId card) const { return observers[observerSlot(card)]; }
    /// Perspective and orthographic are looked at through one observer, so that their sizes can be compared.
    static std::size_t observerSlot(CardId card);

    /// From 1 for model space to 6 for device space, with the morph in between.
    double position() const { return static_cast<double>(indexOf(stage) + 1) + morph; }
    void setPosition(double position);

    /// Starts another layout from its beginning.
    void show(Layout wanted);
    /// Two large panes, in the pipeline's order.
    void showBeside(CardId card, Space space);
    /// Makes a space current, and shows it in place of an enlarged card or a layout that lacks it.
    void goTo(Space space);
    bool showsEverySpace() const { return layout <= Layout::Step || layout == Layout::Backwards; }
    /// After a change of projection: leaves a topic that no longer applies, or opens the one now called for.
    void follow(const Projection& before, const Projection& after);
    /// Whether a card may be among `panes`.
    bool offers(CardId card) const;
    /// Row by row.
    std::vector<CardId> shownCards() const;
    std::size_t columns() const;
    bool writesRows(const Convention& convention) const;

    bool operator==(const Display&) const = default;
};

} // namespace sixspaces
