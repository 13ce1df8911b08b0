// From device coordinates to pixels, as a graphics card does it: a pixel belongs to a triangle if its centre does.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/pipeline/visibility.h"

namespace sixspaces {

/// A rectangle of the framebuffer, in device coordinates.
struct PixelRegion {
    int x = 0;
    int y = 0;
    int width = 0; ///< In samples.
    int height = 0;
    int stride = 1; ///< Pixels to a sample, where a large framebuffer need only be seen coarsely.

    bool operator==(const PixelRegion&) const = default;
};

/// Row by row, from the region's lowest device y.
struct Raster {
    PixelRegion region;
    std::vector<std::uint32_t> colours; ///< 0xAARRGGBB; 0 where nothing is drawn.
    std::vector<double> depths;         ///< As the scene's depth buffer stores them.
};

enum class RasterMode { Filled, Edges };

Raster rasterise(const Scene& scene, const Pipeline& pipeline, std::span<const PlacedObject> objects,
                 const PixelRegion& region, RasterMode mode = RasterMode::Filled);

/// With the stride that keeps its longer side within `mostSamples`.
PixelRegion wholeFramebuffer(const Scene& scene, int mostSamples);

} // namespace sixspaces
