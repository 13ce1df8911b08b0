// A picture's flat marks through QPainter, for SVG and PDF.
#pragma once

#include "core/diagram/drawing.h"
#include "ui/render/theme.h"

class QPainter;

namespace sixspaces {

/// In design pixels.
void paintDrawing(QPainter& painter, const Drawing& drawing, const Theme& theme);

} // namespace sixspaces
