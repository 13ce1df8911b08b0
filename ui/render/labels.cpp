#include "ui/render/labels.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <map>

namespace sixspaces {
namespace {

constexpr double haloWidth = 1.5;

QFont fontFor(TextRole role) {
    if (role == TextRole::Huge) return textFont(64, QFont::Light);
    if (role == TextRole::Strong) return textFont(13, QFont::Bold);
    return role == TextRole::Plain ? textFont(12, QFont::Medium) : textFont(11);
}

} // namespace

Vec2 measureLabel(const std::string& text, TextRole role) {
    constexpr std::size_t mostRemembered = 4000;
    thread_local std::map<std::pair<TextRole, std::string>, Vec2> sizes;
    if (sizes.size() > mostRemembered) sizes.clear();
    const auto [entry, isNew] = sizes.try_emplace({role, text});
    if (isNew) {
        const QFont font = fontFor(role);
        entry->second = {QFontMetricsF(font).horizontalAdvance(toQString(text)) + 2 * haloWidth,
                         font.pixelSize() + 3};
    }
    return entry->second;
}

void paintLabel(QPainter& painter, const PlacedLabel& label, const Theme& theme) {
    const QFont font = fontFor(label.role);
    const QString text = toQString(label.text);
    const QPointF baseline(label.box.min().x() + haloWidth, label.box.center().y() + 0.32 * font.pixelSize());
    QPainterPath letters;
    letters.addText(baseline, font, text);
    QColor halo = theme.colour(Ink::Paper);
    halo.setAlphaF(0.85F);
    const Vec2 size = label.box.sizes();
    if (label.isNote) painter.fillRect(QRectF(label.box.min().x(), label.box.min().y(), size.x(), size.y()), halo);
    painter.strokePath(letters, QPen(halo, 2 * haloWidth, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin));
    painter.setFont(font);
    painter.setPen(theme.colour(label.ink));
    painter.drawText(baseline, text);
}

} // namespace sixspaces
