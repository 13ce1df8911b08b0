// What each of the six panes draws.
#pragma once

#include "core/diagram/diagram.h"
#include "core/diagram/snapshot.h"

namespace sixspaces {

Diagram modelDiagram(const Snapshot& snapshot, const Display& display);
Diagram worldDiagram(const Snapshot& snapshot, const Display& display);
Diagram viewDiagram(const Snapshot& snapshot, const Display& display);
Diagram clipDiagram(const Snapshot& snapshot, const Display& display);
Diagram ndcDiagram(const Snapshot& snapshot, const Display& display);

/// Depth is only drawn once the observer has moved away from the front.
Diagram deviceDiagram(const Snapshot& snapshot, const Display& display, const Observer& observer);

/// Never Automatic.
ClipAxes clipAxesFor(const Scene& scene, ClipAxes wanted);

/// The corners of the view volume that a refit should show, in view space. A far plane well beyond everything
/// else is left out, or the objects would be specks.
std::vector<Vec3> volumeFocus(const Snapshot& snapshot);

/// From the side, with the line of sight running to the right.
inline constexpr Bearing besideTheCamera{68, 11};
inline constexpr Bearing besideTheBox{64, 13};

} // namespace sixspaces
