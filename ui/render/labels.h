// The text inside a picture.
#pragma once

#include "core/diagram/picture.h"
#include "ui/render/theme.h"

class QPainter;

namespace sixspaces {

/// A MeasureText. The size includes the halo.
Vec2 measureLabel(const std::string& text, TextRole role);

/// In design pixels, with a halo that keeps it legible over lines and faces.
void paintLabel(QPainter& painter, const PlacedLabel& label, const Theme& theme);

} // namespace sixspaces
