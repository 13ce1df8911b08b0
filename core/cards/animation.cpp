#include "core/cards/animation.h"

#include <fmt/format.h>

#include <numbers>

#include "core/cards/card.h"
#include "core/scene/editing.h"
#include "core/scene/limits.h"
#include "core/scene/settings.h"
#include "core/scene/validation.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"

namespace sixspaces {

double easedPosition(double progress) {
    const double whole = std::floor(progress);
    return whole + (1 - std::cos(std::numbers::pi * (progress - whole))) / 2;
}

Frames::Frames(Scene scene, Display display, Animation animation)
    : scene_(std::move(scene)), display_(std::move(display)), animation_(std::move(animation)) {
    if (animation_.frames < 2 || animation_.frames > limits::frames)
        throw InputError(fmt::format("an animation has from 2 to {} frames", limits::frames));
    if (animation_.kind == Animation::Kind::Morph) {
        display_.show(Layout::Step);
        return;
    }
    if (animation_.kind == Animation::Kind::Spin && scene_.objects.empty())
        throw InputError("there is no object to spin");
    if (animation_.kind == Animation::Kind::Sweep &&
        findSetting(scene_, animation_.key).kind() != ValueKind::Number)
        throw InputError(animation_.key, "only a single number can be swept, such as camera.eye.x");
    for (std::size_t frame = 0; frame < animation_.frames; ++frame)
        atPlace(fmt::format("frame {}", frame + 1), [&] { validate(this->scene(frame)); });
    for (const CardId card : display_.shownCards()) steady(card);
}

void Frames::steady(CardId card) {
    constexpr std::size_t samples = 8;
    Observer& observer = display_.observerOf(card);
    if (observer.framedByHand) return;
    Diagram all;
    for (std::size_t sample = 0; sample <= samples; ++sample) {
        const Snapshot snapshot(scene((animation_.frames - 1) * sample / samples), display_.followed);
        const Diagram diagram = cardDiagram(snapshot, display_, card, {400, 300});
        if (sample == 0) all = diagram;
        all.focus.insert(all.focus.end(), diagram.focus.begin(), diagram.focus.end());
    }
    observer = refitted(preparedFor(observer, all), all);
    observer.subject.clear(); // so that it keeps this framing whatever the frame shows
    observer.framedByHand = true;
}

Scene Frames::scene(std::size_t frame) const {
    Scene changed = scene_;
    const auto done = static_cast<double>(frame);
    const auto count = static_cast<double>(animation_.frames);
    if (animation_.kind == Animation::Kind::Spin) { // it stops one frame short, so as to loop
        turnObject(changed.objects[display_.followed.object], 1, 360 * done / count);
    } else if (animation_.kind == Animation::Kind::Sweep) {
        const Setting setting = findSetting(changed, animation_.key);
        const double value = tidied(std::lerp(animation_.from, animation_.to, done / (count - 1)));
        const bool isWhole = setting.parameter.unit == Unit::Pixels || setting.parameter.unit == Unit::Count;
        setting.set(changed, isWhole ? std::round(value) : value);
    }
    return changed;
}

Display Frames::display(std::size_t frame) const {
    Display changed = display_;
    if (animation_.kind == Animation::Kind::Morph)
        changed.setPosition(
            easedPosition(1 + 5 * static_cast<double>(frame) / static_cast<double>(animation_.frames - 1)));
    return changed;
}

} // namespace sixspaces
