// Setting parameters by key, as the controls, --set and the scene file all do. Everything throws InputError.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/scene/parameters.h"

namespace sixspaces {

/// A parameter, or one component of a vector parameter.
struct Setting {
    Parameter parameter;
    std::optional<int> axis;

    /// "camera.eye.x"
    std::string key() const;
    ValueKind kind() const { return axis ? ValueKind::Number : parameter.kind; }
    Value get(const Scene& scene) const;
    /// Checks the value's own form and size, but not how it sits with the rest of the scene.
    void set(Scene& scene, const Value& value) const;
    /// Reads a value as typed: "60", "4/3", "3,0,4", "true", "inf", "auto".
    Value parse(std::string_view text) const;
};

/// An object is given by its position or its name: "objects.0.hidden", "objects.house.transform.0.rotate".
Setting findSetting(const Scene& scene, std::string_view key);

bool hasSetting(const Scene& scene, std::string_view key);

/// As `Setting::parse` reads it back, exactly.
std::string typedText(const Value& value);

/// Applies each "KEY=VALUE", in an order that lets each build on the others, and validates once at the end.
/// "preset=isometric" is one too.
Scene withSettings(Scene scene, std::vector<std::string> assignments);

} // namespace sixspaces
