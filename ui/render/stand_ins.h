// Lighter meshes for those that are too heavy to draw on every frame of a drag. They are drawn, and never measured.
#pragma once

#include "core/io/model.h"

namespace sixspaces {

/// How many triangles a pane can draw on every frame where OpenGL runs on the processor.
inline constexpr std::size_t softwareBudget = 4096;

std::size_t weightOf(const Mesh& mesh);

/// With at most `budget` each of triangles, lines and loose points. It is made once, and kept while the mesh lives.
SharedMesh standInFor(const SharedMesh& mesh, std::size_t budget);

/// Does now, on any thread, what the first frame would otherwise hold the window up for.
void prepareForDrawing(const SharedMesh& mesh, Progress& progress);

} // namespace sixspaces
