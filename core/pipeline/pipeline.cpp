#include "core/pipeline/pipeline.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/math/viewport.h"
#include "core/scene/parameters.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

std::vector<std::string> modelRecipe(const Scene& scene, std::size_t object) {
    std::vector<std::string> factors;
    if (object < scene.objects.size()) {
        for (const TransformStep& step : scene.objects[object].transform) factors.push_back(symbolOf(step));
        if (!scene.objects[object].parent.empty()) factors.emplace_back("parent");
    }
    if (factors.empty()) factors.emplace_back("identity");
    return factors;
}

std::array<Step, 5> stepsOf(const Pipeline& pipeline, const Scene& scene, std::size_t object) {
    constexpr std::array cameras{"lookAt", "the camera's inverse", "orbit", "matrix"};
    return {{{"M", modelRecipe(scene, object), pipeline.worldFromModel.matrix},
             {"V", {cameras[static_cast<std::size_t>(scene.camera.type)]}, pipeline.viewFromWorld.matrix},
             {"P", {std::string(keyOf(scene.projection.type))}, pipeline.clipFromView.matrix},
             {"÷ w", {}, std::nullopt},
             {"viewport", {}, pipeline.deviceFromNdc.matrix}}};
}

/// Carries a volume's corners through a matrix, and through the divide where a step has none.
std::optional<std::array<Vec4, 8>> carried(std::optional<std::array<Vec4, 8>> corners,
                                           const std::optional<Mat4>& matrix) {
    if (!corners) return std::nullopt;
    for (Vec4& corner : *corners) {
        if (matrix) {
            corner = product(*matrix, corner);
        } else if (const auto divided = dividedByW(corner)) {
            corner = position(*divided);
        } else {
            return std::nullopt;
        }
    }
    return corners;
}

/// The volume is defined in view space. It goes forwards by the steps, and backwards by their inverses.
void placeVolume(Pipeline& pipeline) {
    if (!pipeline.viewVolume) return;
    auto& stages = pipeline.stages;
    const std::size_t view = indexOf(Space::View);
    std::ranges::transform(pipeline.viewVolume->corners, stages[view].volume.emplace().begin(), position);
    for (std::size_t index = view + 1; index < stages.size(); ++index) {
        stages[index].volume = carried(stages[index - 1].volume, stages[index].step->matrix);
    }
    for (std::size_t index = view; index > 0; --index) {
        if (const auto back = inverse(*stages[index].step->matrix)) {
            stages[index - 1].volume = carried(stages[index].volume, back);
        }
    }
}

} // namespace

Pipeline evaluate(const Scene& scene, std::size_t object) {
    Pipeline pipeline{
        .worldFromModel = object < scene.objects.size() ? modelMatrices(scene)[object] : WorldFromModel{},
        .viewFromWorld = viewMatrix(scene),
        .clipFromView = projectionMatrix(scene),
        .deviceFromNdc = viewportTransform(scene.viewport, scene.convention),
        .clipVolume = clipVolume(scene),
        .viewVolume = viewVolume(scene)};

    const std::array<Step, 5> steps = stepsOf(pipeline, scene, object);
    pipeline.stages[0] = {.space = Space::Model, .toModel = Mat4::Identity()};
    for (std::size_t index = 1; index < allSpaces.size(); ++index) {
        const Stage& before = pipeline.stages[index - 1];
        Stage& stage = pipeline.stages[index];
        stage = {.space = allSpaces[index], .step = steps[index - 1]};
        // The divide only rescales the four coordinates, so it can be put off until after the viewport.
        const Mat4 matrix = stage.step->matrix.value_or(Mat4::Identity());
        stage.fromModel = product(matrix, before.fromModel);
        const auto back = inverse(matrix);
        if (before.toModel && back) stage.toModel = product(*before.toModel, *back);
    }
    placeVolume(pipeline);
    return pipeline;
}

Trace Pipeline::trace(const Point<Space::Model>& point) const {
    Trace trace{.model = point};
    trace.world = worldFromModel * trace.model;
    trace.view = viewFromWorld * trace.world;
    trace.clip = clipFromView * trace.view;

    trace.behindEye = clipVolume.isBehindEye(trace.clip.xyzw);
    if (!trace.behindEye) trace.outcode = clipVolume.outcode(trace.clip.xyzw);

    trace.ndc = divide(trace.clip);
    if (trace.ndc) trace.device = deviceFromNdc * *trace.ndc;
    return trace;
}

Mat4 Pipeline::fromWorld(Space space) const {
    Mat4 matrix = Mat4::Identity();
    for (std::size_t index = indexOf(Space::View); index <= indexOf(space); ++index) {
        if (const auto& step = stages[index].step->matrix) matrix = product(*step, matrix);
    }
    return matrix;
}

std::vector<std::string> Trace::outside() const {
    if (behindEye) return {"behind"};
    std::vector<std::string> names;
    for (const Plane plane : planesIn(outcode)) names.emplace_back(nameOf(plane));
    return names;
}

std::optional<Vec4> Trace::in(Space space) const {
    switch (space) {
    case Space::Model: return model.xyzw;
    case Space::World: return world.xyzw;
    case Space::View: return view.xyzw;
    case Space::Clip: return clip.xyzw;
    case Space::Ndc: return ndc ? std::optional(ndc->xyzw) : std::nullopt;
    case Space::Device: break;
    }
    return device ? std::optional(device->xyzw) : std::nullopt;
}

std::string Trace::reason() const {
    if (clip.xyzw.w() == 0) return "w = 0, so there is no divide";
    return behindEye ? "behind the eye" : "by " + describePlanes(outcode);
}

std::vector<NamedMatrix> namedMatrices(const Pipeline& pipeline) {
    return {{"model", "M", pipeline.worldFromModel.matrix},
            {"view", "V", pipeline.viewFromWorld.matrix},
            {"projection", "P", pipeline.clipFromView.matrix},
            {"viewport", "viewport", pipeline.deviceFromNdc.matrix},
            {"modelview", "MODELVIEW", pipeline.stage(Space::View).fromModel},
            {"mvp", "MVP", pipeline.stage(Space::Clip).fromModel}};
}

std::optional<double> planeFactor(const Scene& scene, const Trace& trace) {
    const auto inView = dividedByW(trace.view.xyzw);
    if (!inView || !trace.ndc) return std::nullopt;
    const double factor = scene.projection.planeZ / inView->z();
    return (factor * *inView).allFinite() ? std::optional(factor) : std::nullopt;
}

std::string describePlanes(Outcode planes) {
    std::vector<std::string> names;
    for (const Plane plane : planesIn(planes)) names.emplace_back(nameOf(plane));
    return fmt::format("the {} {}", listed(names), names.size() == 1 ? "plane" : "planes");
}

std::string symbolOf(const TransformStep& step) {
    if (const auto axis = step.coordinateAxis()) return fmt::format("R{}", "xyz"[*axis]);
    return {"TRSA"[static_cast<std::size_t>(step.kind)]};
}

} // namespace sixspaces
