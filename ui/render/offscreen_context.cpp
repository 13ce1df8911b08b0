#include "ui/render/offscreen_context.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QPointer>

#include "core/text/input_error.h"

namespace sixspaces {
namespace {

/// OpenGL 3.3 core, which macOS has too.
QSurfaceFormat requiredSurfaceFormat() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

QOffscreenSurface& sharedSurface() {
    static QPointer<QOffscreenSurface> surface;
    if (surface.isNull()) {
        surface = new QOffscreenSurface(nullptr, QCoreApplication::instance());
        surface->setFormat(requiredSurfaceFormat());
        surface->create();
    }
    return *surface;
}

class QtContext final : public OffscreenContext {
public:
    bool start() {
        context_.setFormat(requiredSurfaceFormat());
        if (!context_.create() || context_.isOpenGLES() || context_.format().version() < std::pair(3, 3))
            return false;
        return makeCurrent();
    }

    bool makeCurrent() override { return context_.makeCurrent(&sharedSurface()); }

private:
    QOpenGLContext context_;
};

} // namespace

void allowContextsOnOtherThreads() {
    sharedSurface();
}

std::unique_ptr<OffscreenContext> makeOffscreenContext() {
    if (QGuiApplication::platformName() == "offscreen") {
        if (auto context = makeSurfacelessContext()) return context;
    } else if (auto context = std::make_unique<QtContext>(); context->start()) {
        return context;
    }
    throw InputError(
        "drawing needs OpenGL 3.3, which this machine does not offer; update the graphics driver, or install "
        "Mesa's "
        "software renderer (on Debian: apt install libgl1-mesa-dri libegl1) and run with LIBGL_ALWAYS_SOFTWARE=1");
}

} // namespace sixspaces
