#include "ui/render/gl_renderer.h"

#include <epoxy/gl.h>

#include <bit>
#include <cstddef>

#include "core/math/transforms.h"
#include "ui/render/stand_ins.h"

namespace sixspaces {
namespace {

using FlatVertex = GlRenderer::FlatVertex;

/// Bound while it lives; the framebuffer that was bound before comes back afterwards.
class ScratchFramebuffer {
public:
    ScratchFramebuffer(const QSize& size, int samples) {
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &previous_);
        glGenFramebuffers(1, &id_);
        glBindFramebuffer(GL_FRAMEBUFFER, id_);
        glGenRenderbuffers(2, buffers_.data());
        for (const bool isDepth : {false, true}) {
            const GLuint buffer = buffers_[isDepth ? 1 : 0];
            glBindRenderbuffer(GL_RENDERBUFFER, buffer);
            glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, isDepth ? GL_DEPTH_COMPONENT24 : GL_RGBA8,
                                             size.width(), size.height());
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, isDepth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                                      GL_RENDERBUFFER, buffer);
        }
    }
    ScratchFramebuffer(const ScratchFramebuffer&) = delete;
    ScratchFramebuffer& operator=(const ScratchFramebuffer&) = delete;

    ~ScratchFramebuffer() {
        glBindFramebuffer(GL_FRAMEBUFFER, previous_);
        glDeleteFramebuffers(1, &id_);
        glDeleteRenderbuffers(2, buffers_.data());
    }

    void copyToPrevious(const QSize& size) const {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, previous_);
        glBlitFramebuffer(0, 0, size.width(), size.height(), 0, 0, size.width(), size.height(), GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
    }

private:
    GLint previous_ = 0;
    GLuint id_ = 0;
    std::array<GLuint, 2> buffers_{};
};

std::array<std::uint8_t, 4> premultiplied(const QColor& colour) {
    const QRgb rgba = qPremultiply(colour.rgba());
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {byte(qRed(rgba)), byte(qGreen(rgba)), byte(qBlue(rgba)), byte(qAlpha(rgba))};
}

/// Depth is clamped anyway; bounding it here keeps the floats finite.
Eigen::Vector3f inGl(const Mat4& glFromScreen, const Vec3& point) {
    return (glFromScreen * position(point)).head<3>().cwiseMax(-1e6).cwiseMin(1e6).cast<float>();
}

void appendQuad(std::vector<FlatVertex>& vertices, const std::array<FlatVertex, 4>& corners) {
    for (const std::size_t corner : {0, 1, 2, 2, 1, 3}) vertices.push_back(corners[corner]);
}

/// A quad a little larger than the stroke; the shader finds how much of each pixel the stroke covers.
void appendStroke(std::vector<FlatVertex>& vertices, const Stroke& stroke, const QColor& colour,
                  const Mat4& glFromScreen, double scale) {
    const Vec2 span = (stroke.to - stroke.from).head<2>();
    const double length = span.norm() * scale;
    const Vec3 along = length > 1e-6 ? Vec3(span.x() / length, span.y() / length, 0) : Vec3(1 / scale, 0, 0);
    const Vec3 across(-along.y(), along.x(), 0);
    const double halfWidth = stroke.pen.width * scale / 2;
    const double reach = halfWidth + 0.6;
    const auto paint = premultiplied(colour);
    std::array<FlatVertex, 4> corners;
    for (std::size_t index = 0; index < 4; ++index) {
        const bool atEnd = index >= 2;
        const double beyond = stroke.pointed ? 0 : atEnd ? reach : -reach;
        const double aside = index % 2 == 0 ? -reach : reach;
        corners[index] = {inGl(glFromScreen, (atEnd ? stroke.to : stroke.from) + beyond * along + aside * across),
                          paint,
                          {static_cast<float>(beyond + (atEnd ? length : 0)), static_cast<float>(aside),
                           static_cast<float>(length), static_cast<float>(stroke.pointed && atEnd ? 0 : halfWidth)},
                          stroke.pen.dashed ? static_cast<float>(1 / (dashLength * scale)) : 0};
    }
    appendQuad(vertices, corners);
}

bool isDrawn(const Solid& solid, bool ghosts) {
    return ghosts ? solid.outside == Outside::Ghost : solid.anyInside;
}

