// Everything on a card but its picture. The window and exported figures are both laid out by this.
#pragma once

#include <QRect>
#include <vector>

#include "core/cards/card.h"
#include "ui/render/equation_painter.h"
#include "ui/render/theme.h"

namespace sixspaces {

struct BoardLayout {
    std::vector<QRect> cards; ///< In the order of `Display::shownCards`.
    double zoom = 1;          ///< Pixels for each design pixel: a larger board gets larger text and lines.
};

/// Without a `zoom`, one is chosen to suit the size.
BoardLayout layOutBoard(const QSize& size, const Display& display, double zoom = 0);

/// In design pixels, from the card's top left.
struct CardLayout {
    double zoom = 1;
    QRectF frame;
    QRectF header;
    QRectF picture;
    QRectF formula;
    QRectF equation;
    double equationScale = 1;

    /// In the card's own pixels.
    QRect pixelsOf(const QRectF& part) const;
};

CardLayout layOutCard(const CardText& text, const QSize& size, double zoom);

struct CardState {
    LitCells lit;
    bool active = false;
    bool stale = false;        ///< It shows the last valid scene, not the values in the controls.
    double headerInset = 0;    ///< Room to leave at the header's right end, in design pixels.
    bool filled = true;        ///< With the colour of paper.
    bool equationOnly = false; ///< The rest need not be painted again.
};

/// The painter is in the card's own pixels.
void paintCard(QPainter& painter, const CardText& text, const CardLayout& layout, const Theme& theme,
               const CardState& state);

} // namespace sixspaces
