// From NDC to pixels.
#pragma once

#include "core/math/convention.h"
#include "core/math/spaces.h"

namespace sixspaces {

/// In pixels, measured from the device origin. Pixel centres lie at +0.5.
struct Viewport {
    double x = 0;
    double y = 0;
    double width = 800;
    double height = 600;

    bool operator==(const Viewport&) const = default;
};

/// Stretches −1…1 over the viewport, and takes depth to 0…1.
Transform<Space::Device, Space::Ndc> viewportTransform(const Viewport& viewport, const Convention& convention);

/// −1 where NDC y and device y run opposite ways on the screen, otherwise +1.
double viewportYSign(const Convention& convention);

} // namespace sixspaces
