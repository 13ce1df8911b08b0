// Turns the panes' pictures into images, with one OpenGL context for them all.
#pragma once

#include <QFuture>
#include <QThreadPool>

#include "ui/render/gl_renderer.h"
#include "ui/render/offscreen_context.h"

namespace sixspaces {

class PaneRenderer {
public:
    PaneRenderer();
    PaneRenderer(const PaneRenderer&) = delete;
    PaneRenderer& operator=(const PaneRenderer&) = delete;
    ~PaneRenderer() { background_.clear(); }

    QImage geometryOf(const Picture& picture, const Theme& theme, const RenderTarget& target);
    /// Whether the last of those had a stand-in for some mesh.
    bool hasReduced() const { return renderer_.hasReduced(); }

    /// The same on another thread, so that the window does not wait. One that is cancelled before its turn is
    /// skipped. The image is null if this machine cannot draw there.
    QFuture<QImage> geometryInBackground(Picture picture, const Theme& theme, const RenderTarget& target);

    /// `scale` is the image's pixels for each design pixel.
    void addLabels(QImage& image, const Picture& picture, const Theme& theme, double scale);

private:
    std::unique_ptr<OffscreenContext> context_;
    GlRenderer renderer_;
    QThreadPool background_;
    Theme labelTheme_;
    /// Their halos take far longer to paint than to copy.
    std::map<std::tuple<std::string, Ink, TextRole, bool, double>, QImage> labels_;
};

} // namespace sixspaces
