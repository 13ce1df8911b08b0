#include "core/diagram/following.h"

#include <fmt/format.h>

#include <cmath>

#include "core/text/expression.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

std::size_t vertexCount(const Scene& scene, std::size_t object) {
    return object < scene.objects.size() ? scene.objects[object].mesh->vertices().size() : 0;
}

} // namespace

Vec4 parsePoint(std::string_view text) {
    std::vector<double> numbers = parseNumbers(text);
    if (numbers.size() != 3 && numbers.size() != 4) {
        throw InputError(fmt::format("a point is x, y, z or x, y, z, w, but {} has {}", inQuotes(text),
                                     counted(numbers.size(), "number")));
    }
    numbers.push_back(1);
    Vec4 point(numbers.data());
    checkMagnitude(point.cwiseAbs().maxCoeff());
    return point;
}

Index parseVertex(const Scene& scene, std::size_t object, std::string_view text) {
    const double number = parseNumber(text);
    const std::size_t count = vertexCount(scene, object);
    if (count == 0) throw InputError("there are no vertices to choose from");
    if (number < 0 || number >= static_cast<double>(count) || number != std::round(number)) {
        throw InputError(fmt::format("there is no vertex {}: those of {} run from 0 to {}", briefText(number, 12),
                                     inQuotes(scene.objects[object].name), count - 1));
    }
    return static_cast<Index>(number);
}

Followed parseFollowed(const Scene& scene, std::size_t object, std::string_view text) {
    if (trimmed(text).find_first_of(",; ") == std::string_view::npos)
        return {object, parseVertex(scene, object, text)};
    return {object, std::nullopt, parsePoint(text)};
}

std::string pointText(const Vec4& point, int digits) {
    std::string text;
    for (int axis = 0; axis < (point.w() == 1 ? 3 : 4); ++axis)
        text += (axis > 0 ? ", " : "") +
                briefText(point[axis], std::abs(point[axis]) < 1000 ? digits : std::max(digits, 9));
    return text;
}

Followed followedAfter(const Scene& scene, const Followed& followed, int stride) {
    const auto count = static_cast<std::int64_t>(vertexCount(scene, followed.object));
    if (count == 0) return followed;
    const std::int64_t next = followed.vertex ? *followed.vertex + std::int64_t{stride} : 0;
    return {followed.object, static_cast<Index>((next % count + count) % count)};
}

} // namespace sixspaces
