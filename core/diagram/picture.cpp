#include "core/diagram/picture.h"

#include <algorithm>
#include <cmath>

#include "core/diagram/label_layout.h"
#include "core/diagram/picking.h"
#include "core/math/projections.h"
#include "core/math/transforms.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

constexpr std::size_t mostVertexNumbers = 250;
constexpr double arrowLength = 9;

void setDepthRange(Picture& picture, const Box3& bounds, const Mat4& screenFromPane) {
    if (bounds.isEmpty()) return;
    Box3 seen;
    for (const Vec3& corner : cornersOf(bounds)) seen.extend((screenFromPane * position(corner)).head<3>());
    const double margin = seen.sizes().z() > 0 ? 0.02 * seen.sizes().z() : 1;
    picture.farthest = seen.min().z() - margin;
    picture.nearest = seen.max().z() + margin;
}

std::optional<PixelSheet> placedPixels(std::optional<PixelSheet> pixels, const Mat4& screenFromPane) {
    if (!pixels) return pixels;
    for (Vec3* corner : {&pixels->from, &pixels->to}) *corner = (screenFromPane * position(*corner)).head<3>();
    return pixels;
}

/// Large text and thick lines would bury a small picture.
Diagram essentialsOf(Diagram diagram) {
    diagram.notes.clear();
    std::erase_if(diagram.labels, [](const Label& label) { return label.rank >= Rank::Main; });
    std::erase_if(diagram.lines, [](const Line& line) { return line.pen.ink == Ink::Grid; });
    for (Marker& marker : diagram.markers) marker.radius *= 0.7F;
    return diagram;
}

class PictureBuilder {
public:
    PictureBuilder(const Diagram& diagram, const Observer& observer, const Vec2& size, std::size_t strokeBudget)
        : diagram_(diagram),
          strokeBudget_(strokeBudget),
          screenFromPane_(observer.screenFromPane(diagram, size)),
          // The clipper of core/math serves to trim lines to the pane, with a margin for their width.
          paneVolume_({}, 1, std::nullopt),
          paneClipFromScreen_(flatWindow({-20, size.x() + 20, -20, size.y() + 20}, {}).matrix) {
        picture_.size = size;
        picture_.clearance = diagram.look.vertices ? 2.8F : 1.2F;
    }

    Picture build(const MeasureText& measure) {
        setDepthRange(picture_, boundsOf(diagram_.solidHull), screenFromPane_);
        for (const Solid& solid : diagram_.solids) addSolid(solid);
        picture_.pixels = placedPixels(diagram_.pixels, screenFromPane_);
        const std::size_t firstGuide = picture_.strokes.size();
        for (Sheet sheet : diagram_.sheets) addSheet(std::move(sheet));
        for (const Line& line : diagram_.lines)
            addLine(onScreen(line.from), onScreen(line.to), line.pen, line.arrow);
        for (Label label : diagram_.labels) {
            for (Vec3& anchor : label.anchors) anchor = onScreen(anchor);
            labels_.push_back(std::move(label));
        }
        for (const Axis& axis : diagram_.axes) addAxis(axis);
        for (const Marker& marker : diagram_.markers) addMarker(marker);
        std::vector<std::string> notes = diagram_.notes;
        if (diagram_.look.vertexNumbers && !addVertexNumbers()) notes.emplace_back("zoom in for vertex numbers");

        const std::span guides(picture_.strokes.data() + firstGuide, picture_.strokes.size() - firstGuide);
        picture_.labels = placeLabels(std::move(labels_), notes, {picture_.size, guides, solidBoxes_}, measure);
        return std::move(picture_);
    }

private:
    Vec3 onScreen(const Vec3& point) const { return (screenFromPane_ * position(point)).head<3>(); }

    void addStroke(const Vec3& from, const Vec3& to, const Pen& pen, bool pointed = false) {
        const Box2 pane(Vec2::Zero(), picture_.size);
        if (pane.contains(from.head<2>()) && pane.contains(to.head<2>())) {
            picture_.strokes.push_back({from, to, pen, pointed});
        } else if (const auto kept = paneVolume_.clipSegment(paneClipFromScreen_ * position(from),
                                                             paneClipFromScreen_ * position(to))) {
            picture_.strokes.push_back(
                {from + kept->from * (to - from), from + kept->to * (to - from), pen, pointed});
        }
    }

