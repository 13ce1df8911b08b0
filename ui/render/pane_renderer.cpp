#include "ui/render/pane_renderer.h"

#include <QPainter>
#include <QPromise>
#include <QtMath>

#include "ui/render/labels.h"

namespace sixspaces {
namespace {

QImage drawnInOwnContext(const Picture& picture, const Theme& theme, const RenderTarget& target) {
    try {
        const auto context = makeOffscreenContext();
        return GlRenderer().imageOf(picture, theme, target);
    } catch (const std::exception&) {
        return {};
    }
}

QImage imageOf(const PlacedLabel& label, const Theme& theme, double scale) {
    QImage image(qCeil(label.box.sizes().x() * scale), qCeil(label.box.sizes().y() * scale) + 1,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.translate(-label.box.min().x(), -label.box.min().y());
    paintLabel(painter, label, theme);
    painter.end();
    return image;
}

} // namespace

PaneRenderer::PaneRenderer() {
    background_.setMaxThreadCount(1); // each picture there has its own copy of the meshes
}

QImage PaneRenderer::geometryOf(const Picture& picture, const Theme& theme, const RenderTarget& target) {
    if (!context_) context_ = makeOffscreenContext();
    context_->makeCurrent();
    return renderer_.imageOf(picture, theme, target);
}

QFuture<QImage> PaneRenderer::geometryInBackground(Picture picture, const Theme& theme,
                                                   const RenderTarget& target) {
    const auto promise = std::make_shared<QPromise<QImage>>();
    promise->start();
    background_.start([promise, picture = std::move(picture), theme, target] {
        if (!promise->isCanceled()) promise->addResult(drawnInOwnContext(picture, theme, target));
        promise->finish();
    });
    return promise->future();
}

void PaneRenderer::addLabels(QImage& image, const Picture& picture, const Theme& theme, double scale) {
    constexpr std::size_t mostRemembered = 1500;
    if (std::exchange(labelTheme_, theme) != theme || labels_.size() > mostRemembered) labels_.clear();
    QPainter painter(&image);
    for (const PlacedLabel& label : picture.labels) {
        QImage& painted = labels_[{label.text, label.ink, label.role, label.isNote, scale}];
        if (painted.isNull()) painted = imageOf(label, theme, scale);
        painter.setOpacity(label.opacity);
        painter.drawImage((QPointF(label.box.min().x(), label.box.min().y()) * scale).toPoint(), painted);
    }
}

} // namespace sixspaces
