// Depth: how it is spread over distance, how finely each kind of buffer resolves it, and what that does to pixels.
#include <fmt/format.h>

#include <cmath>

#include "core/cards/topics.h"
#include "core/diagram/diagram_parts.h"
#include "core/pipeline/depth.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

constexpr int mostSamples = 1000;
constexpr double plotWidth = 2.7; // its height is 1

struct Buffer {
    DepthFormat format;
    const char* name;
    Pen pen;
};
constexpr std::array<Buffer, 3> buffers{{{DepthFormat::Bits16, "16-bit", {Ink::X, 2, Layer::Front}},
                                         {DepthFormat::Bits24, "24-bit", {Ink::Z, 4.8F, Layer::Front}},
                                         {DepthFormat::Float, "float", {Ink::Y, 1.8F, Layer::Front}}}};

const Raster& rasterOf(const Snapshot& snapshot) {
    return snapshot.derived("raster", [&] {
        return rasterise(snapshot.scene(), snapshot.pipeline(), snapshot.objects(),
                         wholeFramebuffer(snapshot.scene(), mostSamples));
    });
}

/// Of the pixels that are covered. Empty, with its ends crossed, if none is.
std::pair<double, double> depthsIn(const Raster& raster) {
    std::pair range(1.0, 0.0);
    for (std::size_t index = 0; index < raster.depths.size(); ++index) {
        if (raster.colours[index] != 0)
            range = {std::min(range.first, raster.depths[index]), std::max(range.second, raster.depths[index])};
    }
    return range;
}

/// Along the line of sight. Absent unless p is between the near and far planes.
std::optional<double> distanceOfP(const Snapshot& snapshot) {
    const Trace& trace = snapshot.trace();
    const auto inView = dividedByW(trace.view.xyzw);
    if (!inView || trace.behindEye || (trace.outcode & (bitOf(Plane::Near) | bitOf(Plane::Far))) != 0)
        return std::nullopt;
    return snapshot.scene().convention.forwardZ() * inView->z();
}

/// A frame with distance along the bottom. Both plots are drawn in it, with heights from 0 to 1.
class Plot {
public:
    explicit Plot(const Snapshot& snapshot)
        : from_(snapshot.scene().projection.distances.toNear), to_(snapshot.scene().projection.distances.toFar) {
        const bool endless = std::isinf(to_);
        if (endless)
            to_ =
                std::max({3 * from_, 2 * focusDistance(snapshot.scene()), 1.2 * distanceOfP(snapshot).value_or(0)});
        diagram = {.flat = true, .focus = {{-0.3, -0.14, 0}, {plotWidth + 0.2, 1.03, 0}}, .subject = "plot"};
        const std::vector<Vec3> frame = rectangle(Box2(Vec2::Zero(), Vec2(plotWidth, 1)), 0);
        diagram.sheets.push_back({frame, Ink::Surface, 1, Layer::Behind});
        addOutline(diagram, frame, {Ink::Faint, 1, Layer::Behind});
        diagram.lines.push_back({frame[0], frame[3], {Ink::Near, 1.7F}});
        if (!endless) diagram.lines.push_back({frame[1], frame[2], {Ink::Far, 1.7F}});
        label({0, -0.07, 0}, "near " + proseText(from_), Ink::Near);
        label({plotWidth, -0.07, 0}, endless ? proseText(to_, 3) + " → ∞" : "far " + proseText(to_), Ink::Far);
        label({plotWidth / 2, -0.07, 0}, "distance", Ink::Muted);
    }

    Vec3 at(double distance, double height) const {
        return {plotWidth * (distance - from_) / (to_ - from_), height, 0};
    }

    /// Closer together at the near end, where the curves bend.
    std::vector<double> distances() const {
        constexpr int pieces = 48;
        std::vector<double> result;
        for (int piece = 0; piece <= pieces; ++piece)
            result.push_back(std::lerp(from_, to_, std::pow(static_cast<double>(piece) / pieces, 3)));
        return result;
    }

    template <typename Height>
    void addCurve(const Height& height, const Pen& pen) {
        const std::vector<double> along = distances();
        for (std::size_t index = 1; index < along.size(); ++index) {
            diagram.lines.push_back(
                {at(along[index - 1], height(along[index - 1])), at(along[index], height(along[index])), pen});
        }
    }

    void addLevel(double height, const std::string& text) {
        diagram.lines.push_back({{0, height, 0}, {plotWidth, height, 0}, {Ink::Grid, 1, Layer::Behind}});
        diagram.labels.push_back(
            {{{-0.02, height, 0}}, text, Ink::Muted, TextRole::Small, Rank::Main, false, Vec2(-1, 0)});
    }

    void label(const Vec3& place, const std::string& text, Ink ink) {
        diagram.labels.push_back({{place}, text, ink, TextRole::Plain, Rank::Axis, false, Vec2::Zero()});
    }

    Diagram diagram;

private:
    double from_;
    double to_;
};

Diagram depthPlot(const Snapshot& snapshot) {
    Plot plot(snapshot);
    const auto depth = [&](double distance) {
        return depthAtDistance(snapshot.scene(), snapshot.pipeline(), distance);
    };
    for (const double level : {0.0, 0.5, 1.0}) plot.addLevel(level, proseText(level));
    plot.addCurve(depth, {Ink::Text, 2, Layer::Front});
    if (const auto distance = distanceOfP(snapshot)) {
        plot.diagram.lines.push_back(
            {plot.at(*distance, 0), plot.at(*distance, depth(*distance)), {Ink::Followed, 1, Layer::Front, true}});
        addFollowed(plot.diagram, plot.at(*distance, depth(*distance)), true);
    }
    return std::move(plot.diagram);
}

