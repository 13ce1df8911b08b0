// Which cells light up under a control.
#pragma once

#include "core/cards/equation.h"
#include "core/diagram/snapshot.h"
#include "core/scene/settings.h"

namespace sixspaces {

/// The cells of the selected object's matrices that change with a number, found by changing it.
LitCells cellsFedBy(const Snapshot& snapshot, const Setting& setting);

} // namespace sixspaces
