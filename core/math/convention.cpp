#include "core/math/convention.h"

#include <array>

namespace sixspaces {

DepthRange depthRange(const Convention& convention, bool reversedZ) {
    // With signed n and f, NDC z runs the same way as view z, which falls with distance in a right-handed view.
    const bool nearIsHighest = convention.perspectiveW() < 0;
    if (nearIsHighest != reversedZ) return {.atNear = 1, .atFar = convention.lowestDepth()};
    return {.atNear = convention.lowestDepth(), .atFar = 1};
}

std::span<const NamedConvention> namedConventions() {
    static constexpr std::array<NamedConvention, 7> table{{
        {"opengl", "OpenGL", {}},
        {"canvas", "Canvas", {.originTopLeft = true}},
        {"direct3d",
         "Direct3D",
         {.leftHanded = true, .depthZeroToOne = true, .originTopLeft = true, .rowVectors = true}},
        {"vulkan", "Vulkan", {.depthZeroToOne = true, .ndcYDown = true, .originTopLeft = true}},
        {"metal", "Metal", {.depthZeroToOne = true, .originTopLeft = true}},
        {"webgpu", "WebGPU", {.depthZeroToOne = true, .originTopLeft = true}},
        {"textbook", "Textbook", {.signedNearFar = true}},
    }};
    return table;
}

std::string describe(const Convention& convention) {
    std::string text = convention.leftHanded ? "left-handed" : "right-handed";
    text += convention.depthZeroToOne ? ", depth 0…1" : ", depth −1…1";
    if (convention.signedNearFar) text += ", signed n and f";
    if (convention.ndcYDown) text += ", NDC y down";
    return text;
}

} // namespace sixspaces
