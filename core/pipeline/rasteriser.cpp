#include "core/pipeline/rasteriser.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/pipeline/depth.h"
#include "core/pipeline/primitives.h"
#include "core/scene/polygon.h"

namespace sixspaces {
namespace {

/// Corners are snapped to this fraction of a pixel, so that neighbours agree exactly about their common edge.
constexpr double subpixels = 256;

/// Twice the area of a, b, p: positive where p lies to the left of a → b, with y up.
double edgeFunction(const Vec3& a, const Vec3& b, double x, double y) {
    return (b.x() - a.x()) * (y - a.y()) - (b.y() - a.y()) * (x - a.x());
}

class Rasteriser {
public:
    Rasteriser(const Scene& scene, const Pipeline& pipeline, const PixelRegion& region)
        : scene_(scene), pipeline_(pipeline), away_(ndcDepths(scene).direction()), raster_{region} {
        const std::size_t count = static_cast<std::size_t>(region.width) * region.height;
        raster_.colours.resize(count);
        raster_.depths.resize(count);
    }

    void draw(const PlacedObject& object, RasterMode mode) {
        const Mesh& mesh = *scene_.objects[object.index].mesh;
        const Colour colour = scene_.colourOf(object.index);
        clip_.clear();
        inside_.clear();
        clip_.reserve(mesh.vertices().size());
        inside_.reserve(mesh.vertices().size());
        for (const Vec3& vertex : mesh.vertices()) {
            const Vec4& clip = clip_.emplace_back(object.clipFromModel.matrix * position(vertex));
            inside_.push_back(pipeline_.clipVolume.contains(clip) ? std::optional(onSamples(clip)) : std::nullopt);
        }
        const Index* triangle = mesh.triangles().data();
        std::vector<Vec4> corners;
        for (std::size_t index = 0; index < mesh.faceCount(); ++index) {
            const auto face = mesh.face(index);
            const Index* first = std::exchange(triangle, triangle + 3 * (face.size() - 2));
            corners.clear();
            for (const Index corner : face) corners.push_back(clip_[corner]);
            if (isCulled(corners, scene_)) continue;
            if (mode == RasterMode::Edges) {
                for (std::size_t at = 0; at < face.size(); ++at)
                    drawLine(corners[at], corners[(at + 1) % face.size()], colour);
                continue;
            }
            const Tint tint = mesh.faceTints().empty() ? usualTint : mesh.faceTints()[index];
            for (; first != triangle; first += 3)
                drawTriangle(mesh, std::span<const Index, 3>(first, 3), colour, tint);
        }
        for (const auto& [from, to] : mesh.segments()) drawLine(clip_[from], clip_[to], colour);
        for (const Index point : mesh.loosePoints()) {
            if (const auto& at = inside_[point]) plot(std::floor(at->x()), std::floor(at->y()), at->z(), colour);
        }
    }

    Raster result() { return std::move(raster_); }

private:
    /// In samples from the region's corner, with NDC z. A projection that has lost depth gets 1 / w in its place.
    Vec3 onSamples(const Vec4& clip) const {
        const PixelRegion& region = raster_.region;
        const Vec4 ndc = clip / (clip.w() == 0 ? std::numeric_limits<double>::min() : clip.w());
        const Vec2 device = (pipeline_.deviceFromNdc.matrix * ndc).head<2>();
        const Vec2 snappedToGrid = (device * subpixels).array().round() / subpixels;
        const Vec2 sample = (snappedToGrid - Vec2(region.x, region.y)) / region.stride;
        return {sample.x(), sample.y(),
                scene_.projection.type == ProjectionType::Plane ? -away_ / clip.w() : ndc.z()};
    }

    /// The depth test: only something nearer replaces what is there, so of two equals the first drawn stays.
    void plot(double x, double y, double ndcZ, Colour colour) {
        const PixelRegion& region = raster_.region;
        const bool isWithin = x >= 0 && y >= 0 && x < region.width && y < region.height;
        if (!isWithin) return;
        const std::size_t index = static_cast<std::size_t>(y) * region.width + static_cast<std::size_t>(x);
        const double depth =
            scene_.projection.isFlat() ? ndcZ : storedDepth(ndcZ, scene_.raster.depth, scene_.convention);
        if (raster_.colours[index] != 0 && away_ * depth >= away_ * raster_.depths[index]) return;
        raster_.colours[index] = 0xff000000 | colour.rgb;
        raster_.depths[index] = depth;
    }

