#include "core/check/calls.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/scene/matrices.h"
#include "core/scene/validation.h"
#include "core/text/input_error.h"

namespace sixspaces {
namespace {

/// Null unless the product is one call of that kind, in that hand.
template <typename Kind>
const Kind* soleCall(const CallProduct& product, const Convention& convention) {
    const bool isSole = product.size() == 1 && product[0].convention.leftHanded == convention.leftHanded;
    return isSole ? std::get_if<Kind>(&product.front().made) : nullptr;
}

void adoptConvention(Scene& scene, const Calls& calls) {
    const auto& decider = calls.of(Role::Projection) ? calls.of(Role::Projection) : calls.of(Role::View);
    if (!decider || decider->empty()) return;
    Convention wanted = decider->front().convention;
    Convention present = scene.convention;
    present.originTopLeft = present.rowVectors = false; // no call says anything of these
    if (calls.of(Role::Projection) ? present == wanted : present.leftHanded == wanted.leftHanded) return;
    const auto named = std::ranges::find_if(namedConventions(), [&](const NamedConvention& it) {
        Convention signs = it.convention;
        signs.originTopLeft = signs.rowVectors = false;
        return signs == wanted;
    });
    wanted.originTopLeft = wanted.ndcYDown;
    scene.convention = named != namedConventions().end() ? named->convention : wanted;
    scene.conventionKey = named != namedConventions().end() ? named->key : "custom";
}

} // namespace

Mat4 CallFactor::matrix() const {
    if (const auto* step = std::get_if<TransformStep>(&made)) return matrixOf(*step);
    if (const auto* camera = std::get_if<Camera>(&made))
        return viewMatrix({.convention = convention, .camera = *camera}).matrix;
    return projectionMatrix({.convention = convention, .projection = std::get<Projection>(made)}).matrix;
}

Pasted Calls::pasted(Role role) const {
    std::optional<CallProduct> factors = of(role);
    std::string reading = "Read as calls.";
    if (!factors && role == Role::View && !of(Role::Projection))
        factors = of(Role::Model); // a camera placed by steps
    if (!factors && role == Role::Mvp && of(Role::Projection)) {
        factors = of(Role::Projection);
        for (const Role part : {Role::View, Role::Model})
            std::ranges::copy(of(part).value_or(CallProduct()), std::back_inserter(*factors));
        reading = "Read as calls, and multiplied as P·V·M.";
    }
    if (!factors) throw InputError(fmt::format("these calls do not make the {} matrix", keyOf(role)));
    Pasted whole{.reading = reading + remarks};
    for (const CallFactor& factor : *factors) {
        whole.rounding = whole.rounding * factor.matrix().cwiseAbs() + whole.matrix.cwiseAbs() * factor.rounding;
        whole.matrix = product(whole.matrix, factor.matrix());
    }
    if (!whole.matrix.allFinite() || !whole.rounding.allFinite())
        throw InputError("these calls make a matrix too large to calculate with");
    return whole;
}

Scene withCalls(Scene scene, std::size_t object, const std::optional<Calls>& calls) {
    if (!calls) throw InputError("found no calls such as gluLookAt, gluPerspective, glm::ortho or glViewport");
    adoptConvention(scene, *calls);
    scene.viewport = calls->viewport.value_or(scene.viewport);
    if (const auto& model = calls->of(Role::Model); model && object < scene.objects.size()) {
        std::vector<TransformStep>& steps = scene.objects[object].transform = {};
        for (const CallFactor& factor : *model) {
            const auto* step = std::get_if<TransformStep>(&factor.made);
            steps.insert(steps.begin(), step != nullptr
                                            ? *step
                                            : TransformStep{.kind = StepKind::Matrix, .matrix = factor.matrix()});
        }
    }
    if (const auto& view = calls->of(Role::View)) {
        const auto* camera = soleCall<Camera>(*view, scene.convention);
        scene.camera = camera != nullptr
                           ? *camera
                           : Camera{.type = CameraType::Matrix, .matrix = calls->pasted(Role::View).matrix};
    }
    if (const auto& lens = calls->of(Role::Projection)) {
        const auto* projection = soleCall<Projection>(*lens, scene.convention);
        if (projection != nullptr) scene.projection = *projection;
        // The angle that a wrong one acts as; and what has no sliders is still a matrix that can be drawn.
        if (scene.projection.fovyDegrees >= 180)
            scene.projection.fovyDegrees = std::fmod(scene.projection.fovyDegrees, 360);
        if (projection == nullptr || findProblem({.projection = scene.projection}))
            scene.projection = {.type = ProjectionType::Matrix, .matrix = calls->pasted(Role::Projection).matrix};
    }
    validate(scene);
    return scene;
}

} // namespace sixspaces
