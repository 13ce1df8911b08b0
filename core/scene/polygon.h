// One face of a mesh, which may be concave and need not be quite flat.
#pragma once

#include <span>
#include <vector>

#include "core/scene/mesh.h"

namespace sixspaces {

/// Points to the side from which the corners run anticlockwise. Its length is twice the face's area.
Vec3 areaNormal(const std::vector<Vec3>& vertices, std::span<const Index> face);

/// Appends n − 2 triangles that cover a face of n corners and keep its winding.
void triangulate(const std::vector<Vec3>& vertices, std::span<const Index> face, std::vector<Index>& triangles);

} // namespace sixspaces
