// What the device pane adds when the scene or the user calls for it. `z` is the depth to draw at.
#pragma once

#include "core/diagram/space_diagrams.h"

namespace sixspaces {

/// "stretched 1.33× wide", or empty if the viewport's aspect is the volume's.
std::string describeStretch(const Scene& scene);

/// What a circle has become.
void addStretch(Diagram& diagram, const Scene& scene, const Box2& viewport, double z);

/// "two-point perspective", for the selected object's axes; or under a parallel projection, their foreshortening.
std::string describeParallelLines(const Snapshot& snapshot);

/// Of the selected object's three axes, with the edges of its bounding box drawn on to meet there.
void addVanishingPoints(Diagram& diagram, const Snapshot& snapshot, double z);

/// A turning arrow on each of the selected object's faces.
void addWinding(Diagram& diagram, const Snapshot& snapshot, double z);

/// Once pixels are large enough to tell apart, or when the depth buffer is not the graphics card's own.
void addTruePixels(Diagram& diagram, const Snapshot& snapshot, const Viewing& viewing);

} // namespace sixspaces
