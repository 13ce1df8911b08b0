// A mesh as bytes, to pass from the import helper to the program that started it. Not a file format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/scene/mesh.h"

namespace sixspaces {

struct ImportedMesh {
    MeshData data;
    std::vector<std::string> warnings;
};

std::string encode(const ImportedMesh& mesh);

/// Throws InputError if the bytes are cut short, or do not make a sound mesh.
ImportedMesh decodeMesh(std::string_view bytes);

} // namespace sixspaces
