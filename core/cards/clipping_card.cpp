// Clipping, one plane at a time. It is done in clip space, but drawn in view space, where things keep their shape.
#include <fmt/format.h>

#include "core/cards/formulas.h"
#include "core/cards/topics.h"
#include "core/diagram/diagram_parts.h"
#include "core/pipeline/primitives.h"

namespace sixspaces {
namespace {

constexpr std::size_t mostMarks = 400;
constexpr std::size_t mostOutcodes = 30;

const PlaneTallies& talliesOf(const Snapshot& snapshot) {
    return snapshot.derived("tallies", [&] {
        return clipPrimitives(snapshot.scene(), snapshot.pipeline().clipVolume, snapshot.objects());
    });
}

/// A digit for each plane, in the order of the table: 1 where the point is outside it.
std::string outcodeText(const ClipVolume& volume, const Vec4& clip) {
    std::string digits;
    for (const Plane plane : volume.planes()) digits += volume.distance(plane, clip) < 0 ? '1' : '0';
    return digits;
}

void addPlane(Diagram& diagram, const ViewVolume& volume, Plane plane) {
    const auto side = static_cast<unsigned>(plane);
    std::array<Vec3, 4> corners;
    std::size_t count = 0;
    for (unsigned index = 0; index < 8; ++index) {
        if ((index >> (side / 2) & 1U) == side % 2) corners[count++] = volume.corners[index];
    }
    const std::vector<Vec3> outline = outlineOf(corners);
    diagram.sheets.push_back({outline, inkOf(plane), 0.13F});
    addOutline(diagram, outline, {inkOf(plane), 2.4F});
    if (plane < Plane::Near)
        diagram.labels.push_back({outline, std::string(nameOf(plane)), inkOf(plane), TextRole::Strong});
}

void addCreatedVertices(Diagram& diagram, const Snapshot& snapshot, Plane plane) {
    const auto viewFromClip = inverse(snapshot.pipeline().clipFromView.matrix);
    const std::vector<Vec4>& created = talliesOf(snapshot)[static_cast<std::size_t>(plane)].created;
    if (!viewFromClip || created.size() > mostMarks) {
        if (!created.empty()) diagram.notes.emplace_back("the new vertices are not marked");
        return;
    }
    for (const Vec4& vertex : created) {
        if (const auto inView = dividedByW(*viewFromClip * vertex))
            diagram.markers.push_back({*inView, inkOf(plane), 3});
    }
    if (!created.empty()) diagram.notes.emplace_back("dots are new vertices");
}

/// Those of small objects that are not all zeros; and all of the selected object's, where they are few.
void addOutcodes(Diagram& diagram, const Snapshot& snapshot) {
    std::size_t room = mostOutcodes;
    for (const PlacedObject& placed : snapshot.objects()) {
        const std::vector<Vec3>& vertices = snapshot.scene().objects[placed.index].mesh->vertices();
        if (vertices.size() > mostOutcodes) continue;
        const bool isSelected = placed.index == snapshot.followed().object;
        const Mat4 viewFromModel = snapshot.pipeline().viewFromWorld.matrix * placed.worldFromModel.matrix;
        for (const Vec3& vertex : vertices) {
            const auto at = mapped(viewFromModel, vertex);
            const std::string code =
                outcodeText(snapshot.pipeline().clipVolume, placed.clipFromModel.matrix * position(vertex));
            const bool isOutside = code.find('1') != std::string::npos;
            const bool isWanted = isSelected ? isOutside || vertices.size() <= 8 : isOutside && room > 0;
            if (!at || !isWanted) continue;
            room -= isSelected ? 0 : 1;
            diagram.labels.push_back({{*at}, code, Ink::Text, TextRole::Small, Rank::VertexNumber});
        }
    }
}

} // namespace

std::vector<std::string> clippingParts(const Snapshot& snapshot) {
    std::vector<std::string> names{"before"};
    for (const Plane plane : snapshot.pipeline().clipVolume.planes()) names.emplace_back(nameOf(plane));
    return names;
}

CardText clippingText(const CardInput& input) {
    const ClipVolume& volume = input.snapshot.pipeline().clipVolume;
    const std::size_t done = input.partOf(volume.planes().size() + 1);
    const Vec4& p = input.snapshot.trace().clip.xyzw;
    std::vector<std::vector<std::string>> rows{{"plane", "keeps", "kept", "cut", "rejected", "new", "p's bit"}};
    for (const Plane plane : volume.planes()) {
        const auto index = static_cast<std::size_t>(plane);
        const PlaneTally& tally = talliesOf(input.snapshot)[index];
        const auto count = [&](std::size_t number) { return index < done ? std::to_string(number) : ""; };
        rows.push_back({std::string(nameOf(plane)), conditionOf(volume, plane), count(tally.kept), count(tally.cut),
                        count(tally.rejected), count(tally.created.size()),
                        outcodeText(volume, p).substr(index, 1)});
    }
    Term table = tableTerm(rows);
    table.caption = "faces and lines, and the new corners that they get";
    for (std::size_t column = 0; done > 0 && column < table.columns; ++column)
        table.cells[done * table.columns + column].ink = inkOf(volume.planes()[done - 1]);
    if (done == 0) return {"Before clipping", "an outcode has a 1 for each plane failed", {{table}}};
    return {fmt::format("Clipped by the {} plane", nameOf(volume.planes()[done - 1])),
            "drawn in view space",
            {{table}}};
}

Diagram clippingDiagram(const CardInput& input) {
    const Snapshot& snapshot = input.snapshot;
    const ClipVolume& volume = snapshot.pipeline().clipVolume;
    const std::size_t done = input.partOf(volume.planes().size() + 1);
    Diagram diagram = viewVolumeDiagram(
        snapshot.derived(fmt::format("planes {}", done), [&] { return snapshot.clippedByFirst(done); }),
        input.display);
    diagram.home = {58, 24};
    addOutcodes(diagram, snapshot);
    if (done == 0) return diagram;
    const Plane plane = volume.planes()[done - 1];
    if (snapshot.pipeline().viewVolume) addPlane(diagram, *snapshot.pipeline().viewVolume, plane);
    addCreatedVertices(diagram, snapshot, plane);
    return diagram;
}

} // namespace sixspaces
