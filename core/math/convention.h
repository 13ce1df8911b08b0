// The sign choices on which graphics APIs and textbooks differ, as data.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sixspaces {

/// The defaults are OpenGL's.
struct Convention {
    bool leftHanded = false;     ///< View space looks down +z, not −z.
    bool depthZeroToOne = false; ///< NDC z runs 0…1, not −1…1.
    bool ndcYDown = false;
    bool originTopLeft = false; ///< Of device space; otherwise bottom left.
    bool rowVectors = false;    ///< Written v·M. Only the notation changes.
    bool signedNearFar = false; ///< n and f are written as z coordinates, and the divide is by z itself.

    /// The sign of view-space z in front of the eye.
    double forwardZ() const { return leftHanded ? 1 : -1; }
    /// The sign of NDC y at the top of the picture.
    double upY() const { return ndcYDown ? -1 : 1; }
    /// The sign of w in front of the eye, under perspective.
    double perspectiveW() const { return signedNearFar ? forwardZ() : 1; }
    double lowestDepth() const { return depthZeroToOne ? 0 : -1; }

    bool operator==(const Convention&) const = default;
};

/// The NDC z of the near and far planes.
struct DepthRange {
    double atNear = -1;
    double atFar = 1;

    /// +1 where NDC z grows with distance, −1 where it shrinks.
    double direction() const { return atFar > atNear ? 1 : -1; }
};

DepthRange depthRange(const Convention& convention, bool reversedZ);

struct NamedConvention {
    std::string_view key;
    std::string_view title;
    Convention convention;
};

std::span<const NamedConvention> namedConventions();

/// Such as "right-handed, depth −1…1".
std::string describe(const Convention& convention);

} // namespace sixspaces
