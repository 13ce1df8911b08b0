#include "core/math/viewport.h"

namespace sixspaces {

double viewportYSign(const Convention& convention) {
    return convention.ndcYDown == convention.originTopLeft ? 1 : -1;
}

Transform<Space::Device, Space::Ndc> viewportTransform(const Viewport& viewport, const Convention& convention) {
    const auto [x, y, w, h] = viewport;
    const double flip = viewportYSign(convention);
    const double depthScale = 1 / (1 - convention.lowestDepth());
    // clang-format off
    return {Mat4{{w/2, 0,        0,          x + w/2       },
                 {0,   flip*h/2, 0,          y + h/2       },
                 {0,   0,        depthScale, 1 - depthScale},
                 {0,   0,        0,          1             }}};
    // clang-format on
}

} // namespace sixspaces
