// Everything that decides the numbers in the pipeline. A plain value: copy it, compare it, keep it for undo.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/math/convention.h"
#include "core/math/projections.h"
#include "core/math/viewport.h"
#include "core/scene/mesh.h"
#include "core/scene/shapes.h"

namespace sixspaces {

enum class StepKind { Translate, Rotate, Scale, Matrix };

struct TransformStep {
    StepKind kind = StepKind::Translate;
    Vec3 vector = Vec3::Zero(); ///< The offset, the axis or the factors.
    double degrees = 0;
    Mat4 matrix = Mat4::Identity();

    static TransformStep translate(const Vec3& offset) { return {StepKind::Translate, offset}; }
    static TransformStep rotate(double degrees, const Vec3& axis) { return {StepKind::Rotate, axis, degrees}; }
    static TransformStep scale(const Vec3& factors) { return {StepKind::Scale, factors}; }
    /// A step of this kind that does nothing yet.
    static TransformStep neutral(StepKind kind);

    /// 0, 1 or 2 for a rotation about +x, +y or +z.
    std::optional<int> coordinateAxis() const;

    bool operator==(const TransformStep&) const = default;
};

struct InlineMesh {
    bool operator==(const InlineMesh&) const = default;
};

struct ModelFile {
    std::string path;
    bool missing = false; ///< It could not be read, so the object's mesh is empty.

    bool operator==(const ModelFile&) const = default;
};

struct Object {
    std::string name;
    std::variant<InlineMesh, Shape, ModelFile> source;
    SharedMesh mesh;                      ///< Never null.
    std::vector<TransformStep> transform; ///< The first step acts first.
    std::string parent;                   ///< Its transform acts after this object's own. Empty for none.
    std::optional<Colour> colour;
    bool hidden = false;

    bool operator==(const Object&) const = default;
};

enum class CameraType { LookAt, Pose, Orbit, Matrix };

/// Each type reads only its own members; the parameter table says which. Angles are degrees.
struct Camera {
    CameraType type = CameraType::LookAt;
    Vec3 eye = Vec3::Zero(); ///< Also a pose's position.
    Vec3 target{0, 0, -1};
    Vec3 up{0, 1, 0};
    double yaw = 0; ///< A pose places the camera as an object: roll about z, pitch about x, yaw about y, then move.
    double pitch = 0;
    double roll = 0;
    double distance = 1; ///< An orbit stands this far from the target: round from +z, and up from the horizon.
    double azimuth = 0;
    double elevation = 0;
    Mat4 matrix = Mat4::Identity(); ///< The view matrix itself.

    bool hasTarget() const { return type == CameraType::LookAt || type == CameraType::Orbit; }
    bool operator==(const Camera&) const = default;
};

enum class ProjectionType { Perspective, Frustum, Ortho, Oblique, Window, Plane, Matrix };

/// Each type reads only its own members; the parameter table says which.
struct Projection {
    ProjectionType type = ProjectionType::Perspective;
    double fovyDegrees = 45;
    std::optional<double> aspect; ///< Absent: the viewport's.
    Window window;
    Distances distances;
    bool reversedZ = false;
    double obliqueDegrees = 45;
    double obliqueFactor = 0.5;
    double planeZ = -1;
    Mat4 matrix = Mat4::Identity();

    bool hasNearAndFar() const { return type <= ProjectionType::Oblique; }
    /// The two types that neither clip depth nor keep it in a box.
    bool isFlat() const { return type == ProjectionType::Window || type == ProjectionType::Plane; }
    bool isFrustum() const { return type == ProjectionType::Perspective || type == ProjectionType::Frustum; }
    bool operator==(const Projection&) const = default;
};

enum class Culling { None, Back, Front };
enum class FrontFace { Automatic, Anticlockwise, Clockwise };
enum class DepthFormat { Bits16, Bits24, Float };

/// What happens after the viewport. It changes pixels, but no matrix.
struct RasterState {
    Culling cull = Culling::None;
    FrontFace front = FrontFace::Automatic;
    DepthFormat depth = DepthFormat::Bits24;

    bool operator==(const RasterState&) const = default;
};

struct Scene {
    Convention convention;
    std::string conventionKey = "opengl"; ///< One of `namedConventions`, or "custom".
    std::vector<Object> objects;
    Camera camera;
    Projection projection;
    Viewport viewport;
    std::optional<Vec2> framebuffer; ///< Width and height. Absent: just large enough for the viewport.
    RasterState raster;

    double aspect() const { return projection.aspect.value_or(viewport.width / viewport.height); }
    Vec2 framebufferSize() const;
    std::string_view conventionTitle() const;
    Colour colourOf(std::size_t object) const { return objects[object].colour.value_or(automaticColour(object)); }
    std::optional<std::size_t> find(std::string_view objectName) const;
    /// Throws InputError, with the nearest name.
    std::size_t indexOf(std::string_view objectName) const;

    bool operator==(const Scene&) const = default;
};

/// Throws InputError for an unknown name.
const NamedConvention& conventionNamed(std::string_view key);

Object shapeObject(std::string name, std::string_view shapeKey, std::vector<TransformStep> transform = {});

/// Two houses, one cut by the right plane. Asymmetric, because cubes and squares hide mirror and aspect errors.
Scene openingScene();

} // namespace sixspaces
