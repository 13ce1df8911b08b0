// Naming the point to follow, in the window's box or on the command line. The parsers throw InputError.
#pragma once

#include <string>
#include <string_view>

#include "core/diagram/display.h"

namespace sixspaces {

/// "x, y, z" or "x, y, z, w".
Vec4 parsePoint(std::string_view text);

/// A vertex's number, from 0, which must exist in the object.
Index parseVertex(const Scene& scene, std::size_t object, std::string_view text);

/// Either of the two.
Followed parseFollowed(const Scene& scene, std::size_t object, std::string_view text);

/// As `parsePoint` reads it, with w only if it is not 1.
std::string pointText(const Vec4& point, int digits);

/// The vertex `stride` further on in the selected object, going round at the ends.
Followed followedAfter(const Scene& scene, const Followed& followed, int stride);

} // namespace sixspaces
