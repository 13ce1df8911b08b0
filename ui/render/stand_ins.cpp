#include "ui/render/stand_ins.h"

#include <meshoptimizer.h>

#include <map>
#include <unordered_map>

#include "ui/render/gl_resources.h"

namespace sixspaces {
namespace {

std::vector<Index> fewerTriangles(const Mesh& mesh, std::size_t budget) {
    const std::vector<Index>& whole = mesh.triangles();
    if (whole.size() <= 3 * budget) return whole;
    const std::vector<Eigen::Vector3f> positions = GpuMesh::localPositions(mesh);
    std::vector<Index> kept(whole.size());
    // Clustering on a grid takes a tenth of the time of collapsing edges, and copes with a soup of triangles.
    kept.resize(meshopt_simplifySloppy(kept.data(), whole.data(), whole.size(), positions.front().data(),
                                       positions.size(), sizeof(Eigen::Vector3f), 3 * budget, 1));
    return kept;
}

SharedMesh reduced(const Mesh& mesh, std::size_t budget) {
    MeshData data;
    std::unordered_map<Index, Index> renumbered;
    const auto keep = [&](Index vertex) {
        const auto [entry, isNew] = renumbered.try_emplace(vertex, static_cast<Index>(data.vertices.size()));
        if (isNew) data.vertices.push_back(mesh.vertices()[vertex]);
        return entry->second;
    };
    const std::vector<Index> corners = fewerTriangles(mesh, budget);
    for (std::size_t first = 0; first < corners.size(); first += 3)
        data.addFace(std::array{keep(corners[first]), keep(corners[first + 1]), keep(corners[first + 2])});
    const std::vector<Edge>& segments = mesh.segments();
    for (std::size_t index = 0; index < segments.size(); index += segments.size() / budget + 1)
        data.segments.push_back({keep(segments[index][0]), keep(segments[index][1])});
    const std::vector<Index>& points = mesh.loosePoints();
    for (std::size_t index = 0; index < points.size(); index += points.size() / budget + 1) keep(points[index]);
    return std::make_shared<const Mesh>(std::move(data));
}

} // namespace

std::size_t weightOf(const Mesh& mesh) {
    return std::max(mesh.triangleCount(), mesh.vertices().size());
}

SharedMesh standInFor(const SharedMesh& mesh, std::size_t budget) {
    static std::mutex guard;
    static std::map<std::weak_ptr<const Mesh>, std::map<std::size_t, SharedMesh>, std::owner_less<>> made;
    std::unique_lock lock(guard);
    std::map<std::size_t, SharedMesh>& byBudget = made[mesh];
    const auto larger = byBudget.lower_bound(budget);
    if (larger != byBudget.end() && larger->first == budget) return larger->second;
    const SharedMesh source = larger == byBudget.end() ? mesh : larger->second;
    std::erase_if(made, [](const auto& entry) { return entry.first.expired(); });
    lock.unlock();
    const SharedMesh standIn = reduced(*source, budget);
    lock.lock();
    return byBudget.try_emplace(budget, standIn).first->second;
}

void prepareForDrawing(const SharedMesh& mesh, Progress& progress) {
    progress.report(0.9);
    mesh->edges();
    mesh->loosePoints();
    progress.report(0.95);
    if (weightOf(*mesh) > 3 * softwareBudget) standInFor(mesh, softwareBudget);
}

} // namespace sixspaces
