#include "core/cards/highlights.h"

#include <cmath>

#include "core/scene/framing.h"
#include "core/scene/validation.h"
#include "core/text/input_error.h"

namespace sixspaces {
namespace {

/// In the order of MatrixId.
std::array<Mat4, 8> shownMatrices(Scene scene, const Mat4& model) {
    scene.objects.clear();
    const Mat4 view = viewMatrix(scene).matrix;
    const Mat4 own = projectionMatrix(scene).matrix;
    const Mat4 modelView = product(view, model);
    return {model,
            view,
            own,
            viewportTransform(scene.viewport, scene.convention).matrix,
            modelView,
            product(own, modelView),
            projectionMatrix(withPerspective(scene)).matrix,
            projectionMatrix(withParallelProjection(scene)).matrix};
}

std::optional<Scene> sceneWith(Scene scene, const Setting& setting, double value) {
    try {
        setting.set(scene, value);
    } catch (const InputError&) {
        return std::nullopt;
    }
    return findProblem(scene) ? std::nullopt : std::optional(std::move(scene));
}

} // namespace

LitCells cellsFedBy(const Snapshot& snapshot, const Setting& setting) {
    LitCells lit;
    const Scene& scene = snapshot.scene();
    const std::string& key = setting.parameter.key;
    const bool isOfObject = key.starts_with("objects.");
    if (setting.kind() != ValueKind::Number || (isOfObject && key.find(".transform.") == std::string::npos))
        return lit;

    const Mat4& model = snapshot.pipeline().worldFromModel.matrix;
    const auto before = shownMatrices(scene, model);
    const double step = setting.parameter.range(scene, setting.axis.value_or(0)).step;
    const double value = std::get<double>(setting.get(scene));
    const double start = std::isfinite(value) ? value : 1e3 * step + scene.projection.distances.toNear;
    // Several trials, since one may be impossible or may happen to leave a cell as it was.
    for (const double trial : {start + 3 * step, start - 7 * step, start * 1.01, -start - step}) {
        auto changed = sceneWith(scene, setting, trial);
        if (!changed) continue;
        const Mat4 changedModel = isOfObject ? modelMatrices(*changed)[snapshot.followed().object].matrix : model;
        const auto after = shownMatrices(std::move(*changed), changedModel);
        for (std::size_t matrix = 0; matrix < lit.size(); ++matrix) {
            for (int cell = 0; cell < 16; ++cell) {
                const double was = before[matrix](cell / 4, cell % 4);
                const double is = after[matrix](cell / 4, cell % 4);
                if (std::abs(is - was) > 1e-11 * std::max(std::abs(is), std::abs(was))) lit[matrix].set(cell);
            }
        }
    }
    return lit;
}

} // namespace sixspaces