/// On a scale of powers of ten.
Diagram gapPlot(const Snapshot& snapshot) {
    Plot plot(snapshot);
    const auto power = [&](double distance, DepthFormat format) {
        return std::log10(
            std::clamp(smallestGap(snapshot.scene(), snapshot.pipeline(), distance, format), 1e-300, 1e300));
    };
    double top = -300;
    for (const double distance : plot.distances())
        top = std::max(top, std::ceil(power(distance, DepthFormat::Bits16)));
    constexpr double decades = 9;
    const auto height = [&](double distance, DepthFormat format) {
        return std::max(0.0, 1 - (top - power(distance, format)) / decades);
    };
    for (int down = 0; down <= decades; down += 3)
        plot.addLevel(1 - down / decades, fmt::format("1e{}", static_cast<int>(top) - down));
    const std::vector<double> along = plot.distances();
    for (std::size_t index = 0; index < buffers.size(); ++index) {
        const Buffer& buffer = buffers[index];
        const auto curve = [&](double distance) { return height(distance, buffer.format); };
        if (buffer.format == DepthFormat::Float)
            plot.addCurve(curve, {Ink::Paper, 2.6F, Layer::Front}); // it often lies on 24-bit's
        plot.addCurve(curve, buffer.pen);
        const double where = std::lerp(along.front(), along.back(), 0.85 - 0.2 * static_cast<double>(index));
        plot.diagram.labels.push_back(
            {{plot.at(where, height(where, buffer.format))}, buffer.name, buffer.pen.ink});
    }
    if (const auto distance = distanceOfP(snapshot)) {
        plot.diagram.lines.push_back(
            {plot.at(*distance, 0), plot.at(*distance, 1), {Ink::Followed, 1, Layer::Front, true}});
        addFollowed(plot.diagram, plot.at(*distance, height(*distance, snapshot.scene().raster.depth)), true);
    }
    return std::move(plot.diagram);
}

std::vector<std::uint32_t> greysOf(const Raster& raster) {
    const auto [lowest, highest] = depthsIn(raster);
    std::vector<std::uint32_t> greys(raster.colours.size());
    for (std::size_t index = 0; index < greys.size(); ++index) {
        const double share = highest > lowest ? (raster.depths[index] - lowest) / (highest - lowest) : 0.5;
        if (raster.colours[index] != 0)
            greys[index] = 0xff000000 | 0x010101 * static_cast<std::uint32_t>(25 + 190 * share);
    }
    return greys;
}

Equation tableOfP(const Snapshot& snapshot, bool gaps) {
    const Scene& scene = snapshot.scene();
    const auto distance = distanceOfP(snapshot);
    const auto known = [&](const auto& value, int digits) { return distance ? briefText(value(), digits) : "—"; };
    std::vector<std::vector<std::string>> rows{{"", "distance", "depth"},
                                               {"p", known([&] { return *distance; }, 6)}};
    rows[1].push_back(known([&] { return depthAtDistance(scene, snapshot.pipeline(), *distance); }, 7));
    if (gaps) rows = {{""}, {"at p"}};
    for (std::size_t index = 0; gaps && index < buffers.size(); ++index) {
        rows[0].emplace_back(buffers[index].name);
        rows[1].push_back(
            known([&] { return smallestGap(scene, snapshot.pipeline(), *distance, buffers[index].format); }, 2));
    }
    Term table = tableTerm(rows);
    table.ink = Ink::Followed;
    if (gaps) table.cells[table.columns + 1 + static_cast<std::size_t>(scene.raster.depth)].marked = true;
    return {{table}};
}

} // namespace

CardText depthText(const CardInput& input) {
    const Scene& scene = input.scene();
    if (input.card == CardId::DepthPlot) {
        const auto [toNear, toFar] = scene.projection.distances;
        const char* inPerspective =
            toFar > 1.5 * toNear ? "most of it is spent near the eye" : "spread almost evenly";
        return {"Depth against distance", scene.projection.isFrustum() ? inPerspective : "spread evenly",
                tableOfP(input.snapshot, false)};
    }
    if (input.card == CardId::GapPlot)
        return {"The smallest gap resolved", "in world units; closer surfaces may fight",
                tableOfP(input.snapshot, true)};
    if (input.card == CardId::DepthImage)
        return {"The picture", fmt::format("through a {} depth buffer",
                                           buffers[static_cast<std::size_t>(scene.raster.depth)].name)};
    const auto [lowest, highest] = depthsIn(rasterOf(input.snapshot));
    return {"The depth buffer", lowest > highest ? "nothing is drawn"
                                                 : fmt::format("from {} (dark) to {} (light)", briefText(lowest, 5),
                                                               briefText(highest, 5))};
}

Diagram depthDiagram(const CardInput& input) {
    if (input.card == CardId::DepthPlot) return depthPlot(input.snapshot);
    if (input.card == CardId::GapPlot) return gapPlot(input.snapshot);
    const Display plain{.look = {Style::Solid}};
    Diagram diagram = deviceFrame(input.snapshot, plain, true);
    diagram.flat = true;
    const Raster& raster = rasterOf(input.snapshot);
    showPixels(diagram, raster.region, input.card == CardId::DepthBuffer ? greysOf(raster) : raster.colours);
    return diagram;
}

} // namespace sixspaces
