// Where two scenes differ, by the parameter table.
#pragma once

#include "core/scene/parameters.h"

namespace sixspaces {

struct Difference {
    Parameter parameter;
    Value before;
    Value after;
};

/// Only of keys that both scenes have.
std::vector<Difference> differences(const Scene& before, const Scene& after);

} // namespace sixspaces
