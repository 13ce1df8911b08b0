// Two dimensions, from a window on the world to a viewport: each shift, scale and flip as a step of its own.
#include <fmt/format.h>

#include "core/cards/topics.h"
#include "core/diagram/diagram_parts.h"
#include "core/pipeline/factors.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

std::vector<Factor> stepsOf(const Snapshot& snapshot) {
    std::vector<Factor> steps = factorsOf(snapshot.scene(), 0, Space::Clip);
    std::ranges::move(factorsOf(snapshot.scene(), 0, Space::Device), std::back_inserter(steps));
    return steps;
}

/// The product of the first `count` steps.
Mat4 afterSteps(const std::vector<Factor>& steps, std::size_t count) {
    Mat4 matrix = Mat4::Identity();
    for (std::size_t index = 0; index < count; ++index) matrix = product(steps[index].matrix, matrix);
    return matrix;
}

/// Without z, which plays no part.
Equation flatProduct(const Mat4& matrix, const std::string& name, const Vec4& point, const char* from,
                     const char* to, bool rows) {
    constexpr std::array xyw{0, 1, 3};
    const Vec4 result = product(matrix, point);
    return {productTerms(gridTerm(Mat3(matrix(xyw, xyw)), name), gridTerm(Vec3(point(xyw)), from),
                         gridTerm(Vec3(result(xyw)), to, Ink::Followed), rows)};
}

} // namespace

std::vector<std::string> flatParts(const Snapshot& snapshot) {
    std::vector<std::string> names;
    for (const Factor& step : stepsOf(snapshot)) {
        const bool shifts = step.matrix.topLeftCorner<3, 3>().isIdentity(0) && !step.name.starts_with("scale");
        names.push_back(fmt::format("{} {}", names.size() + 1,
                                    shifts                          ? "shift"
                                    : step.name.starts_with("flip") ? "flip"
                                                                    : "scale"));
    }
    return names;
}

CardText flatText(const CardInput& input) {
    if (input.card == CardId::FlatNdc)
        return {"NDC",
                fmt::format("after steps 1 to {}, which make P", factorsOf(input.scene(), 0, Space::Clip).size()),
                spaceEquation(input, Space::Clip)};
    const std::vector<Factor> steps = stepsOf(input.snapshot);
    const std::size_t part = input.partOf(steps.size());
    const Vec4 before = product(afterSteps(steps, part), input.snapshot.trace().view.xyzw);
    return {fmt::format("Step {} of {}: {}", part + 1, steps.size(), steps[part].name), "dashed: before this step",
            flatProduct(steps[part].matrix, steps[part].name, before, "before", "after", input.rows())};
}

Diagram flatStepDiagram(const CardInput& input) {
    const Scene& scene = input.scene();
    const std::vector<Factor> steps = stepsOf(input.snapshot);
    const std::size_t part = input.partOf(steps.size());
    Mat4 paneFromView = afterSteps(steps, part + 1);
    paneFromView.row(2) = Vec4::UnitZ(); // z only decides what hides what
    // The last step is drawn as the screen has it. Until then y is up, so that a flip shows as one.
    const bool turnedOver = part + 1 == steps.size() && scene.convention.originTopLeft;
    Diagram diagram{.axisScale = {1, turnedOver ? -1.0 : 1.0, -scene.convention.forwardZ()},
                    .flat = true,
                    .subject = fmt::format("step {} {}", part, turnedOver),
                    .look = input.display.look,
                    .selectedObject = input.snapshot.followed().object};
    addObjects(diagram, input.snapshot, paneFromView * input.snapshot.pipeline().viewFromWorld.matrix,
               Outside::Drop, 0);

    const auto [l, r, b, t] = scene.projection.window;
    const auto windowAfter = [&, corners = rectangle(Box2(Vec2(l, b), Vec2(r, t)), 0)](std::size_t count) {
        std::vector<Vec3> outline = corners;
        for (Vec3& corner : outline) corner = product(afterSteps(steps, count), position(corner)).head<3>();
        return outline;
    };
    const std::vector<Vec3> before = windowAfter(part);
    const std::vector<Vec3> after = windowAfter(part + 1);
    addOutline(diagram, before, {Ink::Muted, 1.3F, Layer::Front, true});
    addOutline(diagram, after, {Ink::Near, 1.7F, Layer::Front});
    diagram.focus = after;
    // After a large scale the rectangle from before would shrink this one to a speck.
    if (boundsOf(before).diagonal().norm() < 4 * boundsOf(after).diagonal().norm())
        diagram.focus.insert(diagram.focus.end(), before.begin(), before.end());
    for (const Vec3& corner : {after[0], after[2]}) {
        diagram.labels.push_back(
            {{corner}, fmt::format("({}, {})", proseText(corner.x()), proseText(corner.y())), Ink::Near});
    }
    const Box3 frame = boundsOf(diagram.focus).extend(Vec3::Zero());
    addAxes(diagram, Vec3::Zero(),
            frame.max().cwiseMax(0) + Vec3::Constant(frame.sizes().head<2>().maxCoeff() / 7));
    addGraphPaper(diagram, frame, 0);
    addFollowed(diagram, dividedByW(product(paneFromView, input.snapshot.trace().view.xyzw)),
                input.snapshot.trace().visible());
    return diagram;
}

} // namespace sixspaces
