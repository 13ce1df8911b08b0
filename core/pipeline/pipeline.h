// The six spaces of one object in one scene: device = viewport · (P · V · M · p ÷ w).
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/math/clipping.h"
#include "core/math/spaces.h"
#include "core/scene/matrices.h"
#include "core/scene/scene.h"

namespace sixspaces {

/// What is done to a point of one space to reach the next.
struct Step {
    std::string symbol;              ///< "M", "V", "P", "÷ w" or "viewport".
    std::vector<std::string> recipe; ///< What it is made of, the first acting first: {"Ry", "T"}, {"lookAt"}.
    std::optional<Mat4> matrix;      ///< Absent for the divide.
};

struct Stage {
    Space space = Space::Model;
    std::optional<Step> step; ///< Absent for model space, where the pipeline starts.
    /// From model space to this one. For NDC and device space its results must still be divided by their w.
    Mat4 fromModel = Mat4::Identity();
    std::optional<Mat4> toModel; ///< Absent after a singular step.
    /// The view volume's corners here, ordered as in `ViewVolume`. Absent where an inverse would be needed.
    std::optional<std::array<Vec4, 8>> volume;

    std::string_view name() const { return titleOf(space); }
};

/// One point at its six addresses.
struct Trace {
    Point<Space::Model> model;
    Point<Space::World> world;
    Point<Space::View> view;
    Point<Space::Clip> clip;
    std::optional<Point<Space::Ndc>> ndc; ///< Absent where w = 0. A point that is clipped away still has one.
    std::optional<Point<Space::Device>> device;
    bool behindEye = false;
    Outcode outcode = 0; ///< Zero behind the eye, where the planes' tests mean nothing.

    bool visible() const { return !behindEye && outcode == 0; }
    /// "behind" alone, or the names of the planes that reject the point.
    std::vector<std::string> outside() const;
    /// For a clipped point: "by the near plane", "behind the eye".
    std::string reason() const;
    std::optional<Vec4> in(Space space) const;
};

struct Pipeline {
    Transform<Space::World, Space::Model> worldFromModel;
    Transform<Space::View, Space::World> viewFromWorld;
    Transform<Space::Clip, Space::View> clipFromView;
    Transform<Space::Device, Space::Ndc> deviceFromNdc;
    ClipVolume clipVolume;
    std::optional<ViewVolume> viewVolume;
    std::array<Stage, 6> stages;

    const Stage& stage(Space space) const { return stages[indexOf(space)]; }
    Trace trace(const Point<Space::Model>& point) const;

    /// Takes world space to any later space, with the divide still to come for NDC and device space.
    Mat4 fromWorld(Space space) const;
};

/// The scene must be valid. Without objects, the model matrix is the identity.
Pipeline evaluate(const Scene& scene, std::size_t object = 0);

struct NamedMatrix {
    std::string_view key;    ///< "model", "view", "projection", "viewport", "modelview" or "mvp".
    std::string_view symbol; ///< "M", "V", "P", "viewport", "MODELVIEW" or "MVP".
    Mat4 matrix;
};

std::vector<NamedMatrix> namedMatrices(const Pipeline& pipeline);

/// For the `plane` projection, t = d / z. Absent in the eye's plane.
std::optional<double> planeFactor(const Scene& scene, const Trace& trace);

/// "the right plane", "the left and near planes"
std::string describePlanes(Outcode planes);

/// "T", "S", "Ry", "R" for another axis, or "A" for a typed matrix.
std::string symbolOf(const TransformStep& step);

} // namespace sixspaces
