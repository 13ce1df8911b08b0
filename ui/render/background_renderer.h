// Draws a heavy picture whole on another thread, so that the window never waits for it.
#pragma once

#include <QFuture>
#include <QThreadPool>

#include "ui/render/gl_renderer.h"

namespace sixspaces {

class BackgroundRenderer {
public:
    BackgroundRenderer();
    BackgroundRenderer(const BackgroundRenderer&) = delete;
    BackgroundRenderer& operator=(const BackgroundRenderer&) = delete;
    ~BackgroundRenderer() { thread_.clear(); }

    /// Gives the same picture with its geometry turned into pixels; or unchanged, if this machine cannot draw on
    /// another thread. One that is cancelled before its turn is skipped.
    QFuture<Picture> flatten(Picture picture, const Theme& theme, const RenderTarget& target);

private:
    QThreadPool thread_;
};

} // namespace sixspaces
