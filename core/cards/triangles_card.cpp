// Perspective by similar triangles: a side view of the eye, the plane z = d and the projectors.
#include <fmt/format.h>

#include "core/cards/topics.h"
#include "core/diagram/diagram_parts.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

constexpr std::size_t mostLetters = 5;

struct Projected {
    std::string name;
    Vec3 point; ///< In view space.
    std::optional<double> factor;
    bool isFollowed = false;
};

/// The selected object's first vertices, lettered from A; and p, if it is none of them.
std::vector<Projected> projectedPoints(const Snapshot& snapshot) {
    std::vector<Projected> points;
    const auto add = [&](const std::string& name, const Trace& trace, bool isFollowed) {
        const auto inView = dividedByW(trace.view.xyzw);
        if (inView) points.push_back({name, *inView, planeFactor(snapshot.scene(), trace), isFollowed});
    };
    const std::vector<std::string> letters = trianglesParts(snapshot);
    const auto vertex = snapshot.followed().vertex;
    for (std::size_t index = 0; index < letters.size(); ++index) {
        add(letters[index],
            snapshot.pipeline().trace({position(snapshot.selectedObject()->mesh->vertices()[index])}),
            vertex == index);
    }
    if (!vertex || *vertex >= letters.size()) add("p", snapshot.trace(), true);
    return points;
}

std::string pairText(const Vec3& point) {
    return fmt::format("({}, {})", proseText(point.x()), proseText(point.y()));
}

/// Seen from the side, x is out of sight.
Vec3 sideOn(const Vec3& point) {
    return {0, point.y(), point.z()};
}

void addTriangle(Diagram& diagram, const Vec3& top, Ink ink, const std::string& height, const std::string& base) {
    const Vec3 foot(0, 0, top.z());
    diagram.sheets.push_back({{Vec3::Zero(), foot, top}, ink, 0.16F, Layer::Behind});
    diagram.lines.push_back({foot, top, {ink, 2.4F, Layer::Front}});
    diagram.labels.push_back({{(foot + top) / 2}, height, ink});
    diagram.labels.push_back({{foot}, base, ink});
}

} // namespace

std::vector<std::string> trianglesParts(const Snapshot& snapshot) {
    const Object* object = snapshot.selectedObject();
    std::vector<std::string> letters;
    while (object != nullptr && letters.size() < std::min(mostLetters, object->mesh->vertices().size())) {
        letters.emplace_back(1, static_cast<char>('A' + letters.size()));
    }
    return letters;
}

CardText trianglesText(const CardInput& input) {
    const double d = input.scene().projection.planeZ;
    Formula formula{
        .explanation =
            "A point and its image lie on one line from the eye, so the two shaded triangles are similar. Every "
            "side shrinks by the same factor, t = d/z. Mper gets the divide to do this, by making w = z/d.",
        .equation = {factorTerms({symbolTerm(planeSymbols(), 4)}, input.rows())},
        .legend = {fmt::format("The image is (x·t, y·t, d), with d = {}.", proseText(d))}};
    formula.equation.terms.insert(formula.equation.terms.begin(), signTerm("Mper ="));

    std::vector<std::vector<std::string>> rows{{"", "point", "ortho", "t = d/z", "perspective"}};
    const std::vector<Projected> points = projectedPoints(input.snapshot);
    for (const auto& [name, point, factor, isFollowed] : points) {
        rows.push_back({name, proseText(point), pairText(point), factor ? proseText(*factor) : "none",
                        factor ? pairText(*factor * point) : "none"});
    }
    Term table = tableTerm(rows);
    for (std::size_t index = table.columns; index < table.cells.size(); ++index) {
        if (points[index / table.columns - 1].isFollowed) table.cells[index].ink = Ink::Followed;
    }
    return {"Similar triangles", "view space, from the side", {{table}}, formula};
}

Diagram trianglesDiagram(const CardInput& input) {
    const Projection& projection = input.scene().projection;
    const double d = projection.planeZ;
    const std::vector<Projected> points = projectedPoints(input.snapshot);
    Diagram diagram{.axisScale = {1, 1, d < 0 ? 1.0 : -1.0}, .flat = true, .home = sideView};
    Box3 frame(Vec3::Zero());
    frame.extend(Vec3(0, 0, d));
    for (const Projected& projected : points) {
        if (!projected.isFollowed) continue;
        frame.extend(sideOn(projected.point));
        diagram.subject = fmt::format("triangles {} {}", projected.name, d < 0);
    }
    if (diagram.subject.empty()) diagram.subject = "triangles";

    // A far point makes a sliver of a triangle, so heights may be drawn larger. That keeps the two similar.
    const double length = frame.sizes().z();
    const double height = frame.sizes().y() > 0 ? frame.sizes().y() : length / 4;
    const double stretch = height < length / 8 ? roundFigure(length / height / 3) : 1;
    diagram.axisScale.y() = stretch;
    diagram.subject += briefText(stretch);
    if (stretch != 1) diagram.notes.push_back(fmt::format("y is drawn at {} times the scale", proseText(stretch)));
    frame.extend(Vec3(0, frame.max().y() + 0.3 * height, 0)).extend(Vec3(0, frame.min().y() - 0.3 * height, 0));
    diagram.focus = {frame.min(), frame.max()};

    diagram.lines.push_back({Vec3::Zero(),
                             {0, 0, 1.1 * (d < 0 ? frame.min().z() : frame.max().z())},
                             {Ink::Z, 1.4F, Layer::Front},
                             true});
    diagram.labels.push_back({{diagram.lines.back().to}, d < 0 ? "−z" : "z", Ink::Z, TextRole::Strong, Rank::Axis});
    diagram.focus.push_back(diagram.lines.back().to);
    diagram.lines.push_back({Vec3::Zero(), {0, frame.max().y(), 0}, {Ink::Y, 1.4F, Layer::Front}, true});
    diagram.labels.push_back({{diagram.lines.back().to}, "y", Ink::Y, TextRole::Strong, Rank::Axis});
    diagram.labels.push_back({{{0, frame.max().y(), d}, {0, frame.min().y(), d}}, "the plane", Ink::Near});
    for (const Projected& projected : points) frame.extend(projected.factor.value_or(0) * sideOn(projected.point));
    diagram.lines.push_back({{0, frame.min().y(), d}, {0, frame.max().y(), d}, {Ink::Near, 1.7F, Layer::Front}});

    for (const auto& [name, point, factor, isFollowed] : points) {
        const Vec3 at = sideOn(point);
        const Ink ink = isFollowed ? Ink::Followed : Ink::Muted;
        diagram.lines.push_back({Vec3::Zero(), at, {ink, isFollowed ? 1.7F : 1, Layer::Front, !isFollowed}});
        diagram.markers.push_back({at, ink, isFollowed ? 5.0F : 3.5F});
        diagram.labels.push_back(
            {{at}, name, ink, TextRole::Strong, isFollowed ? Rank::Followed : Rank::Main, true});
        if (!factor) continue;
        diagram.markers.push_back({*factor * at, ink, 3.4F, true});
        if (!isFollowed) continue;
        diagram.lines.push_back({at, *factor * at, {ink, 1.7F, Layer::Front}});
        addTriangle(diagram, at, Ink::Far, "y = " + proseText(point.y()), "z = " + proseText(point.z()));
        addTriangle(diagram, *factor * at, Ink::Near, "y·t = " + proseText(*factor * point.y()),
                    "d = " + proseText(d));
    }
    addEye(diagram, Vec3::Zero());
    return diagram;
}

} // namespace sixspaces
