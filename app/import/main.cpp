// sixspaces-import FILE: reads a model with assimp, and writes it to standard output as core/io/mesh_transfer.
#include <assimp/config.h>
#include <assimp/scene.h>
#include <meshoptimizer.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <numeric>

#include "core/io/mesh_transfer.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

/// Joins every instance of every mesh into one, each moved by the transforms of the nodes above it.
class Flattener {
public:
    Flattener(const aiScene& scene, bool weld) : scene_(scene), weld_(weld) {}

    ImportedMesh run() {
        std::vector<std::pair<const aiNode*, Mat4>> waiting{{scene_.mRootNode, Mat4::Identity()}};
        while (!waiting.empty()) {
            const auto [node, above] = waiting.back();
            waiting.pop_back();
            const Eigen::Map<const Eigen::Matrix<ai_real, 4, 4, Eigen::RowMajor>> own(&node->mTransformation.a1);
            const Mat4 placement = above * own.cast<double>();
            for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes))
                addInstance(*scene_.mMeshes[mesh], placement);
            for (unsigned child = node->mNumChildren; child > 0; --child)
                waiting.emplace_back(node->mChildren[child - 1], placement);
        }
        if (scene_.HasAnimations())
            result_.warnings.emplace_back("Ignored the file's animation; this is the pose at rest.");
        return std::move(result_);
    }

private:
    /// Most formats repeat a position for each normal that it has. Only exact repeats are joined.
    std::vector<unsigned> distinctPositions(const aiMesh& mesh) const {
        std::vector<unsigned> renumbered(mesh.mNumVertices);
        std::iota(renumbered.begin(), renumbered.end(), 0U);
        if (!weld_) return renumbered;
        std::vector<aiVector3D> positions(mesh.mVertices, mesh.mVertices + mesh.mNumVertices);
        for (aiVector3D& position : positions) position += aiVector3D(0, 0, 0); // makes −0 equal 0, byte for byte
        meshopt_generateVertexRemap(renumbered.data(), nullptr, positions.size(), positions.data(),
                                    positions.size(), sizeof(aiVector3D));
        return renumbered;
    }

    void addInstance(const aiMesh& mesh, const Mat4& placement) {
        if (!mesh.HasPositions()) return;
        MeshData& data = result_.data;
        const auto first = static_cast<Index>(data.vertices.size());
        const std::vector<unsigned> renumbered = distinctPositions(mesh);
        for (unsigned index = 0; index < mesh.mNumVertices; ++index) {
            if (first + renumbered[index] < data.vertices.size()) continue;
            const aiVector3D& vertex = mesh.mVertices[index];
            data.vertices.emplace_back((placement * position({vertex.x, vertex.y, vertex.z})).head<3>());
        }
        const bool mirrors = placement.topLeftCorner<3, 3>().determinant() < 0;
        std::vector<Index> corners;
        for (const aiFace& face : std::span(mesh.mFaces, mesh.HasFaces() ? mesh.mNumFaces : 0)) {
            corners.clear();
            if (face.mIndices == nullptr)
                throw InputError("the file is cut short: it has fewer faces than it says");
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
                if (index >= mesh.mNumVertices)
                    throw InputError("a face uses vertex " + std::to_string(index) +
                                     ", which the file does not have");
                corners.push_back(first + renumbered[index]);
            }
            if (mirrors) std::ranges::reverse(corners); // so that the outside stays outside
            corners.size() >= 3 ? data.addFace(corners) : data.addLine(corners);
        }
        checkGeometrySize(data.vertices.size(), data.triangleCount());
    }

    const aiScene& scene_;
    bool weld_;
    ImportedMesh result_;
};

void warnIfCoarse(ImportedMesh& mesh) {
    const Box3 bounds = boundsOf(mesh.data.vertices);
    const double farthest = bounds.min().cwiseAbs().cwiseMax(bounds.max().cwiseAbs()).maxCoeff();
    const double spacing = farthest * std::numeric_limits<ai_real>::epsilon();
    if (bounds.isEmpty() || !std::isfinite(spacing) || spacing <= 1e-4 * bounds.diagonal().norm()) return;
    mesh.warnings.push_back(
        "This format is read in single precision, which this far from the origin rounds positions by up to " +
        briefText(spacing / 2, 2) + "; OBJ and PLY keep every digit.");
}

/// Assimp reads as many facets as there are and says nothing.
bool isUnfinishedTextStl(const std::filesystem::path& path) {
    std::string end(std::min<std::size_t>(std::filesystem::file_size(path), 1000), '\0');
    const auto length = static_cast<std::streamsize>(end.size());
    std::ifstream(path, std::ios::binary).seekg(-length, std::ios::end).read(end.data(), length);
    return end.find("vertex") != std::string::npos && end.find("endsolid") == std::string::npos;
}

ImportedMesh importModel(const std::filesystem::path& path) {
    std::string extension = path.extension().string();
    std::ranges::transform(extension, extension.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    Assimp::Importer importer;
    if (!importer.IsExtensionSupported(extension)) {
        throw InputError("unknown extension " + inQuotes(extension) +
                         "; a scene is .json, and a model .obj, .stl, .ply, .gltf, .glb, .fbx, .dae or the like");
    }
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(path.string(), 0);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw InputError("it could not be read as " + extension + ": " +
                         std::string(importer.GetErrorString()).substr(0, 300));
    }
    const bool numbersItsVertices = extension == ".off";
    ImportedMesh mesh = Flattener(*scene, !numbersItsVertices).run();
    warnIfCoarse(mesh);
    if (extension == ".stl" && isUnfinishedTextStl(path)) {
        mesh.warnings.emplace_back("The file has no endsolid line, so it may have been cut short.");
    }
    return mesh;
}

} // namespace
} // namespace sixspaces

int main(int argc, char** argv) {
    try {
        if (argc != 2) throw sixspaces::InputError("sixspaces starts this helper itself; try sixspaces info FILE");
        const std::string bytes = sixspaces::encode(sixspaces::importModel(argv[1]));
        return std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() ? 0 : 2;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
