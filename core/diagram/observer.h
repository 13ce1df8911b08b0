// Where we stand to look at a pane. Unlike the scene's camera, it never changes a number.
// It sees in parallel projection, so the only perspective in a picture is the one being taught.
#pragma once

#include <string>

#include "core/math/linear.h"

namespace sixspaces {

struct Diagram;

/// Degrees round the vertical axis from the front, and above the horizon.
struct Bearing {
    double yaw = 0;
    double pitch = 0;

    bool operator==(const Bearing&) const = default;
};

struct Observer {
    Bearing bearing;
    Vec3 centre = Vec3::Zero();     ///< After the diagram's `axisScale`.
    Vec2 halfExtent = Vec2::Ones(); ///< At least this much is visible either side of the centre.
    std::string subject;            ///< The diagram's, when last fitted. Empty before the first fit.
    bool turnedByHand = false;
    bool framedByHand = false;

    /// To design pixels from the pane's top left; z grows towards the observer.
    Mat4 screenFromPane(const Diagram& diagram, const Vec2& paneSize) const;
    double pixelsPerUnit(const Vec2& paneSize) const;

    /// The move in the pane's coordinates, square to the line of sight, that a drag on the screen stands for.
    Vec3 displacement(const Diagram& diagram, const Vec2& paneSize, const Vec2& drag) const;

    /// The point in the pane's coordinates, at the centre's depth, that is drawn at a pixel.
    Vec3 pointAt(const Diagram& diagram, const Vec2& paneSize, const Vec2& pixel) const;

    void orbit(const Vec2& drag);
    void pan(const Vec2& paneSize, const Vec2& drag);
    /// Keeps whatever is under `pixel` in place.
    void zoom(const Vec2& paneSize, const Vec2& pixel, double factor);

    bool operator==(const Observer&) const = default;
};

inline constexpr Bearing frontView{0, 0};
inline constexpr Bearing topView{0, 90};
inline constexpr Bearing sideView{90, 0};

/// Frames the diagram's focus, from the same bearing.
Observer refitted(Observer observer, const Diagram& diagram);

/// The diagram's own, if it has one. Else unchanged if it has been fitted to this subject; otherwise fitted, from
/// home unless turned by hand.
Observer preparedFor(Observer observer, const Diagram& diagram);

/// Whether the focus has spilled well out of the pane, or shrunk to a small part of it.
bool needsRefit(const Observer& observer, const Diagram& diagram, const Vec2& paneSize);

/// For easing between two observers. Exactly `to` when `part` is 1.
Observer between(const Observer& from, const Observer& to, double part);

} // namespace sixspaces
