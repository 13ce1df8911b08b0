// An animation as numbered PNGs, or through ffmpeg as MP4 or GIF.
#pragma once

#include "core/cards/animation.h"
#include "ui/export/figure.h"

namespace sixspaces {

inline constexpr std::array animationExtensions{"mp4", "gif", "png"};

struct AnimationOptions {
    Animation animation;
    int framesPerSecond = 25;
    FigureOptions figure;
};

bool hasFfmpeg();

/// Of a numbered PNG; `frame` counts from 0.
QString framePath(const QString& path, std::size_t frame);

/// "NAME.png" gives NAME-0001.png and on. Nothing is replaced unless all goes well. Throws InputError or Cancelled.
void writeAnimation(const QString& path, const Scene& scene, Display display, AnimationOptions options,
                    Progress& progress);

} // namespace sixspaces
