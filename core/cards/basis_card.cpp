// lookAt's basis, built one vector at a time.
#include <fmt/format.h>

#include "core/cards/topics.h"
#include "core/diagram/diagram_parts.h"
#include "core/math/look_at.h"
#include "core/scene/framing.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

enum class Part { Given, Forward, Side, Up, Matrix };

struct Construction {
    Camera camera;
    CameraBasis basis;
    Part part;
};

/// Any camera is shown as the lookAt that gives the same view.
Construction constructionOf(const CardInput& input) {
    Camera camera = convertedCamera(input.scene(), CameraType::LookAt);
    if (!cameraBasis(camera.eye, camera.target, camera.up, input.scene().convention))
        camera = {}; // a sheared matrix
    return {camera, *cameraBasis(camera.eye, camera.target, camera.up, input.scene().convention),
            static_cast<Part>(input.partOf(basisParts().size()))};
}

/// a (sign) b = raw, then ÷ its length = unit
std::vector<Term> workingOf(const Term& a, const char* sign, const Term& b, const Vec3& raw, const Term& unit) {
    const Term length{.cells = {numberCell(raw.norm())}, .caption = "length"};
    return {a,      signTerm(sign), b,   signTerm("="), gridTerm(raw, ""), signTerm("  then ÷"),
            length, signTerm("="),  unit};
}

} // namespace

std::vector<std::string> basisParts() {
    return {"eye, target, up", "forward f", "side s", "true up u", "the matrix"};
}

CardText basisText(const CardInput& input) {
    const auto [camera, basis, part] = constructionOf(input);
    const bool left = input.scene().convention.leftHanded;
    const Term f = gridTerm(basis.forward, "f", Ink::Z);
    const Term s = gridTerm(basis.side, "s", Ink::X);
    const Term up = gridTerm(camera.up, "up");
    CardText text{"The camera's basis", "in world space", {}, Formula{}};
    if (!lookAt(camera.eye, basis, input.scene().convention)
             .matrix.isApprox(input.snapshot.pipeline().viewFromWorld.matrix, 1e-3)) {
        text.equation.remark = {"This is not the scene's V",
                                "The typed matrix does more than turn and shift, which is all that lookAt can do.",
                                Ink::Bad};
    }
    std::string& explanation = text.formula->explanation;
    std::vector<Term>& terms = text.equation.terms;
    switch (part) {
    case Part::Given:
        explanation =
            "lookAt is given where the eye is, a point to look at, and a hint of which way is up. From these it "
            "must make three unit vectors at right angles: the camera's own axes.";
        terms = {gridTerm(camera.eye, "eye"), signTerm("  "), gridTerm(camera.target, "target"), signTerm("  "),
                 up};
        break;
    case Part::Forward:
        explanation =
            "The line of sight comes first, and nothing later changes it. Only its direction is kept, so moving "
            "the target along it changes nothing.";
        terms = workingOf(gridTerm(camera.target, "target"), "−", gridTerm(camera.eye, "eye"),
                          camera.target - camera.eye, f);
        break;
    case Part::Side:
        explanation =
            "A cross product is at right angles to both its vectors, so this one points to the picture's right. If "
            "up lay along f it would be zero, and there would be no way to tell which way right is.";
        terms = left ? workingOf(up, "×", f, camera.up.cross(basis.forward), s)
                     : workingOf(f, "×", up, basis.forward.cross(camera.up), s);
        break;
    case Part::Up:
        explanation =
            "The hint need not be at right angles to the gaze, so it is replaced. The true up lies in the same "
            "plane as f and the hint. It is of unit length already, because s and f are, and they meet at 90°.";
        terms = {left ? f : s, signTerm("×"), left ? s : f, signTerm("="), gridTerm(basis.up, "u", Ink::Y)};
        break;
    case Part::Matrix: {
        Scene asLookAt = input.scene();
        asLookAt.camera = camera;
        asLookAt.objects.clear();
        const Snapshot same(std::move(asLookAt), {});
        const Display display{
            .layout = Layout::Step, .notation = input.display.notation, .detail = Detail::Factors};
        const CardText step = spaceText({same, display, CardId::View}, Space::View);
        terms = step.equation.terms;
        text.formula = step.formula;
        return text;
    }
    }
    const std::vector<std::string> steps = formulaOfBasis(input.scene().convention);
    text.formula->legend.assign(steps.begin(), steps.begin() + static_cast<std::ptrdiff_t>(part));
    return text;
}

Diagram basisDiagram(const CardInput& input) {
    const Construction made = constructionOf(input);
    const Camera& camera = made.camera;
    const CameraBasis& basis = made.basis;
    const Scene& scene = input.scene();
    const double length = 0.42 * (camera.target - camera.eye).norm();
    Diagram diagram{.axisScale = {1, 1, -scene.convention.forwardZ()},
                    .subject = fmt::format("basis {}", scene.convention.leftHanded),
                    .look = input.display.look,
                    .selectedObject = input.snapshot.followed().object};
    diagram.home = {58 + bearingOfCamera(scene, *inverse(lookAt(camera.eye, basis, scene.convention).matrix)).yaw,
                    20};
    addObjects(diagram, input.snapshot, Mat4::Identity(), Outside::Keep, 0);
    addGround(diagram, boundsOf(diagram.solidHull).extend(camera.eye).extend(camera.target), 0);
    diagram.lines.push_back({camera.eye, {camera.eye.x(), 0, camera.eye.z()}, {.ink = Ink::Faint, .dashed = true}});
    addTarget(diagram, camera);
    if (scene.camera.hasTarget())
        diagram.handles = {{camera.eye, HandleKind::Eye}, {camera.target, HandleKind::Target}};

    const auto addVector = [&](Part from, const Vec3& direction, const char* name, Ink ink) {
        const Vec3 tip = camera.eye + length * direction;
        diagram.focus.push_back(tip); // even before it is shown, so that the picture stays still
        if (made.part < from) return;
        diagram.lines.push_back({camera.eye, tip, {ink, made.part == from ? 3.2F : 1.8F, Layer::Front}, true});
        diagram.labels.push_back({{tip}, name, ink, TextRole::Strong, Rank::Axis});
    };
    const auto addRightAngle = [&](Part from, const Vec3& a, const Vec3& b) {
        const Vec3 corner = camera.eye + 0.12 * length * (a + b);
        for (const Vec3& arm : {a, b}) {
            if (made.part >= from)
                diagram.lines.push_back(
                    {camera.eye + 0.12 * length * arm, corner, {Ink::Text, 1.1F, Layer::Front}});
        }
    };
    const Vec3 hint = camera.up.stableNormalized();
    if (made.part == Part::Side || made.part == Part::Up) {
        const Vec3& eye = camera.eye;
        diagram.sheets.push_back(
            {{eye, eye + length * basis.forward, eye + length * (basis.forward + hint), eye + length * hint},
             Ink::W,
             0.12F});
    }
    addVector(Part::Given, hint, "up", Ink::Muted);
    addVector(Part::Forward, basis.forward, "f", Ink::Z);
    addVector(Part::Side, basis.side, "s", Ink::X);
    addVector(Part::Up, basis.up, "u", Ink::Y);
    addRightAngle(Part::Side, basis.side, basis.forward);
    addRightAngle(Part::Up, basis.up, basis.forward);
    addRightAngle(Part::Up, basis.up, basis.side);
    addEye(diagram, camera.eye);
    diagram.notes.push_back(fmt::format("arrows are drawn {} long", proseText(length, 2)));
    return diagram;
}

} // namespace sixspaces
