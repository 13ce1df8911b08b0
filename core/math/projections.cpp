#include "core/math/projections.h"

#include <cmath>

#include "core/math/transforms.h"

// Each matrix is first written for (x, y, distance, 1), where it is the same in every convention.
// `inConvention` then supplies the signs.

namespace sixspaces {
namespace {

ClipFromView inConvention(const Mat4& clipFromDistance, const Convention& convention) {
    const Mat4 distanceFromZ = scaling({1, 1, convention.forwardZ()});
    const Mat4 flipY = scaling({1, convention.upY(), 1});
    return {flipY * clipFromDistance * distanceFromZ};
}

/// The last row copies the distance into w, so after the divide depth is A + B / distance.
/// These A and B make it zNear at n and zFar at f.
std::pair<double, double> perspectiveDepth(const Distances& distances, const DepthRange& depth) {
    const auto [n, f] = distances;
    const auto [zNear, zFar] = depth;
    if (std::isinf(f)) return {zFar, (zNear - zFar) * n};
    return {(zFar * f - zNear * n) / (f - n), (zNear - zFar) * f * n / (f - n)};
}

} // namespace

Window windowAt(double distance, double fovyDegrees, double aspect) {
    const double top = distance * tanDegrees(fovyDegrees / 2);
    return {.left = -top * aspect, .right = top * aspect, .bottom = -top, .top = top};
}

ClipFromView perspective(double fovyDegrees, double aspect, const Distances& distances, const DepthRange& depth,
                         const Convention& convention) {
    const double zoom = 1 / tanDegrees(fovyDegrees / 2);
    const auto [A, B] = perspectiveDepth(distances, depth);
    // clang-format off
    const Mat4 matrix{{zoom/aspect, 0,    0, 0},
                      {0,           zoom, 0, 0},
                      {0,           0,    A, B},
                      {0,           0,    1, 0}};
    // clang-format on
    // The divide cancels any common factor, so books that divide by a negative z get the same picture.
    return inConvention(convention.perspectiveW() * matrix, convention);
}

ClipFromView frustum(const Window& window, const Distances& distances, const DepthRange& depth,
                     const Convention& convention) {
    const auto [l, r, b, t] = window;
    const double n = distances.toNear;
    const auto [A, B] = perspectiveDepth(distances, depth);
    // clang-format off
    const Mat4 matrix{{2*n/(r-l), 0,         -(r+l)/(r-l), 0},
                      {0,         2*n/(t-b), -(t+b)/(t-b), 0},
                      {0,         0,          A,           B},
                      {0,         0,          1,           0}};
    // clang-format on
    return inConvention(convention.perspectiveW() * matrix, convention);
}

ClipFromView ortho(const Window& window, const Distances& distances, const DepthRange& depth,
                   const Convention& convention) {
    const auto [l, r, b, t] = window;
    const auto [n, f] = distances;
    const auto [zNear, zFar] = depth;

    // Here w stays 1, and depth is A · distance + B.
    const double A = (zFar - zNear) / (f - n);
    const double B = (zNear * f - zFar * n) / (f - n);
    // clang-format off
    const Mat4 matrix{{2/(r-l), 0,       0, -(r+l)/(r-l)},
                      {0,       2/(t-b), 0, -(t+b)/(t-b)},
                      {0,       0,       A,  B          },
                      {0,       0,       0,  1          }};
    // clang-format on
    return inConvention(matrix, convention);
}

Transform<Space::View, Space::View> obliqueShear(double degrees, double factor, double pivotDistance,
                                                 const Convention& convention) {
    const double dx = factor * cosDegrees(degrees);
    const double dy = factor * sinDegrees(degrees);
    const double forward = convention.forwardZ();
    // clang-format off
    return {Mat4{{1, 0, dx*forward, -dx*pivotDistance},
                 {0, 1, dy*forward, -dy*pivotDistance},
                 {0, 0, 1,           0               },
                 {0, 0, 0,           1               }}};
    // clang-format on
}

ClipFromView flatWindow(const Window& window, const Convention& convention) {
    const auto [l, r, b, t] = window;
    const Mat4 centreToOrigin = translation({-(r + l) / 2, -(t + b) / 2, 0});
    const Mat4 sizeToTwo = scaling({2 / (r - l), convention.upY() * 2 / (t - b), 1});
    return {sizeToTwo * centreToOrigin};
}

Mat4 ontoPlane(double d) {
    // w = z / d, so the divide multiplies x, y and z by d / z.
    // clang-format off
    return Mat4{{1, 0, 0,   0},
                {0, 1, 0,   0},
                {0, 0, 1,   0},
                {0, 0, 1/d, 0}};
    // clang-format on
}

ClipFromView planePerspective(const Window& window, double d, const Convention& convention) {
    const Mat4 dropZ = scaling({1, 1, 0});
    return {flatWindow(window, convention).matrix * dropZ * ontoPlane(d)};
}

} // namespace sixspaces
