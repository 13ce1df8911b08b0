#include "ui/render/figure.h"

#include <fmt/format.h>

#include <QBuffer>
#include <QPainter>

#include "core/cards/card.h"
#include "core/diagram/space_diagrams.h"
#include "core/io/matrix_formats.h"
#include "core/scene/limits.h"
#include "core/text/input_error.h"
#include "core/text/words.h"
#include "ui/render/card_painter.h"
#include "ui/render/gl_renderer.h"
#include "ui/render/labels.h"
#include "ui/render/offscreen_context.h"
#include "ui/render/text_painter.h"

namespace sixspaces {
namespace {

Vec2 toVec2(const QSizeF& size) {
    return {size.width(), size.height()};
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

QImage framebufferImage(GlRenderer& renderer, const Snapshot& snapshot, const QSize& size) {
    const Picture picture =
        framebufferPicture(deviceDiagram(snapshot, {}, {}), snapshot.scene().framebufferSize(), toVec2(size));
    return renderer.imageOf(picture, {}, {.pixels = QRect({}, size), .background = Qt::transparent});
}

void paintPicture(QPainter& painter, GlRenderer& renderer, const Snapshot& snapshot, const Display& display,
                  CardId card, const CardLayout& layout, const Theme& theme) {
    const QRect pixels = layout.pixelsOf(layout.picture);
    if (pixels.isEmpty()) return;
    const Vec2 size = toVec2(pixels.size()) / layout.zoom;
    const Diagram diagram = cardDiagram(snapshot, display, card, size);
    const Picture picture = pictureOf(diagram, preparedFor(display.observerOf(card), diagram), size, measureLabel);
    const RenderTarget target{QRect({}, pixels.size()), layout.zoom, theme.colour(Ink::Paper),
                              gainsFromSmoothing(picture)};
    painter.drawImage(pixels.topLeft(), renderer.imageOf(picture, theme, target));
    painter.translate(pixels.topLeft());
    painter.scale(layout.zoom, layout.zoom);
    for (const PlacedLabel& label : picture.labels) {
        painter.setOpacity(label.opacity);
        paintLabel(painter, label, theme);
    }
    painter.setOpacity(1);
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

QSize defaultFigureSize(const Scene& scene, std::string_view pane) {
    const Vec2 framebuffer = scene.framebufferSize().cwiseMin(limits::pixels);
    if (pane == "image") return {static_cast<int>(framebuffer.x()), static_cast<int>(framebuffer.y())};
    return !pane.empty() && entryNamed(figurePanes(), "pane", pane).card ? QSize(1440, 1080) : QSize(1920, 1080);
}

QImage renderFigure(const Snapshot& snapshot, Display display, const FigureOptions& options) {
    showPane(display, snapshot.scene(), options.pane);
    const QSize size = options.size.isValid() ? options.size : defaultFigureSize(snapshot.scene(), options.pane);
    if (size.isEmpty() || std::max(size.width(), size.height()) > limits::pixels) {
        throw InputError(fmt::format("each side of an image must be from 1 to {} pixels", limits::pixels));
    }
    const auto context = makeOffscreenContext();
    GlRenderer renderer(std::make_shared<GlResources>());
    if (options.pane == "image") return framebufferImage(renderer, snapshot, size);

    QImage image(size, QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    image.fill(options.theme.colour(Ink::Paper));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const double zoom = layOutBoard(size, display).zoom;
    constexpr double footerHeight = 17;
    const BoardLayout board = layOutBoard(size - QSize(0, qRound((footerHeight - 4) * zoom)), display);
    const std::vector<CardId> cards = display.shownCards();
    for (std::size_t index = 0; index < cards.size(); ++index) {
        CardText text = cardText(snapshot, display, cards[index]);
        if (!options.equations) text = {text.title, text.subtitle};
        const CardLayout layout = layOutCard(text, board.cards[index].size(), board.zoom);
        painter.setTransform(QTransform::fromTranslate(board.cards[index].x(), board.cards[index].y()));
        paintCard(painter, text, layout, options.theme, {});
        paintPicture(painter, renderer, snapshot, display, cards[index], layout, options.theme);
    }
    painter.setTransform(QTransform::fromScale(zoom, zoom));
    painter.setPen(options.theme.colour(Ink::Muted));
    paintFitted(painter, {10, size.height() / zoom - footerHeight - 1, size.width() / zoom - 20, footerHeight},
                toQString(conventionLine(snapshot.scene(), display.writesRows(snapshot.scene().convention))),
                textFont(11), Qt::AlignVCenter);
    painter.end();
    return image;
}

QByteArray pngOf(const QImage& image) {
    constexpr int lightCompression = 75; // Qt's "quality"; the usual level takes twice as long for little gain
    QByteArray bytes;
    QBuffer buffer(&bytes);
    if (!image.save(&buffer, "PNG", lightCompression)) throw InputError("the image could not be encoded as PNG");
    return bytes;
}

} // namespace sixspaces