void beginSolids(GLuint vertexArray, bool ghosts) {
    glBindVertexArray(vertexArray);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(ghosts ? GL_FALSE : GL_TRUE);
}

void setClipping(bool on) {
    for (GLenum plane = GL_CLIP_DISTANCE0; plane < GL_CLIP_DISTANCE0 + 6; ++plane)
        on ? glEnable(plane) : glDisable(plane);
}

/// Worked out in doubles and scaled to about 1, so that the shader's floats suffice at any size of model.
Eigen::Matrix<float, 4, 6> localPlanes(const ClipVolume& volume, const Mat4& clipFromLocal) {
    Eigen::Matrix<float, 4, 6> planes = Eigen::Vector4f::UnitW().replicate<1, 6>();
    for (const Plane plane : volume.planes()) {
        const Vec4 local = (clipFromLocal.transpose() * volume.coefficients(plane)).stableNormalized();
        constexpr double boundaryIsInside = 2e-7;
        planes.col(static_cast<int>(plane)) = (local + boundaryIsInside * Vec4::UnitW()).cast<float>();
    }
    return planes;
}

std::size_t totalWeight(const Picture& picture) {
    std::size_t weight = 0;
    for (const PlacedSolid& placed : picture.solids) weight += weightOf(*placed.solid.mesh);
    return weight;
}

/// A power of two, so that the same stand-in serves from frame to frame. Absent where the whole mesh will do.
std::optional<std::size_t> budgetFor(const Mesh& mesh, double share) {
    constexpr std::size_t fewest = 256;
    const std::size_t budget = std::max(
        fewest, std::bit_floor(static_cast<std::size_t>(std::lround(share * static_cast<double>(weightOf(mesh))))));
    return share < 1 && 3 * budget < 2 * weightOf(mesh) ? std::optional(budget) : std::nullopt;
}

} // namespace

bool gainsFromSmoothing(const Picture& picture) {
    constexpr std::size_t mostPrimitives = 100'000;
    return totalWeight(picture) > 0 && totalWeight(picture) <= mostPrimitives;
}

void GlRenderer::begin(const Picture& picture, const RenderTarget& target) {
    if (meshArray_ == 0) {
        glGenVertexArrays(1, &meshArray_);
        glGenVertexArrays(1, &flatArray_);
        glGenBuffers(1, &flatBuffer_);
        glBindVertexArray(flatArray_);
        glBindBuffer(GL_ARRAY_BUFFER, flatBuffer_);
        setAttribute(0, 3, GL_FLOAT, sizeof(FlatVertex), offsetof(FlatVertex, position));
        setAttribute(1, 4, GL_UNSIGNED_BYTE, sizeof(FlatVertex), offsetof(FlatVertex, paint));
        setAttribute(2, 4, GL_FLOAT, sizeof(FlatVertex), offsetof(FlatVertex, form));
        setAttribute(3, 1, GL_FLOAT, sizeof(FlatVertex), offsetof(FlatVertex, dash));
    }
    const QRectF area(target.pixels);
    const Vec3 centre(area.center().x() / target.scale, area.center().y() / target.scale,
                      (picture.nearest + picture.farthest) / 2);
    glFromScreen_ = scaling({2 * target.scale / area.width(), -2 * target.scale / area.height(),
                             -2 / (picture.nearest - picture.farthest)}) *
                    translation(-centre);
    glViewport(0, 0, target.pixels.width(), target.pixels.height());
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_DEPTH_CLAMP); // the depth range holds only the solids; guides may reach far beyond it
}

void GlRenderer::flush(const char* kind) {
    if (vertices_.empty()) return;
    resources_.use("flat", kind);
    glBindVertexArray(flatArray_);
    glBindBuffer(GL_ARRAY_BUFFER, flatBuffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices_.size() * sizeof(FlatVertex)), vertices_.data(),
                 GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices_.size()));
    vertices_.clear();
}

