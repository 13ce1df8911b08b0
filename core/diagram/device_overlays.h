// What the device pane adds when the scene or the user calls for it. `z` is the depth to draw at.
#pragma once

#include "core/diagram/space_diagrams.h"

namespace sixspaces {

/// "stretched 1.33× wide", or empty if the viewport's aspect is the volume's.
std::string describeStretch(const Scene& scene);

/// What a circle has become.
void addStretch(Diagram& diagram, const Scene& scene, const Box2& viewport, double z);

/// Of the selected object's three axes. Under a parallel projection there are none, and a note gives each axis's
/// foreshortening instead.
void addVanishingPoints(Diagram& diagram, const Snapshot& snapshot, double z);

/// A turning arrow on each of the selected object's faces.
void addWinding(Diagram& diagram, const Snapshot& snapshot, double z);

/// Once pixels are large enough to tell apart, or when the depth buffer is not the graphics card's own.
void addTruePixels(Diagram& diagram, const Snapshot& snapshot, const Viewing& viewing);

} // namespace sixspaces
