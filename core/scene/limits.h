// Input past these is refused. Each is far above what a lesson needs.
#pragma once

#include <cstddef>

namespace sixspaces::limits {

inline constexpr std::size_t objects = 10'000;
inline constexpr std::size_t stepsPerObject = 100;
inline constexpr std::size_t nameBytes = 200;
inline constexpr std::size_t vertices = 50'000'000;  ///< In one model, and in one scene.
inline constexpr std::size_t triangles = 50'000'000; ///< Likewise.
inline constexpr std::size_t cornersPerFace = 100'000;
inline constexpr std::size_t fileBytes = std::size_t{4} << 30U;
inline constexpr std::size_t lessonSteps = 1000;
inline constexpr std::size_t lessonObjects = 500'000; ///< Counted again in every step.
inline constexpr std::size_t noteBytes = 10'000;
inline constexpr std::size_t pastedBytes = 100'000;
inline constexpr std::size_t exercises = 1000;
inline constexpr std::size_t frames = 10'000;
inline constexpr std::size_t jsonNesting = 32;
inline constexpr int pixels = 16'384; ///< Along one side of a viewport, a framebuffer or an exported image.
inline constexpr double magnitude = 1e40;

} // namespace sixspaces::limits
