#include "ui/render/background_renderer.h"

#include <QPromise>

#include "ui/render/offscreen_context.h"

namespace sixspaces {
namespace {

Picture flattened(const Picture& picture, const Theme& theme, const RenderTarget& target) {
    try {
        const auto context = makeOffscreenContext();
        const QImage image = GlRenderer(std::make_shared<GlResources>()).imageOf(picture, theme, target);
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / 4);
        return {.size = picture.size,
                .pixels =
                    PixelSheet{std::make_shared<std::vector<QRgb>>(pixels.begin(), pixels.end()), image.width(),
                               image.height(), Vec3::Zero(), Vec3(image.width(), image.height(), 0) / target.scale},
                .labels = picture.labels};
    } catch (const std::exception&) {
        return picture;
    }
}

} // namespace

BackgroundRenderer::BackgroundRenderer() {
    thread_.setMaxThreadCount(1); // each picture has its own copy of the meshes
}

QFuture<Picture> BackgroundRenderer::flatten(Picture picture, const Theme& theme, const RenderTarget& target) {
    const auto promise = std::make_shared<QPromise<Picture>>();
    promise->start();
    thread_.start([promise, picture = std::move(picture), theme, target] {
        if (!promise->isCanceled()) promise->addResult(flattened(picture, theme, target));
        promise->finish();
    });
    return promise->future();
}

} // namespace sixspaces
