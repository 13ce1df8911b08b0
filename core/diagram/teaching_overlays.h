// What a lecturer may add to any pane, or take away from it.
#pragma once

#include "core/diagram/diagram.h"
#include "core/diagram/snapshot.h"

namespace sixspaces {

/// Whatever differs in the same pane of an earlier scene, in dashed outline.
void addGhost(Diagram& diagram, const Diagram& earlier);

void addObjectNames(Diagram& diagram, const Scene& scene);

/// The selected object's origin and unit vectors, which are the columns of M.
void addOwnAxes(Diagram& diagram, const Snapshot& snapshot);

/// A question mark, framed as the diagram is, so that nothing moves when it is revealed.
Diagram covered(const Diagram& diagram);

} // namespace sixspaces
