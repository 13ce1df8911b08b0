// A context's programs and meshes. Everything here needs it to be current, and is freed with it.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "core/scene/mesh.h"

namespace sixspaces {

/// A mesh in buffers. Each buffer is filled the first time that it is drawn from.
class GpuMesh {
public:
    enum class Part { Faces, Edges, Segments, Vertices, LoosePoints };

    /// Positions are stored about the mesh's centre, so that one far from the origin keeps its precision in floats.
    static Mat4 modelFromLocal(const Mesh& mesh);
    static std::vector<Eigen::Vector3f> localPositions(const Mesh& mesh);

    void draw(const Mesh& mesh, Part part);
    void release();

private:
    void drawTintedFaces(const Mesh& mesh);

    unsigned positions_ = 0;
    unsigned tintedCorners_ = 0;
    std::array<unsigned, 5> indices_{};
};

struct GlProgram {
    unsigned id = 0;
    int glFromLocal = -1;
    int planes = -1;
    int colour = -1;
};

class GlResources {
public:
    /// Made current. `shader` names a pair in resources/shaders; `options` are names to define, between spaces.
    const GlProgram& use(const std::string& shader, const std::string& options);

    GpuMesh& buffersOf(const SharedMesh& mesh);
    void releaseUnusedMeshes();
    /// How many triangles a pane can draw on every frame of a drag.
    std::size_t trianglesPerFrame();

private:
    std::size_t trianglesPerFrame_ = 0;
    std::map<std::string, GlProgram> programs_;
    std::map<std::weak_ptr<const Mesh>, GpuMesh, std::owner_less<>> meshes_;
};

/// For glVertexAttribPointer, which takes an offset into the bound buffer as a pointer.
void setAttribute(unsigned location, int components, unsigned type, std::size_t stride, std::size_t offset);

} // namespace sixspaces