    void addLine(const Vec3& from, const Vec3& to, const Pen& pen, bool arrow) {
        const double length = (to - from).head<2>().norm();
        if (!arrow || length < arrowLength) return addStroke(from, to, pen);
        const Vec3 neck = to - (to - from) * std::min(arrowLength / length, 0.45);
        addStroke(from, neck, pen);
        Pen head = pen;
        head.width = 0.8F * static_cast<float>((to - neck).head<2>().norm());
        head.dashed = false;
        addStroke(neck, to, head, true);
    }

    void addSheet(Sheet sheet) {
        std::vector<Vec4> corners;
        corners.reserve(sheet.corners.size());
        for (const Vec3& corner : sheet.corners)
            corners.emplace_back(paneClipFromScreen_ * position(onScreen(corner)));
        corners = paneVolume_.clipPolygon(std::move(corners));
        if (corners.empty()) return;
        const Mat4 screenFromPaneClip = *inverse(paneClipFromScreen_);
        sheet.corners.clear();
        for (const Vec4& corner : corners) sheet.corners.emplace_back((screenFromPaneClip * corner).head<3>());
        picture_.sheets.push_back(std::move(sheet));
    }

    void addMarker(const Marker& marker) {
        const Vec3 at = onScreen(marker.at);
        const auto addDisc = [&](Ink ink, float width) {
            addStroke(at, at, {ink, width, Layer::Front, false, marker.opacity});
        };
        addDisc(Ink::Paper, 2 * marker.radius + 3);
        addDisc(marker.ink, 2 * marker.radius);
        if (marker.hollow) addDisc(Ink::Paper, 2 * marker.radius - 3.4F);
    }

    void addAxis(const Axis& axis) {
        const auto at = [&](double value) { return onScreen(axis.origin + value * axis.unit); };
        const Vec3 tip = at(axis.to);
        const Vec2 along = (tip - at(axis.from)).head<2>();
        if (along.norm() < 1.5 * arrowLength) return;
        addLine(at(axis.from), tip, {.ink = axis.ink, .width = 1.5F, .opacity = axis.opacity}, true);
        addStroke(at(axis.from), tip,
                  {axis.ink, 1.2F, Layer::Front, false, 0.3F * axis.opacity}); // faint, through solids
        labels_.push_back(
            {{tip}, axis.letter, axis.ink, TextRole::Strong, Rank::Axis, false, std::nullopt, axis.textOpacity});

        const double spacing = along.norm() * axis.tickStep / (axis.to - axis.from);
        const double tickCount = (axis.to - axis.from) / axis.tickStep;
        if (spacing < 6 || tickCount > 100) return;
        const Vec3 across = 3 * Vec3(-along.y(), along.x(), 0).normalized();
        const auto first = static_cast<int>(std::ceil(axis.from / axis.tickStep));
        for (int index = first; index * axis.tickStep < axis.to; ++index) {
            const double value = index * axis.tickStep;
            const Vec3 tick = at(value);
            if (index == 0 || (tip - tick).head<2>().norm() < arrowLength) continue;
            addStroke(tick - across, tick + across, {.ink = axis.ink, .width = 1.2F, .opacity = axis.opacity});
            if (spacing < 24 || (tip - tick).head<2>().norm() < 2.5 * arrowLength) continue;
            const std::string text = (axis.offsetTicks ? "+" : "") + proseText(value);
            const Vec2 side = axis.tickSide.value_or(Vec2::Zero());
            labels_.push_back({{tick + 3 * Vec3(side.x(), side.y(), 0)},
                               text,
                               axis.ink,
                               TextRole::Small,
                               Rank::Tick,
                               false,
                               axis.tickSide,
                               axis.textOpacity});
        }
    }

