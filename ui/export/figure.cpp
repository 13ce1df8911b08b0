#include "ui/export/figure.h"

#include <fmt/format.h>

#include <QPainter>

#include "core/cards/card.h"
#include "core/diagram/space_diagrams.h"
#include "core/io/matrix_formats.h"
#include "core/scene/limits.h"
#include "core/text/input_error.h"
#include "core/text/words.h"
#include "ui/render/card_painter.h"
#include "ui/render/drawing_painter.h"
#include "ui/render/gl_renderer.h"
#include "ui/render/labels.h"
#include "ui/render/offscreen_context.h"
#include "ui/render/text_painter.h"

namespace sixspaces {
namespace {

Vec2 toVec2(const QSizeF& size) {
    return {size.width(), size.height()};
}

QImage toned(QImage image, const Theme& theme) {
    for (int y = 0; theme.grey && y < image.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width()))
            pixel = qRgba(qGray(pixel), qGray(pixel), qGray(pixel), qAlpha(pixel));
    }
    return image;
}

} // namespace

std::span<const FigurePane> figurePanes() {
    static constexpr std::array<FigurePane, 17> panes{
        {{"all", "All six spaces"},
         {"model", "Model space", Layout::Pipeline, CardId::Model},
         {"world", "World space", Layout::Pipeline, CardId::World},
         {"view", "View space", Layout::Pipeline, CardId::View},
         {"clip", "Clip space", Layout::Pipeline, CardId::Clip},
         {"ndc", "NDC", Layout::Pipeline, CardId::Ndc},
         {"device", "Device space", Layout::Pipeline, CardId::Device},
         {"step", "The current step", Layout::Step},
         {"compare", "Perspective beside orthographic", Layout::Compare},
         {"conventions", "Two conventions", Layout::Compare},
         {"basis", "The camera's basis", Layout::Basis},
         {"triangles", "Similar triangles", Layout::Triangles},
         {"flat", "Window to viewport", Layout::Flat},
         {"clipping", "Clipping", Layout::Clipping},
         {"depth", "Depth", Layout::Depth},
         {"backwards", "Back from a pixel", Layout::Backwards},
         {"image", "The bare framebuffer"}}};
    return panes;
}

void showPane(Display& display, const Scene& scene, std::string_view key) {
    if (key.empty()) return;
    const FigurePane& pane = entryNamed(figurePanes(), "pane", key);
    if (!suits(pane.layout, scene.projection))
        throw InputError(fmt::format("the {} pane does not apply to this scene's projection; add --set {}", key,
                                     pane.layout == Layout::Flat        ? "preset=flat"
                                     : pane.layout == Layout::Triangles ? "projection.type=plane"
                                                                        : "projection.type=perspective"));
    display.show(pane.layout);
    display.enlarged = pane.card;
    if (key == "compare") display.otherConvention.clear();
    if (key == "conventions" && display.otherConvention.empty())
        display.otherConvention = scene.conventionKey == "opengl" ? "direct3d" : "opengl";
}

QSize figureSize(const Scene& scene, const FigureOptions& options) {
    const Vec2 framebuffer = scene.framebufferSize().cwiseMin(limits::pixels);
    const bool isOneCard = !options.pane.empty() && entryNamed(figurePanes(), "pane", options.pane).card;
    const QSize size = options.size.isValid() ? options.size
                       : options.pane == "image"
                           ? QSize(static_cast<int>(framebuffer.x()), static_cast<int>(framebuffer.y()))
                           : QSize(isOneCard ? 1440 : 1920, 1080);
    if (size.isEmpty() || std::max(size.width(), size.height()) > limits::pixels)
        throw InputError(fmt::format("each side of an image must be from 1 to {} pixels", limits::pixels));
    return size;
}

FigurePainter::FigurePainter(Progress& progress) : progress_(progress) {}

FigurePainter::~FigurePainter() = default;

GlRenderer& FigurePainter::renderer() {
    if (!context_) context_ = makeOffscreenContext();
    if (!renderer_) renderer_ = std::make_unique<GlRenderer>();
    return *renderer_;
}

QImage FigurePainter::framebuffer(const Snapshot& snapshot, const FigureOptions& options) {
    const QSize size = figureSize(snapshot.scene(), options);
    const Picture picture =
        framebufferPicture(deviceDiagram(snapshot, {}, {}), snapshot.scene().framebufferSize(), toVec2(size));
    return toned(renderer().imageOf(picture, {}, {.pixels = QRect({}, size), .background = Qt::transparent}),
                 options.theme);
}

