#include "core/io/model.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>

#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

std::string dropNonFinite(MeshData& data) {
    constexpr Index dropped = std::numeric_limits<Index>::max();
    MeshData kept;
    std::vector<Index> renumbered;
    renumbered.reserve(data.vertices.size());
    for (const Vec3& vertex : data.vertices) {
        renumbered.push_back(vertex.allFinite() ? static_cast<Index>(kept.vertices.size()) : dropped);
        if (vertex.allFinite()) kept.vertices.push_back(vertex);
    }
    for (Index& corner : data.corners) corner = renumbered[corner];
    Index start = 0;
    for (const Index end : data.faceEnds) {
        const std::span face(data.corners.data() + start, end - start);
        if (std::ranges::count(face, dropped) == 0) kept.addFace(face);
        start = end;
    }
    for (const auto& [from, to] : data.segments) {
        if (renumbered[from] != dropped && renumbered[to] != dropped)
            kept.segments.push_back({renumbered[from], renumbered[to]});
    }

    std::vector<std::string> losses{counted(data.faceEnds.size() - kept.faceEnds.size(), "face")};
    if (const std::size_t lost = data.segments.size() - kept.segments.size())
        losses.push_back(counted(lost, "segment"));
    const std::size_t lostVertices = data.vertices.size() - kept.vertices.size();
    data = std::move(kept);
    return fmt::format(
        "Dropped {} whose position is not a finite number, and with that {}; later vertices are renumbered.",
        counted(lostVertices, "vertex", "vertices"), listed(losses));
}

} // namespace

std::optional<double> numberInModel(std::string_view word) {
    if (word.find('#') != std::string_view::npos) return std::numeric_limits<double>::quiet_NaN();
    if (word.starts_with('+')) word.remove_prefix(1);
    if (word.size() > 1 && word.back() == 'f' && !word.ends_with("nf")) word.remove_suffix(1);
    const char decimalMark = word.find(',') == std::string_view::npos ? '.' : ',';
    double value = 0;
    const char* end = word.data() + word.size();
    const auto read = fast_float::from_chars_advanced(
        word.data(), end, value, fast_float::parse_options(fast_float::chars_format::general, decimalMark));
    return read.ec == std::errc() && read.ptr == end ? std::optional(value) : std::nullopt;
}

Model finishedModel(MeshData data, std::vector<std::string> warnings) {
    Model model{.verticesInFile = data.vertices.size(),
                .facesInFile = data.faceEnds.size(),
                .warnings = std::move(warnings)};
    if (data.vertices.empty()) throw InputError("the file has no vertices");
    if (!std::ranges::all_of(data.vertices, [](const Vec3& vertex) { return vertex.allFinite(); })) {
        model.warnings.push_back(dropNonFinite(data));
        if (data.vertices.empty()) throw InputError("no vertex in the file has a finite position");
    }
    model.mesh = std::make_shared<const Mesh>(std::move(data));
    return model;
}

void refuseNonModel(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.empty()) throw InputError("the file is empty");
    const std::string start = lowerCase(std::string(trimmed(bytes.substr(0, 256))));
    constexpr std::string_view webPage = "a web page (HTML), not a model; download the raw file instead";
    constexpr std::string_view compiled = "a compiler's binary object file, not a 3D model";
    constexpr std::array<std::pair<std::string_view, std::string_view>, 12> signatures{{
        {"version https://git-lfs", "a Git LFS pointer, not the model itself; run git lfs pull to fetch it"},
        {"<!doctype html", webPage},
        {"<html", webPage},
        {"404: not found", "a server's \"not found\" reply, not a model; download it again"},
        {"{\\rtf", "rich text; save it again as plain text"},
        {"%pdf", "a PDF document, not a model"},
        {"\x89png", "a PNG image, not a model"},
        {"\xff\xd8\xff", "a JPEG image, not a model"},
        {"\x1f\x8b", "a gzip archive; unpack it first"},
        {"\177elf", compiled},
        {"d\x86", compiled},
        {"l\x01"sv, compiled},
    }};
    for (const auto& [signature, what] : signatures) {
        if (start.starts_with(signature)) throw InputError(fmt::format("this is {}", what));
    }
}

} // namespace sixspaces