    void addSolid(const Solid& solid) {
        const Mesh& mesh = *solid.mesh;
        const Style style = solid.past ? Style::Wireframe : diagram_.look.style;
        PlacedSolid placed{.solid = solid, .screenFromModel = screenFromPane_ * solid.paneFromModel};
        placed.faces = style == Style::Solid || style == Style::Both;

        // Edges closer together than a few pixels would only blacken the surface, so they fade out.
        const auto bounds = screenBounds(placed);
        const Box2 box = bounds.value_or(Box2(Vec2::Zero(), picture_.size));
        if (bounds) solidBoxes_.push_back(box);
        const double pixelsPerUnit = box.diagonal().norm() / std::max(mesh.bounds().diagonal().norm(), 1e-300);
        const double edgePixels = mesh.typicalEdgeLength() * pixelsPerUnit;
        const bool isSimple = mesh.faceCount() < 60;
        const auto openness =
            static_cast<float>(std::clamp(isSimple ? edgePixels / 12 : (edgePixels - 5) / 26, 0.0, 1.0));
        if (style == Style::Wireframe) {
            const float opacity = isSimple ? 1 : static_cast<float>(std::clamp(edgePixels / 11, 0.2, 1.0));
            placed.edges = {.width = 0.9F + 0.6F * openness, .opacity = opacity, .colour = solid.colour};
        }
        if (style == Style::Both && openness > 0) {
            placed.edges = {.ink = Ink::Outline, .width = 0.9F + 0.2F * openness, .opacity = std::sqrt(openness)};
        }
        if (style != Style::Vertices) placed.segments = {.width = 2.2F, .colour = solid.colour};
        for (std::optional<Pen>* pen :
             {&placed.edges, &placed.segments}) { // thin and plain, over pixels of their own colour
            if (*pen && diagram_.pixels) *pen = {.ink = Ink::Text, .width = 1.3F, .opacity = (*pen)->opacity};
        }
        const double vertexPixels = box.diagonal().norm() / std::sqrt(static_cast<double>(mesh.vertices().size()));
        const float dot =
            mesh.vertices().size() < 9 ? 5 : static_cast<float>(std::clamp(vertexPixels / 4.5, 2.0, 5.0));
        placed.loosePoints = {.width = dot, .colour = solid.colour};
        if (style == Style::Vertices) placed.vertices = placed.loosePoints;
        if (style != Style::Vertices && diagram_.look.vertices) placed.vertices = {Ink::Text, dot};
        if (placed.vertices || solid.someFaces) placed.loosePoints.reset();

        for (std::optional<Pen>* pen : {&placed.edges, &placed.segments, &placed.vertices, &placed.loosePoints}) {
            if (*pen && solid.past)
                *pen = {Ink::Muted, pastPen.width, Layer::Among, isSimple, pastPen.opacity * (*pen)->opacity};
            if (*pen) (*pen)->opacity *= solid.opacity;
        }
        strokeIfLight(placed);
        picture_.solids.push_back(std::move(placed));
    }

    void strokeIfLight(PlacedSolid& placed) {
        const Mesh& mesh = *placed.solid.mesh;
        const auto affordable = [this](std::size_t count) {
            return picture_.strokes.size() + count <= strokeBudget_;
        };
        const auto strokeEdges = [&](std::optional<Pen>& pen, const std::vector<Edge>& edges) {
            if (!affordable(edges.size())) return;
            for (const auto& [a, b] : edges) addEdge(placed, mesh.vertices()[a], mesh.vertices()[b], *pen);
            pen.reset();
        };
        if (placed.edges) strokeEdges(placed.edges, mesh.edges());
        if (mesh.segments().empty()) placed.segments.reset();
        if (placed.segments) strokeEdges(placed.segments, mesh.segments());
        if (placed.vertices && affordable(mesh.vertices().size())) {
            for (const Vec3& vertex : mesh.vertices()) addEdge(placed, vertex, vertex, *placed.vertices);
            placed.vertices.reset();
        }
        if (placed.loosePoints && affordable(mesh.loosePoints().size())) {
            for (const Index index : mesh.loosePoints()) {
                addEdge(placed, mesh.vertices()[index], mesh.vertices()[index], *placed.loosePoints);
            }
            placed.loosePoints.reset();
        }
    }

