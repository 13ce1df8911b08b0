// The scene between one space and the next. It is drawn in the frame that each end's `axisScale` leads to.
#include <fmt/format.h>

#include "core/cards/topics.h"
#include "core/diagram/crossfade.h"
#include "core/diagram/diagram_parts.h"
#include "core/math/transforms.h"
#include "core/pipeline/partial_steps.h"

namespace sixspaces {
namespace {

/// On the way from clip space, clipping takes this share of the time and the divide the rest.
constexpr double clippingShare = 0.25;

float ramp(double value, double from, double to) {
    return static_cast<float>(std::clamp((value - from) / (to - from), 0.0, 1.0));
}

Space nextOf(Space space) {
    return allSpaces[std::min(indexOf(space) + 1, allSpaces.size() - 1)];
}

/// How far things have moved, which is all the way once they have been clipped.
double motionOf(const Display& display) {
    return display.stage == Space::Clip ? std::max(0.0, (display.morph - clippingShare) / (1 - clippingShare))
                                        : display.morph;
}

/// The w whose points move at an even pace during the divide. Scaling all four coordinates by it changes nothing
/// else.
double pacingW(const Snapshot& snapshot) {
    double largest = 0;
    for (const Vec3& corner : volumeFocus(snapshot))
        largest = std::max(largest, std::abs(snapshot.pipeline().clipFromView.matrix.row(3).dot(position(corner))));
    return largest > 0 ? largest : 1;
}

Diagram endOf(const CardInput& input, Space space) {
    Display display = input.display;
    display.divideFirst = false;
    return spaceDiagram({input.snapshot, display, cardOf(space), input.paneSize}, space);
}

class Morph {
public:
    explicit Morph(const CardInput& input)
        : input_(input),
          snapshot_(input.snapshot),
          stage_(input.display.stage),
          part_(input.display.morph),
          motion_(motionOf(input.display)),
          from_(endOf(input, stage_)),
          to_(endOf(input, nextOf(stage_))) {}

    Diagram build() {
        diagram_ = {.subject = "morph", .look = from_.look, .selectedObject = from_.selectedObject};
        const Observer start = preparedFor(input_.display.observerOf(cardOf(stage_)), from_);
        Observer end = preparedFor(input_.display.observerOf(cardOf(nextOf(stage_))), to_);
        if (stage_ == Space::Ndc) shrinkTheDevice(start, end);
        diagram_.observer = between(start, end, motion_);
        const Mat4 fromModel = stage_ == Space::Model ? placeTheObject() : carryTheWorld();
        for (const Solid& solid : diagram_.solids) extendHull(solid);

        const Trace& trace = snapshot_.trace();
        const Vec4 point = fromModel * trace.model.xyzw;
        const bool isClippedAway = trace.behindEye && stage_ >= Space::Clip && motion_ > 0;
        if (!isClippedAway) addFollowed(diagram_, dividedByW(point), trace.visible());
        return std::move(diagram_);
    }

private:
    /// Pixels are hundreds of times NDC's size, and would swamp any blend. The same picture is drawn at NDC's
    /// scale.
    void shrinkTheDevice(const Observer& start, Observer& end) {
        const double factor = start.halfExtent.y() / end.halfExtent.y();
        to_.axisScale *= factor;
        end.centre *= factor;
        end.halfExtent *= factor;
        if (end.bearing == frontView) end.centre.z() = to_.axisScale.z() / 2; // so that it turns about its middle
    }

    Carriage leaving(const Mat4& guides, const Mat4& axes) const {
        return {guides, axes, 1 - ramp(motion_, 0.25, 0.75), 1 - ramp(motion_, 0, 0.35)};
    }
    Carriage arriving(const Mat4& guides, const Mat4& axes) const {
        return {guides, axes, ramp(motion_, 0.25, 0.75), ramp(motion_, 0.65, 1)};
    }

    /// The object takes its own axes with it, into a world that fades in.
    Mat4 placeTheObject() {
        const Mat4 toFrame = scaling(to_.axisScale);
        Mat4 moving = toFrame * partialModelMatrix(snapshot_.scene(), diagram_.selectedObject, part_);
        carryGuides(diagram_, from_, leaving(moving, moving));
        carryGuides(diagram_, to_, arriving(toFrame, toFrame));
        bool arrivesWhole = false;
        for (Solid solid : to_.solids) {
            const bool isSelected = solid.object == diagram_.selectedObject;
            arrivesWhole = arrivesWhole || (isSelected && !solid.volume && !solid.someFaces);
            solid.paneFromModel = isSelected ? moving : toFrame * solid.paneFromModel;
            solid.opacity = isSelected ? 1 : ramp(part_, 0.25, 0.75);
            if (solid.opacity > 0) diagram_.solids.push_back(solid);
        }
        for (Solid whole : arrivesWhole ? std::vector<Solid>() : from_.solids) { // fades, to leave it cut or hidden
            whole.paneFromModel = moving;
            whole.opacity = 1 - ramp(part_, 0.8, 1);
            diagram_.solids.push_back(whole);
        }
        return moving;
    }

