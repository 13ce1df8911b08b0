// Reads the statements in one stretch of an OBJ file. Only the OBJ reader needs this.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/mesh.h"

namespace sixspaces::obj {

/// A fault at a byte of the text. The reader turns the place into a line number.
struct Fault {
    const char* at;
    std::string message;
};

struct Indices {
    std::vector<Index> values;
    /// Positions in `values` of negative indices. Those count from this stretch's first vertex, modulo 2³².
    std::vector<Index> relative;
};

enum class Oddity { Weight, ExtraNumbers, ShortFace, ShortLine, FreeForm, Unknown };

struct Tally {
    std::size_t count = 0;
    const char* first = nullptr;
};

using Oddities = std::array<Tally, 6>;

struct Stretch {
    std::vector<Vec3> vertices;
    Indices corners;
    std::vector<Index> faceEnds;
    Indices segmentEnds; ///< Two for each segment.
    Indices points;
    Oddities oddities;
};

/// Known only once the whole file has been read.
struct VertexCounts {
    std::size_t before = 0; ///< In earlier stretches.
    std::size_t total = 0;
};

/// Replaces what `result` holds, reusing its memory. `text` holds whole statements. Indices are checked against
/// `counts` if given. Throws Fault.
void readStretch(std::string_view text, Stretch& result, const std::optional<VertexCounts>& counts = std::nullopt);

/// The start of the first statement at or after `offset`.
std::size_t nextStatement(std::string_view text, std::size_t offset);

} // namespace sixspaces::obj
