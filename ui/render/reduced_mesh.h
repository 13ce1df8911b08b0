// A stand-in for a mesh that is too heavy to draw on every frame of a drag. It is only ever drawn, never measured.
#pragma once

#include "core/scene/mesh.h"

namespace sixspaces {

/// Indices into the whole mesh's own vertices.
struct ReducedMesh {
    std::vector<Index> triangles;
    std::vector<Edge> edges;
};

/// `positions` are the mesh's vertices as floats.
ReducedMesh reduced(const Mesh& mesh, const std::vector<Eigen::Vector3f>& positions, std::size_t mostTriangles);

} // namespace sixspaces
