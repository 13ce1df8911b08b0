#include "core/pipeline/depth.h"

#include <algorithm>
#include <cmath>

namespace sixspaces {
namespace {

Vec4 clipAtDistance(const Scene& scene, const Pipeline& pipeline, double distance) {
    return product(pipeline.clipFromView.matrix, Vec4(0, 0, scene.convention.forwardZ() * distance, 1));
}

double depthFromNdc(double ndcZ, const Convention& convention) {
    return (ndcZ - convention.lowestDepth()) / (1 - convention.lowestDepth());
}

double levelsOf(DepthFormat format) {
    return format == DepthFormat::Bits16 ? 0xffff : 0xffffff;
}

/// Floats crowd together near 0, which is what reversed Z makes use of.
double floatSpacing(double value) {
    const auto size = static_cast<float>(std::min(std::abs(value), 1.0));
    return size == 0 ? std::numeric_limits<float>::denorm_min() : size - std::nextafter(size, 0.0F);
}

} // namespace

double depthAtDistance(const Scene& scene, const Pipeline& pipeline, double distance) {
    const Vec4 clip = clipAtDistance(scene, pipeline, distance);
    return depthFromNdc(clip.z() / clip.w(), scene.convention);
}

double storedDepth(double ndcZ, DepthFormat format, const Convention& convention) {
    const auto z = static_cast<float>(std::clamp(ndcZ, convention.lowestDepth(), 1.0));
    const auto depth = static_cast<float>(depthFromNdc(z, convention));
    return format == DepthFormat::Float ? depth : std::round(depth * levelsOf(format)) / levelsOf(format);
}

double smallestGap(const Scene& scene, const Pipeline& pipeline, double distance, DepthFormat format) {
    const Vec4 clip = clipAtDistance(scene, pipeline, distance);
    const double depthPerNdc = 1 / (1 - scene.convention.lowestDepth());
    // With a range of −1…1 the floats have already lost their fine steps near −1, whatever the buffer could hold.
    double step = std::max(floatSpacing(depthAtDistance(scene, pipeline, distance)),
                           depthPerNdc * floatSpacing(clip.z() / clip.w()));
    if (format != DepthFormat::Float) step = std::max(step, 1 / levelsOf(format));

    // NDC z = (a·z + b) / (c·z + d), whose slope is (a·d − b·c) / w².
    const double slope =
        std::abs(pipeline.clipFromView.matrix.bottomRightCorner<2, 2>().determinant()) / (clip.w() * clip.w());
    return step / (depthPerNdc * slope);
}

} // namespace sixspaces