void GlRenderer::drawLayer(const Picture& picture, Layer layer, const Theme& theme, double scale) {
    layer == Layer::Among ? glEnable(GL_DEPTH_TEST) : glDisable(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    for (const Sheet& sheet : picture.sheets) {
        if (sheet.layer != layer) continue;
        const auto paint = premultiplied(theme.colour(Pen{.ink = sheet.ink, .opacity = sheet.opacity}));
        for (std::size_t index = 2; index < sheet.corners.size(); ++index) {
            for (const std::size_t corner : {std::size_t{0}, index - 1, index}) {
                vertices_.push_back({inGl(glFromScreen_, sheet.corners[corner]), paint});
            }
        }
    }
    flush("SHEET");
    for (const Stroke& stroke : picture.strokes) {
        if (stroke.pen.layer == layer)
            appendStroke(vertices_, stroke, theme.colour(stroke.pen), glFromScreen_, scale);
    }
    flush("STROKE");
}

void GlRenderer::drawPart(const PlacedSolid& placed, GpuMesh::Part part, const QColor& colour, bool ghost) {
    const Solid& solid = placed.solid;
    const bool clipped = solid.volume && !ghost;
    const char* region = clipped ? "CLIPPED" : ghost && solid.anyInside ? "GHOST" : "";
    const GlProgram& program =
        resources_.use("mesh", std::string(region) + (part == GpuMesh::Part::Faces ? " SHADED" : ""));

    const auto budget = budgetFor(*solid.mesh, share_);
    const bool keepsItsTints = part == GpuMesh::Part::Faces && !solid.mesh->faceTints().empty();
    const SharedMesh mesh = budget && !keepsItsTints ? standInFor(solid.mesh, *budget) : solid.mesh;
    const Mat4 modelFromLocal = GpuMesh::modelFromLocal(*mesh);
    const Mat4 glFromLocal = glFromScreen_ * (placed.screenFromModel * modelFromLocal);
    const Eigen::Matrix4f matrix = (glFromLocal / glFromLocal.row(3).cwiseAbs().maxCoeff()).cast<float>();
    if (!matrix.allFinite()) return;
    glUniformMatrix4fv(program.glFromLocal, 1, GL_FALSE, matrix.data());
    glUniform4f(program.colour, colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF());
    if (solid.volume)
        glUniform4fv(program.planes, 6, localPlanes(*solid.volume, solid.clipFromModel * modelFromLocal).data());
    setClipping(clipped);
    colour.alpha() == 255 ? glDisable(GL_BLEND) : glEnable(GL_BLEND);
    resources_.buffersOf(mesh).draw(*mesh, part);
}

void GlRenderer::drawFaces(const Picture& picture, const RenderTarget& target, bool ghosts) {
    beginSolids(meshArray_, ghosts);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(picture.clearance * static_cast<float>(target.scale), 4 * picture.clearance);
    for (const PlacedSolid& placed : picture.solids) {
        if (!placed.faces || !isDrawn(placed.solid, ghosts)) continue;
        QColor colour = toQColor(placed.solid.colour);
        // Under true pixels a face only hides the edges behind it.
        colour.setAlphaF(picture.pixels
                             ? 0
                             : placed.solid.opacity * (ghosts ? ghostFaceOpacity * placed.solid.ghostOpacity : 1));
        drawPart(placed, GpuMesh::Part::Faces, colour, ghosts);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    setClipping(false);
}

void GlRenderer::drawMeshLines(const Picture& picture, const Theme& theme, const RenderTarget& target,
                               bool ghosts) {
    beginSolids(meshArray_, ghosts);
    for (const PlacedSolid& placed : picture.solids) {
        const auto drawWith = [&](std::optional<Pen> pen, GpuMesh::Part part) {
            if (!pen || !isDrawn(placed.solid, ghosts)) return;
            if (ghosts) pen->opacity *= ghostOpacity * placed.solid.ghostOpacity;
            if (part == GpuMesh::Part::Edges && budgetFor(*placed.solid.mesh, share_)) {
                if (placed.faces) return; // they would be the stand-in's, and not the mesh's own
                pen->opacity = std::min(1.0F, 2 * pen->opacity); // for there being fewer
            }
            glPointSize(std::max(1.0F, std::round(pen->width * static_cast<float>(target.scale) * 0.8F)));
            drawPart(placed, part, theme.colour(*pen), ghosts);
        };
        drawWith(placed.edges, GpuMesh::Part::Edges);
        drawWith(placed.segments, GpuMesh::Part::Segments);
        drawWith(placed.vertices, GpuMesh::Part::Vertices);
        drawWith(placed.loosePoints, GpuMesh::Part::LoosePoints);
    }
    setClipping(false);
}

void GlRenderer::drawPixels(const PixelSheet& pixels, const Theme& theme, double scale) {
    if (pixelTexture_ == 0) glGenTextures(1, &pixelTexture_);
    glBindTexture(GL_TEXTURE_2D, pixelTexture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels.width, pixels.height, 0, GL_BGRA, GL_UNSIGNED_BYTE,
                 pixels.colours->data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    const auto side = static_cast<float>(scale * std::abs(pixels.to.x() - pixels.from.x()) / pixels.width);
    std::array<FlatVertex, 4> corners;
    for (std::size_t index = 0; index < 4; ++index) {
        const bool atEndX = index % 2 == 1;
        const bool atEndY = index >= 2;
        corners[index] = {
            inGl(glFromScreen_,
                 {(atEndX ? pixels.to : pixels.from).x(), (atEndY ? pixels.to : pixels.from).y(), 0}),
            premultiplied(theme.colour(Ink::Text)),
            {static_cast<float>(atEndX ? pixels.width : 0), static_cast<float>(atEndY ? pixels.height : 0), side,
             pixels.grid ? static_cast<float>(scale) : 0}};
    }
    appendQuad(vertices_, corners);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    flush("PIXELS");
}

void GlRenderer::drawPasses(const Picture& picture, const Theme& theme, const RenderTarget& target) {
    const QColor& paper = target.background;
    glClearColor(paper.redF() * paper.alphaF(), paper.greenF() * paper.alphaF(), paper.blueF() * paper.alphaF(),
                 paper.alphaF());
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    drawLayer(picture, Layer::Behind, theme, target.scale);
    drawFaces(picture, target, false);
    if (picture.pixels) drawPixels(*picture.pixels, theme, target.scale);
    drawMeshLines(picture, theme, target, false);
    drawFaces(picture, target, true);
    drawMeshLines(picture, theme, target, true);
    drawLayer(picture, Layer::Among, theme, target.scale);
    drawLayer(picture, Layer::Front, theme, target.scale);
}

void GlRenderer::drawGeometry(const Picture& picture, const Theme& theme, const RenderTarget& target) {
    resources_.releaseUnusedMeshes();
    begin(picture, target);
    const auto affordable = static_cast<double>(resources_.trianglesPerFrame());
    const auto weight = static_cast<double>(totalWeight(picture));
    const bool reduces =
        target.haste != Haste::None && weight > affordable * (target.haste == Haste::Moving ? 3 : 24);
    share_ = reduces ? affordable / weight : 1;
    if (!target.smooth) return drawPasses(picture, theme, target);
    const ScratchFramebuffer multisampled(target.pixels.size(), 4);
    drawPasses(picture, theme, target);
    multisampled.copyToPrevious(target.pixels.size());
}

QImage GlRenderer::imageOf(const Picture& picture, const Theme& theme, const RenderTarget& target) {
    constexpr int tileSide = 2048;
    QImage image(target.pixels.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) throw std::bad_alloc();
    glPixelStorei(GL_PACK_ROW_LENGTH, image.width());
    for (int top = 0; top < image.height(); top += tileSide) {
        for (int left = 0; left < image.width(); left += tileSide) {
            RenderTarget tile = target;
            tile.pixels = QRect(left, top, tileSide, tileSide) & image.rect();
            const ScratchFramebuffer framebuffer(tile.pixels.size(), 0);
            drawGeometry(picture, theme, tile);
            // OpenGL's rows run upwards, so the image is filled upside down and turned over at the end.
            uchar* corner = image.scanLine(image.height() - 1 - tile.pixels.bottom()) + std::ptrdiff_t{4} * left;
            glReadPixels(0, 0, tile.pixels.width(), tile.pixels.height(), GL_BGRA, GL_UNSIGNED_BYTE, corner);
        }
    }
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
    QT_IGNORE_DEPRECATIONS(return std::move(image).mirrored();) // Qt 6.4 lacks its successor
}

} // namespace sixspaces