void FigurePainter::paintPicture(QPainter& painter, const Diagram& diagram, const Observer& observer,
                                 const QSize& pixels, double zoom, const FigureOptions& options) {
    const Theme& theme = options.theme;
    const bool asVectors = holdsVectors(painter);
    const auto pictureWith = [&](const PictureOptions& with) {
        return pictureOf(diagram, observer, toVec2(pixels) / zoom, measureLabel, with);
    };
    Picture picture =
        pictureWith(asVectors ? PictureOptions{.strokeBudget = strokesInVectorFile} : PictureOptions{});
    const auto drawing = asVectors ? drawingOf(picture) : std::nullopt;
    if (!drawing) {
        if (asVectors) picture = pictureWith({});
        embeddedAHeavyMesh_ = embeddedAHeavyMesh_ || (asVectors && !picture.pixels);
        const int sharpness = asVectors ? std::clamp(3000 / std::max(pixels.width(), pixels.height()), 1, 3) : 1;
        const RenderTarget target{QRect({}, pixels * sharpness), zoom * sharpness,
                                  options.transparent ? QColor(Qt::transparent) : theme.colour(Ink::Paper),
                                  gainsFromSmoothing(picture)};
        painter.drawImage(QRect({}, pixels), toned(renderer().imageOf(picture, theme, target), theme));
    }
    painter.scale(zoom, zoom);
    if (drawing) paintDrawing(painter, *drawing, theme);
    for (const PlacedLabel& label : picture.labels) {
        painter.setOpacity(label.opacity);
        paintLabel(painter, label, theme);
    }
    painter.setOpacity(1);
}

void FigurePainter::paint(QPainter& painter, const Snapshot& snapshot, Display display,
                          const FigureOptions& options) {
    showPane(display, snapshot.scene(), options.pane);
    const QSize size = figureSize(snapshot.scene(), options);
    if (options.pane == "image") return painter.drawImage(QPoint(), framebuffer(snapshot, options));
    if (!options.transparent) painter.fillRect(QRect({}, size), options.theme.colour(Ink::Paper));
    painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);

    const QTransform page = painter.transform();
    const double zoom = layOutBoard(size, display).zoom;
    constexpr double footerHeight = 17;
    const BoardLayout board = layOutBoard(size - QSize(0, qRound((footerHeight - 4) * zoom)), display);
    const std::vector<CardId> cards = display.shownCards();
    for (std::size_t index = 0; index < cards.size(); ++index) {
        progress_.report(static_cast<double>(index) / static_cast<double>(cards.size()));
        CardText text = cardText(snapshot, display, cards[index]);
        if (text.subtitleIsHint) text.subtitle.clear();
        if (text.equation.remark && text.equation.remark->bodyIsHint) text.equation.remark->body.clear();
        if (!options.equations) text = {text.title, text.subtitle};
        const CardLayout layout = layOutCard(text, board.cards[index].size(), board.zoom);
        painter.setTransform(page);
        painter.translate(board.cards[index].topLeft());
        paintCard(painter, text, layout, options.theme, {.filled = false});

        const QRect pixels = layout.pixelsOf(layout.picture);
        if (pixels.isEmpty()) continue;
        const Diagram diagram = cardDiagram(snapshot, display, cards[index], toVec2(pixels.size()) / layout.zoom);
        painter.translate(pixels.topLeft());
        paintPicture(painter, diagram, preparedFor(display.observerOf(cards[index]), diagram), pixels.size(),
                     layout.zoom, options);
    }

    painter.setTransform(page);
    painter.scale(zoom, zoom);
    painter.setPen(options.theme.colour(Ink::Muted));
    paintFitted(painter, {10, size.height() / zoom - footerHeight - 1, size.width() / zoom - 20, footerHeight},
                toQString(conventionLine(snapshot.scene(), display.writesRows(snapshot.scene().convention))),
                textFont(11), Qt::AlignVCenter);
    painter.setTransform(page);
}

QImage FigurePainter::image(const Snapshot& snapshot, const Display& display, const FigureOptions& options) {
    if (options.pane == "image") return framebuffer(snapshot, options);
    QImage image(figureSize(snapshot.scene(), options),
                 options.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    if (options.transparent) image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(painter, snapshot, display, options);
    painter.end();
    return image;
}

} // namespace sixspaces
