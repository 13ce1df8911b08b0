// Carries what a diagram draws besides its solids into another, for the morph.
#pragma once

#include "core/diagram/diagram.h"

namespace sixspaces {

struct Carriage {
    Mat4 guides;           ///< From the source's pane coordinates; the results are divided by w.
    Mat4 axes;             ///< Must be affine.
    float opacity = 1;     ///< Of lines, sheets and axes.
    float textOpacity = 1; ///< Of labels and markers, which would crowd each other if both ends' showed at once.
};

/// Leaves out the followed point, and anything that the carriage would send through infinity.
void carryGuides(Diagram& into, const Diagram& source, const Carriage& carriage);

} // namespace sixspaces