    Mat4 carryTheWorld() {
        const Mat4 start = scaling(from_.axisScale) * from_.paneFromWorld;
        const Mat4 end =
            scaling(to_.axisScale) * to_.paneFromWorld / (stage_ == Space::Clip ? pacingW(snapshot_) : 1);
        const Mat4 now = stage_ == Space::World
                             ? Mat4(start * partialViewMatrix(snapshot_.pipeline().viewFromWorld.matrix, part_))
                             : blended(start, end, motion_);
        // Axes ride along with a rigid swing. After that they are the frame that things move in, and stay put.
        const auto carriage = [&](const Diagram& source) {
            const Mat4 still = scaling(source.axisScale);
            const auto back = inverse(source.paneFromWorld);
            const Mat4 moving = back ? Mat4(now * *back) : still;
            return std::pair(moving, stage_ == Space::World ? moving : still);
        };
        carryGuides(diagram_, from_,
                    std::apply([this](const Mat4& guides, const Mat4& axes) { return leaving(guides, axes); },
                               carriage(from_)));
        carryGuides(diagram_, to_,
                    std::apply([this](const Mat4& guides, const Mat4& axes) { return arriving(guides, axes); },
                               carriage(to_)));

        const std::vector<WorldFromModel> models = modelMatrices(snapshot_.scene());
        const bool isClipped = stage_ == Space::Clip && motion_ > 0;
        for (Solid solid : (isClipped ? to_ : from_).solids) {
            solid.paneFromModel = now * models[solid.object].matrix;
            if (stage_ == Space::Clip) solid.ghostOpacity = 1 - ramp(part_, 0, clippingShare);
            diagram_.solids.push_back(solid);
        }
        if (const auto& volume = snapshot_.pipeline().stage(Space::World).volume) {
            for (const Vec4& corner : *volume)
                carriedVolume_.push_back(dividedByW(now * corner).value_or(Vec3::Zero()));
        }
        return now * snapshot_.pipeline().worldFromModel.matrix;
    }

    /// What has been clipped lies within the volume, wherever the corners of its bounding box have gone.
    void extendHull(const Solid& solid) {
        std::vector<Vec3>& hull = diagram_.solidHull;
        if (solid.outside == Outside::Drop && !carriedVolume_.empty()) {
            hull.insert(hull.end(), carriedVolume_.begin(), carriedVolume_.end());
        } else if (const auto corners = mapped(solid.paneFromModel, cornersOf(solid.mesh->bounds()))) {
            hull.insert(hull.end(), corners->begin(), corners->end());
        }
    }

    const CardInput& input_;
    const Snapshot& snapshot_;
    Space stage_;
    double part_;
    double motion_;
    Diagram from_;
    Diagram to_;
    Diagram diagram_;
    std::vector<Vec3> carriedVolume_;
};

Equation partialDivide(const CardInput& input) {
    const Vec4& clip = input.snapshot.trace().clip.xyzw;
    const double sign = input.snapshot.pipeline().clipVolume.wSign();
    const double motion = motionOf(input.display);
    const double pace = pacingW(input.snapshot);
    const double divisor =
        motion == 0 ? 1 : sign * std::lerp(1.0, sign * clip.w() / pace, motion) / std::lerp(1.0, 1 / pace, motion);
    const bool goesOn = motion == 0 || !input.snapshot.trace().behindEye;
    Term result = pointTerm(goesOn ? std::optional<Vec4>(clip / divisor) : std::nullopt, Space::Ndc, Ink::Followed);
    result.caption = "so far";
    return {scalingTerms(pointTerm(clip, Space::Clip, Ink::Text), "÷", goesOn ? divisor : clip.w(), result,
                         input.rows(), "towards w")};
}

} // namespace

CardText morphText(const CardInput& input) {
    const Space from = input.display.stage;
    const Space to = nextOf(from);
    const double part = input.display.morph;
    constexpr std::array legs{"its steps act one by one",           "the world swings round to the eye",
                              "the volume is squared up",           "each point slides along its ray",
                              "the box flattens onto the viewport", ""};
    CardText text{fmt::format("{} → {}", titleOf(from), titleOf(to)),
                  from == Space::Clip && part <= clippingShare ? "clipping cuts" : legs[indexOf(from)],
                  {},
                  formulaOf(input.snapshot, to, input.rows())};
    const Step& step = *input.snapshot.pipeline().stage(to).step;
    if (!step.matrix) {
        text.equation = partialDivide(input);
        return text;
    }
    const Mat4 matrix = from == Space::Model
                            ? partialModelMatrix(input.scene(), input.snapshot.followed().object, part)
                        : from == Space::World ? partialViewMatrix(*step.matrix, part)
                                               : blended(Mat4::Identity(), *step.matrix, part);
    const auto before = input.snapshot.trace().in(from);
    Term result = pointTerm(before ? std::optional(product(matrix, *before)) : std::nullopt, to, Ink::Followed);
    result.caption = "so far";
    text.equation = {productTerms(
        gridTerm(matrix, fmt::format("{:.0f}% of the way to {}", std::min(100 * part, 99.0), step.symbol)),
        pointTerm(before, from, Ink::Text), result, input.rows())};
    return text;
}

Diagram morphDiagram(const CardInput& input) {
    return Morph(input).build();
}

} // namespace sixspaces
