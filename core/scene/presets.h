// The named projections of the drawing office, each as a camera and a projection aimed at one object.
#pragma once

#include <span>
#include <string_view>

#include "core/scene/scene.h"

namespace sixspaces {

struct Preset {
    std::string_view key;
    std::string_view title;
    ProjectionType type;
    double azimuth = 0; ///< Degrees, as for an orbit, but about the object's own axes.
    double elevation = 0;
    double obliqueFactor = 0;
    Vec2 shift = Vec2::Zero(); ///< Of the eye across the line of sight, as a share of its distance.
};

std::span<const Preset> presets();

/// Throws InputError for an unknown name.
const Preset& presetNamed(std::string_view key);

/// Keeps the picture's size at the target.
void applyPreset(Scene& scene, const Preset& preset, std::size_t object);

} // namespace sixspaces
