// An OpenGL context with no window.
#pragma once

#include <memory>

namespace sixspaces {

/// Current once it is made, and until another is.
class OffscreenContext {
public:
    OffscreenContext() = default;
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;
    virtual ~OffscreenContext() = default;

    virtual bool makeCurrent() = 0;
};

/// Through Qt where there is a display, and through EGL where there is none.
/// Throws InputError, naming the remedy, on a machine without OpenGL 3.3.
std::unique_ptr<OffscreenContext> makeOffscreenContext();

/// Call on the main thread, which alone can make the surface that they need.
void allowContextsOnOtherThreads();

/// Null if EGL cannot give one.
std::unique_ptr<OffscreenContext> makeSurfacelessContext();

} // namespace sixspaces
