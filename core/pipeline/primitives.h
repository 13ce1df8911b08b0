// Faces and lines on their way through clipping and culling.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/pipeline/visibility.h"

namespace sixspaces {

enum class PrimitiveKind { Face, Line };

struct Primitive {
    std::size_t object = 0;
    PrimitiveKind kind = PrimitiveKind::Face;
    std::size_t index = 0;     ///< Among the object's faces, or its segments.
    std::vector<Vec4> corners; ///< In clip space, in their original order.
};

/// What one plane does to the primitives that reach it.
struct PlaneTally {
    std::size_t kept = 0;
    std::size_t cut = 0;
    std::size_t rejected = 0;
    std::vector<Vec4> created; ///< New vertices, in clip space; one for each primitive that gains it.
};

using PlaneTallies = std::array<PlaneTally, 6>;

/// Clips every face and line, one plane after another, and hands `visit` what is left of each.
PlaneTallies clipPrimitives(const Scene& scene, const ClipVolume& volume, std::span<const PlacedObject> objects,
                            const std::function<void(const Primitive&)>& visit = {});

bool facesFront(std::span<const Vec4> clipCorners, const Scene& scene);
bool isCulled(std::span<const Vec4> clipCorners, const Scene& scene);

struct CulledMesh {
    SharedMesh kept; ///< Both have all the vertices, so their numbers stay the same.
    SharedMesh culled;
};

CulledMesh cullFaces(const Scene& scene, const PlacedObject& object);

/// The mistake of dividing before clipping: a mesh whose vertices are the object's NDC, joined by straight lines.
SharedMesh dividedFirst(const Mesh& mesh, const PlacedObject& object);

} // namespace sixspaces
