// Colours and fonts. Inks come from the Okabe-Ito palette, adjusted so that text has a contrast of 4.5:1.
#pragma once

#include <QColor>
#include <QFont>
#include <QString>

#include "core/diagram/diagram.h"

namespace sixspaces {

struct Theme {
    bool dark = false;
    bool bold = false; ///< For the back row: thicker rules, and no text fainter than 4.5:1.
    bool grey = false; ///< For print.

    QColor colour(Ink ink) const;
    /// With the pen's opacity. An object's colour is shifted so that a thin line of it stands out.
    QColor colour(const Pen& pen) const;
    /// Any colour, as this theme shows it.
    QColor toned(const QColor& colour) const;
    QColor backdrop() const { return toned(dark ? 0x14171d : 0xf1f3f7); }
    QColor border() const { return toned(dark ? 0x363d4a : 0xd9dde5); }
    /// Behind the cells that a control feeds.
    QColor highlight() const { return toned(dark ? 0x463912 : 0xffe9a3); }

    bool operator==(const Theme&) const = default;
};

QColor toQColor(Colour colour);

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QFont textFont(int pixelSize, QFont::Weight weight = QFont::Normal);
QFont numberFont(int pixelSize);

} // namespace sixspaces
