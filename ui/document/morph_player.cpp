#include "ui/document/morph_player.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/cards/animation.h"

namespace sixspaces {
namespace {

constexpr double secondsPerLeg = 2;
constexpr double first = 1;
constexpr double last = 6;

double uneased(double position) {
    const double whole = std::floor(position);
    return whole + std::acos(1 - 2 * (position - whole)) / std::numbers::pi;
}

} // namespace

MorphPlayer::MorphPlayer(Document& document) : document_(document) {
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &MorphPlayer::advance);
    connect(&document, &Document::stepChanged, this, &MorphPlayer::pause);
    connect(&document, &Document::changed, this, [this] { // someone else has taken over
        if (document_.display().layout != Layout::Step || document_.display().position() != shown_) pause();
    });
}

int MorphPlayer::direction() const {
    return !timer_.isActive() ? 0 : target_ > progress_ ? 1 : -1;
}

void MorphPlayer::pause() {
    if (!timer_.isActive()) return;
    timer_.stop();
    emit stateChanged();
}

void MorphPlayer::show(double position) {
    document_.changeDisplay([&](Display& display) {
        display.show(Layout::Step);
        display.setPosition(position);
        shown_ = display.position();
    });
}

void MorphPlayer::goTo(double target) {
    target_ = std::clamp(target, first, last);
    show(document_.display().position());
    progress_ = uneased(shown_);
    clock_.start();
    progress_ == target_ ? timer_.stop() : timer_.start();
    emit stateChanged();
}

void MorphPlayer::play(int direction) {
    const double end = direction > 0 ? last : first;
    if (document_.display().position() == end) show(first + last - end);
    goTo(end);
}

void MorphPlayer::step(int direction) {
    const bool isArriving = this->direction() == direction && std::abs(target_ - shown_) <= 1;
    if (isArriving) show(target_);
    const double from = document_.display().position();
    const double target = std::clamp(direction > 0 ? std::floor(from) + 1 : std::ceil(from) - 1, first, last);
    if (document_.preferences().reducedMotion) show(target);
    goTo(target);
}

void MorphPlayer::advance() {
    const double stride = speed_ * static_cast<double>(clock_.restart()) / 1000 / secondsPerLeg;
    progress_ = target_ > progress_ ? std::min(progress_ + stride, target_) : std::max(progress_ - stride, target_);
    show(document_.preferences().reducedMotion ? std::round(progress_) : easedPosition(progress_));
    if (progress_ == target_) pause();
}

} // namespace sixspaces
