// An OpenGL context with no window, for figures.
#pragma once

#include <memory>

class QSurfaceFormat;

namespace sixspaces {

/// Current for as long as it lives.
class OffscreenContext {
public:
    OffscreenContext() = default;
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;
    virtual ~OffscreenContext() = default;
};

/// Through Qt where there is a display, and through EGL where there is none.
/// Throws InputError, naming the remedy, on a machine without OpenGL 3.3.
std::unique_ptr<OffscreenContext> makeOffscreenContext();

/// Call on the main thread, which alone can make the surface that they need.
void allowContextsOnOtherThreads();

/// Null if EGL cannot give one.
std::unique_ptr<OffscreenContext> makeSurfacelessContext();

/// OpenGL 3.3 core, which macOS has too.
QSurfaceFormat requiredSurfaceFormat();

} // namespace sixspaces
