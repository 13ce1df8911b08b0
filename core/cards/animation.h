// The frames of an exported animation.
#pragma once

#include "core/diagram/snapshot.h"

namespace sixspaces {

struct Animation {
    enum class Kind { Morph, Spin, Sweep };

    Kind kind = Kind::Morph;
    std::size_t frames = 150;
    std::string key; ///< Of the number that a sweep takes from one value to another.
    double from = 0;
    double to = 1;
};

/// The morph's position after running evenly to `progress`: it eases in and out of each space.
double easedPosition(double progress);

class Frames {
public:
    /// Throws InputError if any frame would be impossible.
    Frames(Scene scene, Display display, Animation animation);

    Scene scene(std::size_t frame) const;
    /// Each pane holds still, framed to take in the whole animation.
    Display display(std::size_t frame) const;

private:
    void steady(CardId card);

    Scene scene_;
    Display display_;
    Animation animation_;
};

} // namespace sixspaces
