#include "core/math/look_at.h"

#include "core/math/transforms.h"

namespace sixspaces {
namespace {

/// a × b, by way of `product`, so that terms which cancel give exactly 0.
Vec3 cross(const Vec3& a, const Vec3& b) {
    // clang-format off
    const Mat4 crossWithA{{    0, -a[2],  a[1], 0},
                          { a[2],     0, -a[0], 0},
                          {-a[1],  a[0],     0, 0},
                          {    0,     0,     0, 1}};
    // clang-format on
    return product(crossWithA, position(b)).head<3>();
}

} // namespace

std::optional<CameraBasis> cameraBasis(const Vec3& eye, const Vec3& target, const Vec3& upHint,
                                       const Convention& convention) {
    const Vec3 f = (target - eye).stableNormalized();
    const Vec3 across = cross(f, upHint.stableNormalized());
    constexpr double smallestSine = 1e-9; // below this, rounding would choose the direction of s
    if (across.norm() < smallestSine) return std::nullopt;

    const Vec3 s = across.normalized();
    const Vec3 u = cross(s, f);
    // In a left-handed world the same cross product points to the picture's left.
    return CameraBasis{.side = convention.leftHanded ? Vec3(-s) : s, .up = u, .forward = f};
}

Transform<Space::View, Space::World> lookAt(const Vec3& eye, const CameraBasis& basis,
                                            const Convention& convention) {
    const Vec3& x = basis.side;
    const Vec3& y = basis.up;
    const Vec3 z = convention.forwardZ() * basis.forward;
    // A rotation's inverse is its transpose, so the camera's axes go in as rows.
    // clang-format off
    const Mat4 turn{{x[0], x[1], x[2], 0},
                    {y[0], y[1], y[2], 0},
                    {z[0], z[1], z[2], 0},
                    {0,    0,    0,    1}};
    // clang-format on
    return {product(turn, translation(-eye))};
}

} // namespace sixspaces
