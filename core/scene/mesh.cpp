#include "core/scene/mesh.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/scene/limits.h"
#include "core/scene/polygon.h"
#include "core/text/input_error.h"

namespace sixspaces {
namespace {

template <typename Visit>
void forEachSide(const Mesh& mesh, const Visit& visit) {
    for (std::size_t index = 0; index < mesh.faceCount(); ++index) {
        const auto face = mesh.face(index);
        Index previous = face.back();
        for (const Index corner : face) {
            if (corner != previous) visit(std::min(previous, corner), std::max(previous, corner));
            previous = corner;
        }
    }
}

/// Buckets the sides by their lower vertex, which is several times quicker than sorting them all.
std::vector<Edge> distinctEdges(const Mesh& mesh) {
    std::vector<Index> bucketEnds(mesh.vertices().size() + 1);
    forEachSide(mesh, [&](Index low, Index) { ++bucketEnds[low + 1]; });
    std::partial_sum(bucketEnds.begin(), bucketEnds.end(), bucketEnds.begin());
    std::vector<Index> highEnds(bucketEnds.back());
    forEachSide(mesh, [&](Index low, Index high) { highEnds[bucketEnds[low]++] = high; });

    std::vector<Edge> edges;
    edges.reserve(highEnds.size() / 2 + highEnds.size() / 16);
    std::vector<Index> lastJoinedTo(mesh.vertices().size(), std::numeric_limits<Index>::max());
    Index side = 0;
    for (Index low = 0; low < mesh.vertices().size(); ++low) {
        for (; side < bucketEnds[low]; ++side) {
            const Index high = highEnds[side];
            if (std::exchange(lastJoinedTo[high], low) != low) edges.push_back({low, high});
        }
    }
    return edges;
}

double sampledEdgeLength(const Mesh& mesh) {
    constexpr std::size_t samples = 1009; // a prime, so as not to fall in step with a grid's rows
    const std::size_t count = std::min(samples, mesh.faceCount());
    double sum = 0;
    for (std::size_t sample = 0; sample < count; ++sample) {
        const auto face = mesh.face(sample * mesh.faceCount() / count);
        const Vec3& middle = mesh.vertices()[face[1]];
        sum += std::sqrt((mesh.vertices()[face[0]] - middle).norm() * (mesh.vertices()[face[2]] - middle).norm());
    }
    return count == 0 ? 0 : sum / static_cast<double>(count);
}

} // namespace

void MeshData::addFace(std::span<const Index> face) {
    corners.insert(corners.end(), face.begin(), face.end());
    faceEnds.push_back(static_cast<Index>(corners.size()));
}

void MeshData::addLine(std::span<const Index> path) {
    for (std::size_t index = 1; index < path.size(); ++index) segments.push_back({path[index - 1], path[index]});
}

std::optional<std::string> sizeComplaint(std::size_t vertices, std::size_t triangles) {
    if (vertices <= limits::vertices && triangles <= limits::triangles) return std::nullopt;
    return fmt::format("too large: the limits are {} million vertices and {} million triangles",
                       limits::vertices / 1'000'000, limits::triangles / 1'000'000);
}

void checkGeometrySize(std::size_t vertices, std::size_t triangles) {
    if (const auto complaint = sizeComplaint(vertices, triangles)) throw InputError(*complaint);
}

Mesh::Mesh(MeshData data) : data_(std::move(data)), bounds_(boundsOf(data_.vertices)) {
    checkGeometrySize(data_.vertices.size(), triangleCount());
    if (!bounds_.isEmpty() && std::max(bounds_.max().maxCoeff(), -bounds_.min().minCoeff()) > limits::magnitude) {
        throw InputError(fmt::format("a coordinate is beyond the limit of ±{}", limits::magnitude));
    }
    if (triangleCount() != faceCount()) {
        triangles_.reserve(3 * triangleCount());
        for (std::size_t index = 0; index < faceCount(); ++index) {
            if (face(index).size() > limits::cornersPerFace) {
                throw InputError(fmt::format("a face has more than {} corners", limits::cornersPerFace));
            }
            triangulate(data_.vertices, face(index), triangles_);
        }
    }
    typicalEdgeLength_ = sampledEdgeLength(*this);
}

std::span<const Index> Mesh::face(std::size_t index) const {
    const Index start = index == 0 ? 0 : data_.faceEnds[index - 1];
    return {data_.corners.data() + start, data_.faceEnds[index] - start};
}

const std::vector<Edge>& Mesh::edges() const {
    std::call_once(edgesFound_, [this] { edges_ = distinctEdges(*this); });
    return edges_;
}

const std::vector<Index>& Mesh::loosePoints() const {
    std::call_once(loosePointsFound_, [this] {
        std::vector<char> used(data_.vertices.size());
        for (const Index corner : data_.corners) used[corner] = 1;
        for (const Edge& segment : data_.segments) used[segment[0]] = used[segment[1]] = 1;
        for (Index vertex = 0; vertex < used.size(); ++vertex) {
            if (used[vertex] == 0) loosePoints_.push_back(vertex);
        }
    });
    return loosePoints_;
}

double Mesh::area() const {
    const std::vector<Index>& corners = triangles();
    double twiceArea = 0;
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const Vec3& a = data_.vertices[corners[first]];
        twiceArea += (data_.vertices[corners[first + 1]] - a).cross(data_.vertices[corners[first + 2]] - a).norm();
    }
    return twiceArea / 2;
}

} // namespace sixspaces
