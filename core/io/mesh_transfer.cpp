#include "core/io/mesh_transfer.h"

#include <algorithm>
#include <cstring>

#include "core/text/input_error.h"

namespace sixspaces {
namespace {

constexpr const char* damaged = "the file is damaged: its faces and vertices do not fit together";

template <typename List>
void put(std::string& bytes, const List& list) {
    const std::size_t count = list.size();
    bytes.append(reinterpret_cast<const char*>(&count), sizeof count);
    bytes.append(reinterpret_cast<const char*>(list.data()), count * sizeof(list[0]));
}

void take(std::string_view& bytes, void* into, std::size_t size) {
    if (size > bytes.size()) throw InputError(damaged);
    if (size > 0) std::memcpy(into, bytes.data(), size);
    bytes.remove_prefix(size);
}

template <typename List>
void take(std::string_view& bytes, List& list) {
    std::size_t count = 0;
    take(bytes, &count, sizeof count);
    if (count > bytes.size() / sizeof(list[0])) throw InputError(damaged);
    list.resize(count);
    take(bytes, list.data(), count * sizeof(list[0]));
}

bool isSound(const MeshData& data) {
    const auto exists = [&](Index index) { return index < data.vertices.size(); };
    std::size_t start = 0;
    for (const Index end : data.faceEnds) {
        if (end < start + 3) return false;
        start = end;
    }
    return start == data.corners.size() && std::ranges::all_of(data.corners, exists) &&
           std::ranges::all_of(data.segments, [&](const Edge& edge) { return exists(edge[0]) && exists(edge[1]); });
}

} // namespace

std::string encode(const ImportedMesh& mesh) {
    std::string bytes;
    put(bytes, mesh.data.vertices);
    put(bytes, mesh.data.corners);
    put(bytes, mesh.data.faceEnds);
    put(bytes, mesh.data.segments);
    for (const std::string& warning : mesh.warnings) put(bytes, warning);
    return bytes;
}

ImportedMesh decodeMesh(std::string_view bytes) {
    ImportedMesh mesh;
    take(bytes, mesh.data.vertices);
    take(bytes, mesh.data.corners);
    take(bytes, mesh.data.faceEnds);
    take(bytes, mesh.data.segments);
    while (!bytes.empty()) take(bytes, mesh.warnings.emplace_back());
    if (!isSound(mesh.data)) throw InputError(damaged);
    return mesh;
}

} // namespace sixspaces