    /// Splits an edge, given in model space, where it leaves the view volume.
    void addEdge(const PlacedSolid& placed, const Vec3& a, const Vec3& b, const Pen& pen) {
        const auto addPart = [&](double from, double to, const Pen& with) {
            if (from >= to) return;
            const auto start = dividedByW(placed.screenFromModel * position(a + from * (b - a)));
            const auto end = dividedByW(placed.screenFromModel * position(a + to * (b - a)));
            if (start && end) addStroke(*start, *end, with);
        };
        const Solid& solid = placed.solid;
        if (!solid.volume && solid.anyInside) return addPart(0, 1, pen);
        const Interval kept = (solid.anyInside ? solid.volume->clipSegment(solid.clipFromModel * position(a),
                                                                           solid.clipFromModel * position(b))
                                               : std::nullopt)
                                  .value_or(Interval{0, 0});
        addPart(kept.from, kept.to, pen);
        if (solid.outside != Outside::Ghost) return;
        Pen ghost = pen;
        ghost.opacity *= ghostOpacity * solid.ghostOpacity;
        addPart(0, kept.from, ghost);
        addPart(kept.to, 1, ghost);
    }

    /// False if the vertices in sight are too crowded to number.
    bool addVertexNumbers() {
        const auto vertices = verticesInSight(picture_, diagram_.selectedObject, mostVertexNumbers);
        if (!vertices) return false;
        Box2 spread;
        for (const ScreenVertex& vertex : *vertices) spread.extend(vertex.at.head<2>());
        constexpr double roomForNumber = 15;
        const auto count = static_cast<double>(vertices->size());
        if (count > 2 && spread.sizes().maxCoeff() < roomForNumber * std::sqrt(count)) return false;
        for (const ScreenVertex& vertex : *vertices) {
            labels_.push_back(
                {{vertex.at}, std::to_string(vertex.index), Ink::Text, TextRole::Small, Rank::VertexNumber});
        }
        return true;
    }

    const Diagram& diagram_;
    std::size_t strokeBudget_;
    Mat4 screenFromPane_;
    ClipVolume paneVolume_;
    Mat4 paneClipFromScreen_;
    Picture picture_;
    std::vector<Label> labels_; ///< With their anchors on the screen.
    std::vector<Box2> solidBoxes_;
};

} // namespace

Picture pictureOf(const Diagram& diagram, const Observer& observer, const Vec2& size, const MeasureText& measure,
                  const PictureOptions& options) {
    const float leastWidth = options.leastWidth;
    if (diagram.covered) {
        const Vec2 half = measure("?", TextRole::Huge) / 2;
        return {.size = size,
                .labels = {{Box2(size / 2 - half, size / 2 + half), "?", Ink::Muted, TextRole::Huge}}};
    }
    const bool isCramped = size.y() < 140 || size.x() < 160;
    const auto legible = [&](TextRole role) {
        return leastWidth > 0 && role == TextRole::Small ? TextRole::Plain : role;
    };
    Picture picture =
        PictureBuilder(leastWidth > 0 && isCramped ? essentialsOf(diagram) : diagram, observer, size,
                       options.strokeBudget)
            .build([&](const std::string& text, TextRole role) { return measure(text, legible(role)); });
    for (PlacedLabel& label : picture.labels) label.role = legible(label.role);
    for (Stroke& stroke : picture.strokes) stroke.pen.width = std::max(stroke.pen.width, leastWidth);
    return picture;
}

Picture framebufferPicture(const Diagram& device, const Vec2& framebuffer, const Vec2& size) {
    const Vec2 stretch = size.cwiseQuotient(framebuffer);
    const bool originAtTop = device.axisScale.y() < 0;
    const Mat4 screenFromDevice =
        translation({0, originAtTop ? 0 : size.y(), 0}) *
        scaling({stretch.x(), originAtTop ? stretch.y() : -stretch.y(), device.axisScale.z()});
    Picture picture{.size = size};
    setDepthRange(picture, boundsOf(device.solidHull), screenFromDevice);
    picture.pixels = placedPixels(device.pixels, screenFromDevice);
    if (picture.pixels) return picture;
    for (const Solid& solid : device.solids) {
        const Pen pen{.colour = solid.colour};
        picture.solids.push_back({.solid = solid,
                                  .screenFromModel = screenFromDevice * solid.paneFromModel,
                                  .segments = pen,
                                  .loosePoints = solid.someFaces ? std::nullopt : std::optional(pen)});
    }
    return picture;
}

} // namespace sixspaces