    void drawTriangle(const Mesh& mesh, std::span<const Index, 3> corners, Colour colour, Tint tint) {
        const ClipVolume& volume = pipeline_.clipVolume;
        const auto shade = [&] {
            return shadedColour(colour, tint, areaNormal(mesh.vertices(), corners).stableNormalized());
        };
        const Vec4& a = clip_[corners[0]];
        const Vec4& b = clip_[corners[1]];
        const Vec4& c = clip_[corners[2]];
        if (inside_[corners[0]] && inside_[corners[1]] && inside_[corners[2]])
            return fill({*inside_[corners[0]], *inside_[corners[1]], *inside_[corners[2]]}, shade);
        if ((volume.outcode(a) & volume.outcode(b) & volume.outcode(c)) != 0) return;
        const std::vector<Vec4> kept = volume.clipPolygon({a, b, c});
        for (std::size_t index = 2; index < kept.size(); ++index) {
            fill({onSamples(kept[0]), onSamples(kept[index - 1]), onSamples(kept[index])}, shade);
        }
    }

    /// A centre exactly on an edge belongs to the triangle only if that is a top or a left edge.
    bool ownsEdge(const Vec3& from, const Vec3& to) const {
        if (to.y() != from.y()) return to.y() < from.y();
        return (to.x() < from.x()) != scene_.convention.originTopLeft;
    }

    template <typename Shade>
    void fill(std::array<Vec3, 3> corner, const Shade& shade) {
        const double signedArea = edgeFunction(corner[0], corner[1], corner[2].x(), corner[2].y());
        if (!std::isnormal(signedArea)) return;
        if (signedArea < 0) std::swap(corner[1], corner[2]);
        const Box3 box = boundsOf(corner);
        const Vec2 last(raster_.region.width - 1, raster_.region.height - 1);
        const Eigen::Array2i low =
            (box.min().head<2>().array() - 0.5).ceil().max(0).min(last.array() + 1).cast<int>();
        const Eigen::Array2i high =
            (box.max().head<2>().array() - 0.5).floor().min(last.array()).max(-1).cast<int>();
        if ((low > high).any()) return;
        const Colour colour = shade();
        for (int y = low.y(); y <= high.y(); ++y) {
            for (int x = low.x(); x <= high.x(); ++x) {
                double z = 0; // NDC z is linear across the screen, which is why P stores depth as it does
                bool inside = true;
                for (std::size_t opposite = 0; opposite < 3 && inside; ++opposite) {
                    const Vec3& from = corner[(opposite + 1) % 3];
                    const Vec3& to = corner[(opposite + 2) % 3];
                    const double weight = edgeFunction(from, to, x + 0.5, y + 0.5);
                    inside = weight > 0 || (weight == 0 && ownsEdge(from, to));
                    z += weight * corner[opposite].z();
                }
                if (inside) plot(x, y, z / std::abs(signedArea), colour);
            }
        }
    }

    /// One pixel for each centre that the line passes along its longer direction.
    void drawLine(const Vec4& a, const Vec4& b, Colour colour) {
        const auto kept = pipeline_.clipVolume.clipSegment(a, b);
        if (!kept) return;
        Vec3 from = onSamples(a + kept->from * (b - a));
        Vec3 to = onSamples(a + kept->to * (b - a));
        if (!from.allFinite() || !to.allFinite()) return;
        const int major = std::abs(to.x() - from.x()) >= std::abs(to.y() - from.y()) ? 0 : 1;
        if (to[major] < from[major]) std::swap(from, to);
        const double limit = major == 0 ? raster_.region.width : raster_.region.height;
        for (auto step = static_cast<int>(std::clamp(std::ceil(from[major] - 0.5), 0.0, limit));
             step + 0.5 < std::min(to[major], limit); ++step) {
            const Vec3 at = from + (to - from) * (step + 0.5 - from[major]) / (to[major] - from[major]);
            plot(std::floor(at.x()), std::floor(at.y()), at.z(), colour);
        }
    }

    const Scene& scene_;
    const Pipeline& pipeline_;
    double away_; ///< The sign of the direction in which depth grows.
    Raster raster_;
    std::vector<Vec4> clip_;                  ///< The present object's vertices.
    std::vector<std::optional<Vec3>> inside_; ///< The same on the samples, where they need no clipping.
};

} // namespace

Raster rasterise(const Scene& scene, const Pipeline& pipeline, std::span<const PlacedObject> objects,
                 const PixelRegion& region, RasterMode mode) {
    Rasteriser rasteriser(scene, pipeline, region);
    for (const PlacedObject& object : objects) {
        if (object.fate != Fate::Outside) rasteriser.draw(object, mode);
    }
    return rasteriser.result();
}

PixelRegion wholeFramebuffer(const Scene& scene, int mostSamples) {
    const Eigen::Vector2i size = scene.framebufferSize().cast<int>();
    const int stride = (size.maxCoeff() + mostSamples - 1) / mostSamples;
    return {0, 0, std::max(1, size.x() / stride), std::max(1, size.y() / stride), stride};
}

} // namespace sixspaces
