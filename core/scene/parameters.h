// The one table of everything that can be set. It drives the controls, --set, the scene file and the reference.
#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "core/scene/scene.h"

namespace sixspaces {

/// A string is a text, one of a parameter's choices, or the word "auto".
using Value = std::variant<double, Vec3, Mat4, bool, std::string>;

inline constexpr std::string_view automatic = "auto";

enum class ValueKind { Number, Vector, Matrix, Flag, Text };
enum class Unit { None, Length, Degrees, Pixels, Count };

/// The useful range, for a slider. Values outside it may still be valid.
struct Range {
    double low = 0;
    double high = 1;
    double step = 0.01;
};

struct Parameter {
    std::string key; ///< Such as "camera.eye" or "objects.0.transform.1.rotate".
    std::string label;
    std::string help;
    ValueKind kind = ValueKind::Number;
    Unit unit = Unit::None;
    std::function<Value(const Scene&)> get;
    /// May leave the scene impossible: a batch of changes is validated once, at its end.
    std::function<void(Scene&, const Value&)> set;
    std::function<Range(const Scene&, int axis)> range;
    std::vector<std::string> choices;
    /// Empty if it always applies.
    std::function<bool(const Scene&)> applies;
    /// Empty if it cannot be "auto". While it is, `get` gives the value that follows from the rest of the scene.
    std::function<bool(const Scene&)> isAutomatic;
    bool mayBeInfinite = false;
    bool advanced = false; ///< Rarely wanted, so left out of the controls until asked for.
    bool derived = false;  ///< Another way to set other parameters, so not a part of the scene file.

    bool appliesTo(const Scene& scene) const { return !applies || applies(scene); }
    bool isAutomaticIn(const Scene& scene) const { return isAutomatic && isAutomatic(scene); }
    /// The last part of the key.
    std::string name() const { return key.substr(key.rfind('.') + 1); }
};

/// Of the convention, the camera, the projection, the viewport, the framebuffer and the raster state.
const std::vector<Parameter>& sceneParameters();

/// Those of `sceneParameters` under "camera", say, that apply to this scene.
std::vector<Parameter> sectionParameters(const Scene& scene, std::string_view section);

/// An object's own, without those of its steps.
std::vector<Parameter> objectParameters(const Scene& scene, std::size_t object);
std::vector<Parameter> stepParameters(const Scene& scene, std::size_t object, std::size_t step);

/// "translate", "rotate", "scale" or "matrix".
std::string_view keyOf(StepKind kind);
std::string_view keyOf(ProjectionType type);

} // namespace sixspaces
