// A diagram as one observer sees it in a pane of one size: ready for any painter.
// Points are (x, y, nearness): design pixels from the top left, and larger z towards the observer.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/diagram/diagram.h"
#include "core/diagram/observer.h"

namespace sixspaces {

/// A line with round ends; a dot if its ends coincide.
struct Stroke {
    Vec3 from;
    Vec3 to;
    Pen pen;
    bool pointed = false; ///< An arrowhead: a triangle as wide as the pen at `from`, with its tip at `to`.
};

struct PlacedLabel {
    Box2 box;
    std::string text;
    Ink ink = Ink::Text;
    TextRole role = TextRole::Plain;
    float opacity = 1;
    bool isNote = false; ///< It cannot move out of the way, so it gets a backing.
};

/// The edges and vertices of a light mesh become strokes. Those of a heavy one are left to the painter.
struct PlacedSolid {
    Solid solid;
    Mat4 screenFromModel; ///< Its results are divided by w.
    bool faces = true;
    std::optional<Pen> edges;
    std::optional<Pen> segments;
    std::optional<Pen> vertices;
    std::optional<Pen> loosePoints;
};

struct Picture {
    Vec2 size = Vec2::Ones();
    double farthest = -1; ///< The range of z that the solids lie in.
    double nearest = 1;
    float clearance = 0; ///< Faces give way to strokes that lie on them, out to this many pixels.
    std::vector<PlacedSolid> solids;
    std::optional<PixelSheet> pixels;
    std::vector<Sheet> sheets;
    std::vector<Stroke> strokes; ///< Within each layer, later ones go on top.
    std::vector<PlacedLabel> labels;
};

/// How much of its pen's opacity a line or a face keeps when ghosted.
inline constexpr float ghostOpacity = 0.3F;
inline constexpr float ghostFaceOpacity = 0.16F;

/// In design pixels, with the gap; the dash is 0.6 of it.
inline constexpr double dashLength = 7;

/// The width and height of a text in design pixels. Only the painter knows its fonts.
using MeasureText = std::function<Vec2(const std::string&, TextRole)>;

struct PictureOptions {
    float leastWidth = 0;            ///< For the back row: no line is thinner, and then no text is Small.
    std::size_t strokeBudget = 4000; ///< For the edges and vertices of all the meshes in a pane.
};

Picture pictureOf(const Diagram& diagram, const Observer& observer, const Vec2& size, const MeasureText& measure,
                  const PictureOptions& options = {});

/// The framebuffer of a device diagram, stretched over `size`: filled faces, and lines and points one pixel wide.
Picture framebufferPicture(const Diagram& device, const Vec2& framebuffer, const Vec2& size);

} // namespace sixspaces
