#include "ui/render/reduced_mesh.h"

#include <meshoptimizer.h>

#include <algorithm>

namespace sixspaces {

ReducedMesh reduced(const Mesh& mesh, const std::vector<Eigen::Vector3f>& positions, std::size_t mostTriangles) {
    const std::vector<Index>& whole = mesh.triangles();
    std::vector<Index> kept(whole.size());
    // Clustering on a grid takes a tenth of the time of collapsing edges, and copes with a soup of triangles.
    kept.resize(meshopt_simplifySloppy(kept.data(), whole.data(), whole.size(), positions.front().data(),
                                       positions.size(), sizeof(Eigen::Vector3f),
                                       std::min(whole.size(), 3 * mostTriangles), 1));
    ReducedMesh result{.triangles = {kept.begin(), kept.end()}};
    for (std::size_t corner = 0; corner < kept.size(); ++corner) {
        const auto [low, high] = std::minmax(kept[corner], kept[corner % 3 == 2 ? corner - 2 : corner + 1]);
        result.edges.push_back({low, high});
    }
    std::ranges::sort(result.edges);
    result.edges.erase(std::ranges::unique(result.edges).begin(), result.edges.end());
    return result;
}

} // namespace sixspaces
