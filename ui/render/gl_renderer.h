// Draws a picture with OpenGL 3.3. It neither knows nor cares who made the context.
#pragma once

#include <QImage>
#include <QRect>

#include "core/diagram/picture.h"
#include "ui/render/gl_resources.h"
#include "ui/render/theme.h"

namespace sixspaces {

enum class Haste {
    None,   ///< Every mesh is whole.
    Soon,   ///< A first look: only a mesh that would hold the window up is reduced.
    Moving, ///< One frame of many.
};

struct RenderTarget {
    QRect pixels;     ///< The part of the picture that the bound framebuffer covers, in device pixels.
    double scale = 1; ///< Device pixels for each design pixel.
    QColor background;
    bool smooth = false; ///< Multisampled. It doubles the cost, so it is for pictures that will stay.
    Haste haste = Haste::None;
};

/// Strokes smooth themselves, so only solids need it; and a very dense mesh would take too long.
bool gainsFromSmoothing(const Picture& picture);

/// For one context, which must be current whenever it draws.
class GlRenderer {
public:
    /// Everything but the labels, at any size, drawn a tile at a time.
    QImage imageOf(const Picture& picture, const Theme& theme, const RenderTarget& target);

    /// Whether the last geometry had a stand-in for some mesh.
    bool hasReduced() const { return share_ < 1; }

    /// The vertex of sheets, strokes and pixels.
    struct FlatVertex {
        Eigen::Vector3f position;
        std::array<std::uint8_t, 4> paint;
        std::array<float, 4> form;
        float dash;
    };

private:
    void drawGeometry(const Picture& picture, const Theme& theme, const RenderTarget& target);
    void begin(const Picture& picture, const RenderTarget& target);
    void drawPasses(const Picture& picture, const Theme& theme, const RenderTarget& target);
    void drawFaces(const Picture& picture, const RenderTarget& target, bool ghosts);
    void drawMeshLines(const Picture& picture, const Theme& theme, const RenderTarget& target, bool ghosts);
    void drawPixels(const PixelSheet& pixels, const Theme& theme, double scale);
    void drawPart(const PlacedSolid& placed, GpuMesh::Part part, const QColor& colour, bool ghost);
    void drawLayer(const Picture& picture, Layer layer, const Theme& theme, double scale);
    void flush(const char* kind);

    GlResources resources_;
    unsigned meshArray_ = 0;
    unsigned flatArray_ = 0;
    unsigned flatBuffer_ = 0;
    unsigned pixelTexture_ = 0;
    Mat4 glFromScreen_;
    double share_ = 1;                 ///< Of each mesh's triangles that this frame can afford.
    std::vector<FlatVertex> vertices_; ///< Waiting for `flush`.
};

} // namespace sixspaces
