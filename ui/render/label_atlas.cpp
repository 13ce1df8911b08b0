#include "ui/render/label_atlas.h"

#include <epoxy/gl.h>

#include <QImage>
#include <QPainter>
#include <QtMath>

#include "ui/render/labels.h"

namespace sixspaces {

void LabelAtlas::clear(int side) {
    entries_.clear();
    shelf_ = {};
    if (side == side_) return;
    side_ = side;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

QRect LabelAtlas::add(const PlacedLabel& label) {
    const QSize size(std::min(side_, qCeil(label.box.sizes().x() * scale_)),
                     qCeil(label.box.sizes().y() * scale_) + 1);
    if (shelf_.width() + size.width() > side_) shelf_ = QRect(0, shelf_.y() + shelf_.height(), 0, 0);
    if (shelf_.y() + size.height() > side_) return {};
    const QRect texels(QPoint(shelf_.width(), shelf_.y()), size);
    shelf_.setSize({shelf_.width() + size.width(), std::max(shelf_.height(), size.height())});

    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale_, scale_);
    painter.translate(-label.box.min().x(), -label.box.min().y());
    paintLabel(painter, label, theme_);
    painter.end();
    glTexSubImage2D(GL_TEXTURE_2D, 0, texels.x(), texels.y(), size.width(), size.height(), GL_BGRA,
                    GL_UNSIGNED_BYTE, image.constBits());
    return texels;
}

std::vector<QRect> LabelAtlas::prepare(const std::vector<PlacedLabel>& labels, const Theme& theme, double scale) {
    if (texture_ == 0) glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    if (theme != theme_ || scale != scale_) {
        theme_ = theme;
        scale_ = scale;
        clear(std::clamp(qCeil(scale * 512), 512, 4096));
    }
    std::vector<QRect> texels;
    for (int attempt = 0; attempt < 2 && texels.size() < labels.size(); ++attempt) {
        if (attempt > 0) clear(side_); // it is full of labels that have gone
        texels.clear();
        for (const PlacedLabel& label : labels) {
            QRect& entry = entries_[{label.text, label.ink, label.role, label.isNote}];
            if (entry.isNull()) entry = add(label);
            if (entry.isNull()) break;
            texels.push_back(entry);
        }
    }
    return texels;
}

} // namespace sixspaces
