// Labels painted once into a texture, so that a pane's text costs one draw call.
#pragma once

#include <QRect>
#include <map>
#include <vector>

#include "core/diagram/picture.h"
#include "ui/render/theme.h"

namespace sixspaces {

class LabelAtlas {
public:
    /// Binds the texture and gives each label's texels. `scale` is device pixels for each design pixel.
    std::vector<QRect> prepare(const std::vector<PlacedLabel>& labels, const Theme& theme, double scale);

private:
    void clear(int side);
    /// Null when the texture is full.
    QRect add(const PlacedLabel& label);

    unsigned texture_ = 0;
    int side_ = 0;
    Theme theme_;
    double scale_ = 0;
    QRect shelf_; ///< The filled part of the last row.
    std::map<std::tuple<std::string, Ink, TextRole, bool>, QRect> entries_;
};

} // namespace sixspaces
