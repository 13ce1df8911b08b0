// Geometry in model space. A mesh never changes, so scenes, undo steps and panes all share one copy.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "core/math/linear.h"
#include "core/scene/colour.h"

namespace sixspaces {

using Index = std::uint32_t;
using Edge = std::array<Index, 2>;

/// Every index must name a vertex, every vertex must be finite, and every face needs three corners or more.
struct MeshData {
    std::vector<Vec3> vertices;
    std::vector<Index> corners;  ///< Of all faces, one after another.
    std::vector<Index> faceEnds; ///< Where each face stops in `corners`.
    std::vector<Edge> segments;  ///< Lines that belong to no face.
    std::vector<Tint> faceTints; ///< One for each face, or none at all.

    void addFace(std::span<const Index> face);
    void addLine(std::span<const Index> path);
    std::size_t triangleCount() const { return corners.size() - 2 * faceEnds.size(); }
};

class Mesh {
public:
    /// Throws InputError past the limits on size.
    explicit Mesh(MeshData data);

    const std::vector<Vec3>& vertices() const { return data_.vertices; }
    const std::vector<Edge>& segments() const { return data_.segments; }
    const std::vector<Tint>& faceTints() const { return data_.faceTints; }
    const Box3& bounds() const { return bounds_; }

    std::size_t faceCount() const { return data_.faceEnds.size(); }
    std::span<const Index> face(std::size_t index) const;

    /// Three indices for each triangle. A face of n corners gives n − 2 of them, in the order of the faces.
    const std::vector<Index>& triangles() const { return triangles_.empty() ? data_.corners : triangles_; }
    std::size_t triangleCount() const { return data_.triangleCount(); }

    /// The faces' own outlines, each edge once, without the triangulation's diagonals. Found on first use.
    const std::vector<Edge>& edges() const;

    /// Vertices in no face and no line, as in a point cloud. Found on first use.
    const std::vector<Index>& loosePoints() const;

    double area() const;

    /// Estimated from a sample of the faces; 0 without faces.
    double typicalEdgeLength() const { return typicalEdgeLength_; }

private:
    MeshData data_;
    Box3 bounds_;
    std::vector<Index> triangles_; ///< Empty when every face is a triangle already.
    double typicalEdgeLength_ = 0;
    mutable std::once_flag edgesFound_;
    mutable std::vector<Edge> edges_;
    mutable std::once_flag loosePointsFound_;
    mutable std::vector<Index> loosePoints_;
};

using SharedMesh = std::shared_ptr<const Mesh>;

/// Absent unless a model or a scene of this size is past the limits.
std::optional<std::string> sizeComplaint(std::size_t vertices, std::size_t triangles);

/// Throws that as an InputError.
void checkGeometrySize(std::size_t vertices, std::size_t triangles);

} // namespace sixspaces
