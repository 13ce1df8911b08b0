// What each of the six panes draws.
#pragma once

#include "core/diagram/diagram.h"
#include "core/diagram/snapshot.h"
#include "core/pipeline/rasteriser.h"

namespace sixspaces {

Diagram modelDiagram(const Snapshot& snapshot, const Display& display);
Diagram worldDiagram(const Snapshot& snapshot, const Display& display);
Diagram viewDiagram(const Snapshot& snapshot, const Display& display);
/// Only the eye, the volume and the objects; in three dimensions even under the 2D window.
Diagram viewVolumeDiagram(const Snapshot& snapshot, const Display& display);
Diagram clipDiagram(const Snapshot& snapshot, const Display& display);
Diagram ndcDiagram(const Snapshot& snapshot, const Display& display);

/// How a pane is being looked at, for a diagram that depends on it.
struct Viewing {
    Observer observer;
    Vec2 paneSize = Vec2::Zero();
};

/// Depth is drawn once the observer has moved away from the front, and true pixels once they are large enough.
Diagram deviceDiagram(const Snapshot& snapshot, const Display& display, const Viewing& viewing);

/// The same without true pixels.
Diagram deviceFrame(const Snapshot& snapshot, const Display& display, bool faceOn);

/// Fills a device diagram with a raster, in place of its solids' faces.
void showPixels(Diagram& device, const PixelRegion& region, std::vector<std::uint32_t> colours);

/// Where to stand in the world to look the same way as the camera.
Bearing bearingOfCamera(const Scene& scene, const Mat4& worldFromView);

/// Never Automatic.
ClipAxes clipAxesFor(const Scene& scene, ClipAxes wanted);

/// The corners of the view volume that a refit should show, in view space. A far plane well beyond everything
/// else is left out, or the objects would be specks.
std::vector<Vec3> volumeFocus(const Snapshot& snapshot);

/// From the side, with the line of sight running to the right.
inline constexpr Bearing besideTheCamera{68, 11};
inline constexpr Bearing besideTheBox{64, 13};

} // namespace sixspaces
