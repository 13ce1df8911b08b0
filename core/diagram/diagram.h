// What one pane shows, as plain data in that pane's own coordinates. Widths and radii are in design pixels,
// which a painter scales up for a large screen or figure.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/diagram/observer.h"
#include "core/math/clipping.h"
#include "core/scene/mesh.h"

namespace sixspaces {

/// What a colour means. The theme decides what it is.
enum class Ink {
    Text,
    Muted,
    Faint,
    Grid,
    Paper,
    Surface,
    Outline,
    Volume,
    X,
    Y,
    Z,
    W,
    Near,
    Far,
    Followed,
    Good,
    Bad
};

enum class Layer {
    Behind, ///< Under everything.
    Among,  ///< Hidden where a surface is nearer.
    Front,  ///< Over everything.
};

struct Pen {
    Ink ink = Ink::Text;
    float width = 1;
    Layer layer = Layer::Among;
    bool dashed = false;
    float opacity = 1;
    std::optional<Colour> colour; ///< An object's own, in place of the ink.

    bool operator==(const Pen&) const = default;
};

inline constexpr Pen pastPen{.ink = Ink::Muted, .width = 1.1F, .dashed = true, .opacity = 0.8F};

struct Line {
    Vec3 from;
    Vec3 to;
    Pen pen;
    bool arrow = false;

    bool operator==(const Line&) const = default;
};

/// A flat convex polygon.
struct Sheet {
    std::vector<Vec3> corners;
    Ink ink = Ink::Surface;
    float opacity = 1;
    Layer layer = Layer::Among;

    bool operator==(const Sheet&) const = default;
};

struct Marker {
    Vec3 at;
    Ink ink = Ink::Text;
    float radius = 4;
    bool hollow = false;
    float opacity = 1;

    bool operator==(const Marker&) const = default;
};

enum class TextRole { Strong, Plain, Small, Huge };

/// Where labels compete for room, the earlier rank wins, and one that cannot fit is left out.
enum class Rank { Followed, Axis, Main, VertexNumber, Detail, Tick };

struct Label {
    std::vector<Vec3> anchors; ///< It goes beside whichever of these has the most room.
    std::string text;
    Ink ink = Ink::Text;
    TextRole role = TextRole::Plain;
    Rank rank = Rank::Main;
    bool pointsOffPane = false; ///< If its anchors are out of sight, it stays at the pane's edge with an arrow.
    std::optional<Vec2> side;   ///< Fixes which way it lies from its anchor, on the screen; zero centres it.
    float opacity = 1;

    bool operator==(const Label&) const = default;
};

/// An arrow with a letter and ticks. It is left out when seen end on.
struct Axis {
    Vec3 origin;
    Vec3 unit; ///< One unit along it.
    double from = 0;
    double to = 1;
    double tickStep = 1;
    std::string letter;
    Ink ink = Ink::X;
    bool offsetTicks = false;     ///< `origin` is not the true origin, so ticks read "+1".
    std::optional<Vec2> tickSide; ///< On the screen, where all its numbers should go the same way.
    float opacity = 1;
    float textOpacity = 1;

    bool operator==(const Axis&) const = default;
};

/// What becomes of the parts of an object that clipping would remove.
enum class Outside { Keep, Ghost, Drop };

struct Solid {
    SharedMesh mesh;
    std::size_t object = 0;
    Colour colour;
    Mat4 paneFromModel; ///< Its results are divided by w.
    Outside outside = Outside::Keep;
    bool anyInside = true;
    Mat4 clipFromModel = Mat4::Identity();
    bool someFaces = false; ///< The mesh is a selection of the object's faces, so unused vertices are not points.
    bool past = false;      ///< From an earlier state of the scene, so only its outline is drawn.
    float opacity = 1;
    float ghostOpacity = 1;           ///< Of the ghosted part, beside its usual faintness.
    std::optional<ClipVolume> volume; ///< Present unless everything is kept.

    bool operator==(const Solid&) const = default;
};

/// Square pixels over a rectangle of the pane, drawn over the solids' faces and under their edges.
struct PixelSheet {
    std::shared_ptr<const std::vector<std::uint32_t>> colours; ///< 0xAARRGGBB, opaque or 0; row by row from `from`.
    int width = 0;
    int height = 0;
    Vec3 from; ///< Opposite corners.
    Vec3 to;
    bool grid = false; ///< With each pixel's border and centre.

    bool operator==(const PixelSheet&) const = default;
};

enum class Style { Solid, Wireframe, Both, Vertices };

struct Look {
    Style style = Style::Both;
    bool vertices = false;
    bool vertexNumbers = false;

    bool operator==(const Look&) const = default;
};

enum class HandleKind { Eye, Target, WindowLow, WindowHigh, Window, ViewportLow, ViewportHigh, Viewport };

/// A point that the user may drag.
struct Handle {
    Vec3 at;
    HandleKind kind = HandleKind::Eye;

    bool operator==(const Handle&) const = default;
};

struct Diagram {
    /// Takes the pane's coordinates to a right-handed frame with y up. Negative where an axis runs the other
    /// way, so that the picture is never mirrored.
    Vec3 axisScale = Vec3::Ones();
    Mat4 paneFromSpace = Mat4::Identity(); ///< Clip space's pane has to leave a coordinate out.
    Mat4 paneFromWorld = Mat4::Identity();
    std::optional<Observer> observer; ///< Of a moment in the morph, which is seen from between its two ends'.
    bool flat = false;                ///< Only worth seeing from home, so a drag pans.
    Bearing home;                     ///< Where to stand at first.
    std::vector<Vec3> focus;          ///< What a refit brings into view.
    std::string subject;              ///< When this changes, the old framing no longer means anything.

    Look look;
    std::size_t selectedObject = 0;
    std::vector<Solid> solids;
    std::vector<Vec3> solidHull; ///< Points whose bounding box holds all that is drawn of the solids.
    std::optional<PixelSheet> pixels;
    std::vector<Sheet> sheets;
    std::vector<Line> lines;
    std::vector<Axis> axes;
    std::vector<Marker> markers;
    std::vector<Label> labels;
    std::vector<std::string> notes; ///< In the pane's corner.
    std::vector<Handle> handles;
    bool picksPixels = false; ///< A click chooses a pixel, not a vertex.
    bool covered = false;     ///< Hidden, for the class to predict.

    bool operator==(const Diagram&) const = default;
};

} // namespace sixspaces
