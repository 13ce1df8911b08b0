// Seeded, asymmetric scenes: symmetry hides mirrored, transposed and swapped values.
#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <set>

#include "core/scene/scene.h"

namespace sixspaces::test {

class Random {
public:
    explicit Random(unsigned seed) : engine_(seed) {}

    double between(double low, double high) {
        return low + (high - low) * (static_cast<double>(engine_()) / 4294967296.0);
    }
    std::size_t below(std::size_t count) { return engine_() % count; }
    bool chance(double probability = 0.5) { return between(0, 1) < probability; }
    Vec3 vector(double reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }

    TransformStep step() {
        switch (below(4)) {
        case 0: return TransformStep::translate(vector(0.8));
        case 1: return {StepKind::Rotate, vector(1), between(-180, 180)};
        case 2: return {StepKind::Rotate, Vec3::Unit(static_cast<int>(below(3))), between(-180, 180)};
        default: return TransformStep::scale(Vec3::Ones() + vector(0.5));
        }
    }

    /// The camera looks at the objects from about five units away, and the volume often cuts them.
    Scene scene(ProjectionType type, const NamedConvention& convention = namedConventions().front()) {
        Scene scene{.convention = convention.convention, .conventionKey = std::string(convention.key)};
        for (const char* shape : {"house", "letter-f"})
            scene.objects.push_back(shapeObject(shape, shape, {step(), step(), step()}));
        scene.camera.eye = 5 * vector(1).normalized();
        scene.camera.target = vector(0.5);
        scene.camera.up = vector(1);
        const double width = type == ProjectionType::Frustum || type == ProjectionType::Plane ? 0.7 : 1;
        scene.projection = {
            .type = type,
            .fovyDegrees = between(20, 70),
            .aspect = between(0.7, 1.9),
            .window =
                Window{between(-2, -0.6), between(0.8, 2.3), between(-1.7, -0.5), between(0.9, 2)}.scaled(width),
            .distances = {between(2, 4.8), between(5.2, 9)},
            .obliqueDegrees = between(0, 360),
            .obliqueFactor = between(0.2, 1),
            .planeZ = convention.convention.forwardZ() * between(2, 4)};
        scene.viewport = {std::round(between(0, 30)), std::round(between(0, 30)), std::round(between(150, 300)),
                          std::round(between(100, 200))};
        return scene;
    }

private:
    std::mt19937 engine_;
};

template <typename A, typename B>
::testing::AssertionResult close(const Eigen::MatrixBase<A>& got, const Eigen::MatrixBase<B>& wanted,
                                 double tolerance = 1e-9) {
    if (((got - wanted).array().abs() <= tolerance).all()) return ::testing::AssertionSuccess();
    std::ostringstream text;
    text << "got\n" << got << "\nbut wanted\n" << wanted;
    return ::testing::AssertionFailure() << text.str();
}

inline std::string contentsOf(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

/// The message of what `work` throws, or an empty string.
template <typename Work>
std::string complaintOf(const Work& work) {
    try {
        work();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return {};
}

inline constexpr std::array classicProjections{ProjectionType::Perspective, ProjectionType::Frustum,
                                               ProjectionType::Ortho};
inline constexpr std::array namedProjections{ProjectionType::Perspective, ProjectionType::Frustum,
                                             ProjectionType::Ortho,       ProjectionType::Oblique,
                                             ProjectionType::Window,      ProjectionType::Plane};

} // namespace sixspaces::test
