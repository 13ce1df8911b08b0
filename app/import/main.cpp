// sixspaces-import FILE: reads a model with assimp, and writes it to standard output as core/io/mesh_transfer.
#include <assimp/config.h>
#include <assimp/scene.h>
#include <meshoptimizer.h>

#include <algorithm>
#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <numeric>
#include <regex>
#include <set>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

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

/// Assimp logs some of what it drops or repairs, and goes on.
class Repairs final : public Assimp::LogStream {
public:
    explicit Repairs(std::set<std::string>& found) : found_(found) {}

    void write(const char* message) override {
        static const std::regex aboutGeometry(
            R"(^\w+, +T\d+: *(.*\b(faces?|facets?|index|indices|vertex|vertices|polygons?)\b.*?)\.?\s*$)",
            std::regex::icase);
        constexpr std::size_t mostKinds = 5;
        std::cmatch match;
        if (found_.size() < mostKinds && std::regex_search(message, match, aboutGeometry)) found_.insert(match[1]);
    }

private:
    std::set<std::string>& found_;
};

/// Assimp tells text from binary by the exact length, knows only lower-case words, and takes a text that stops
/// early as complete.
std::string tidiedStl(const std::filesystem::path& path, std::vector<std::string>& warnings) {
    std::string bytes(std::filesystem::file_size(path), '\0');
    std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    constexpr std::size_t headerBytes = 84;
    constexpr std::size_t facetBytes = 50;
    if (bytes.size() >= headerBytes &&
        std::string_view(bytes).substr(0, headerBytes + facetBytes).find('\0') != std::string::npos) {
        std::uint32_t facets = 0;
        std::memcpy(&facets, &bytes[headerBytes - sizeof facets], sizeof facets);
        const std::size_t length = headerBytes + facetBytes * facets;
        if (bytes.size() < length)
            throw InputError("the file is cut short: it holds fewer facets than its header says");
        if (bytes.size() >= length + facetBytes)
            warnings.emplace_back("Ignored what follows the last facet that the header counts.");
        bytes.resize(length);
        return bytes;
    }
    bytes = lowerCase(std::move(bytes));
    if (bytes.rfind("endsolid") == std::string::npos && bytes.find("facet") != std::string::npos) {
        if (!trimmed(bytes).ends_with("endfacet"))
            throw InputError("the file is cut short: it stops in the middle of a facet");
        warnings.emplace_back("The file has no endsolid line, so it may have been cut short.");
    }
    return bytes;
}

ImportedMesh importModel(const std::filesystem::path& path) {
    const std::string extension = lowerCase(path.extension().string());
    Assimp::Importer importer;
    if (!importer.IsExtensionSupported(extension)) {
        throw InputError("unknown extension " + inQuotes(extension) +
                         "; a scene is .json, and a model .obj, .stl, .ply, .gltf, .glb, .fbx, .dae or the like");
    }
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    static std::set<std::string> repairs; // the logger, which owns the stream, is never taken down
    Assimp::DefaultLogger::create(nullptr, Assimp::Logger::NORMAL, 0)
        ->attachStream(new Repairs(repairs), Assimp::Logger::Warn | Assimp::Logger::Err);

    std::vector<std::string> warnings;
    const std::string stl = extension == ".stl" ? tidiedStl(path, warnings) : "";
    const aiScene* scene = stl.empty() ? importer.ReadFile(path.string(), 0)
                                       : importer.ReadFileFromMemory(stl.data(), stl.size(), 0, "stl");
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw InputError("it could not be read as " + extension + ": " +
                         std::string(importer.GetErrorString()).substr(0, 300));
    }
    if (extension == ".dae")
        scene->mRootNode->mTransformation = {}; // only its unit is there, and nothing is rescaled
    const bool numbersItsVertices = extension == ".off";
    ImportedMesh mesh = Flattener(*scene, !numbersItsVertices).run();
    warnIfCoarse(mesh);
    std::ranges::move(warnings, std::back_inserter(mesh.warnings));
    for (const std::string& repair : repairs)
        mesh.warnings.push_back("Some geometry was dropped or altered; assimp says " + inQuotes(repair) + ".");
    return mesh;
}

} // namespace
} // namespace sixspaces

int main(int argc, char** argv) {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    try {
        if (argc != 2) throw sixspaces::InputError("sixspaces starts this helper itself; try sixspaces info FILE");
        const std::string bytes = sixspaces::encode(sixspaces::importModel(argv[1]));
        return std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() ? 0 : 2;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
