// The look of the standard widgets.
#pragma once

#include "ui/render/theme.h"

namespace sixspaces {

/// To the whole application.
void applyStyle(const Theme& theme);

} // namespace sixspaces
