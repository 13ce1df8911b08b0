// Apart from the Qt context, because Qt's OpenGL headers and libepoxy's cannot be included together.
#include "ui/render/offscreen_context.h"

#if __has_include(<epoxy/egl.h>)
#include <epoxy/egl.h>

#include <array>

namespace sixspaces {
namespace {

class SurfacelessContext final : public OffscreenContext {
public:
    SurfacelessContext() = default;
    SurfacelessContext(const SurfacelessContext&) = delete;
    SurfacelessContext& operator=(const SurfacelessContext&) = delete;

    ~SurfacelessContext() override {
        if (context_ == nullptr) return;
        eglMakeCurrent(display_, nullptr, nullptr, nullptr);
        eglDestroyContext(display_, context_);
    }

    bool start() {
        if (!epoxy_has_egl() || !epoxy_has_egl_extension(nullptr, "EGL_MESA_platform_surfaceless")) return false;
        display_ = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
        if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE)
            return false;
        constexpr std::array<EGLint, 7> version{EGL_CONTEXT_MAJOR_VERSION,
                                                3,
                                                EGL_CONTEXT_MINOR_VERSION,
                                                3,
                                                EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                                EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                                EGL_NONE};
        context_ = eglCreateContext(display_, nullptr, nullptr, version.data());
        return context_ != nullptr && makeCurrent();
    }

    bool makeCurrent() override { return eglMakeCurrent(display_, nullptr, nullptr, context_) == EGL_TRUE; }

private:
    EGLDisplay display_ = nullptr;
    EGLContext context_ = nullptr;
};

} // namespace

std::unique_ptr<OffscreenContext> makeSurfacelessContext() {
    auto context = std::make_unique<SurfacelessContext>();
    return context->start() ? std::move(context) : nullptr;
}

} // namespace sixspaces

#else

std::unique_ptr<sixspaces::OffscreenContext> sixspaces::makeSurfacelessContext() {
    return nullptr;
}

#endif
