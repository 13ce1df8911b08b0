#include "ui/render/card_painter.h"

#include <QPainter>
#include <cmath>

#include "ui/render/text_painter.h"

namespace sixspaces {
namespace {

constexpr double headerHeight = 28;
constexpr double padding = 8;

/// Text grows more slowly than the board up to about 1080p, which leaves the pictures more room; then in step.
double zoomFor(const QSize& size, const Display& display) {
    const bool alone = display.shownCards().size() == 1;
    const bool hasAside =
        display.layout == Layout::Step || display.layout == Layout::Basis || display.layout == Layout::Triangles;
    const QSizeF snug = hasAside ? QSizeF(900, 520) : alone ? QSizeF(720, 440) : QSizeF(1030, 620);
    const double room = std::min(size.width() / snug.width(), size.height() / snug.height());
    constexpr double fullHd = 1.7;
    const double zoom = room < 1 ? std::min(1.0, room / 0.78)
                                 : std::pow(std::min(room, fullHd), 0.7) * std::max(1.0, room / fullHd);
    return std::max(0.02, zoom < 1 ? zoom : std::floor(zoom * 13) / 13); // whole pixels for 13-pixel digits
}

void paintHeader(QPainter& painter, const CardText& text, const CardLayout& layout, const Theme& theme,
                 const CardState& state) {
    painter.setPen(theme.colour(Ink::Text));
    const double titleWidth =
        paintFitted(painter, layout.header, toQString(text.title), textFont(14, QFont::DemiBold), Qt::AlignVCenter)
            .width() +
        10;
    const double room = layout.header.width() - titleWidth - state.headerInset;
    if (theme.bold && !state.stale &&
        QFontMetricsF(textFont(12)).horizontalAdvance(toQString(text.subtitle)) > room)
        return; // any smaller, and the back row could not read it
    painter.setPen(theme.colour(state.stale ? Ink::Bad : Ink::Muted));
    paintFitted(painter, layout.header.adjusted(titleWidth, 1, -state.headerInset, 0),
                state.stale ? QStringLiteral("last valid picture") : toQString(text.subtitle),
                textFont(12, state.stale ? QFont::DemiBold : QFont::Normal), Qt::AlignVCenter | Qt::AlignRight);
}

void paintFormula(QPainter& painter, const Formula& formula, QRectF area, const Theme& theme, const LitCells& lit) {
    painter.setPen(theme.colour(Ink::Text));
    const QRectF top(area.topLeft(), QSizeF(area.width(), 0.32 * area.height()));
    area.setTop(area.top() +
                paintFitted(painter, top, toQString(formula.explanation), textFont(14), Qt::TextWordWrap).height() +
                padding);

    constexpr double lineHeight = 20;
    const double legendHeight = lineHeight * static_cast<double>(formula.legend.size());
    const EquationLayout equation(formula.equation, area.adjusted(0, 0, 0, -legendHeight - padding), 1.3);
    equation.paint(painter, theme, lit);
    painter.setPen(theme.colour(Ink::Muted));
    const double above = formula.equation.terms.empty() ? area.top() : equation.bounds().bottom();
    const double legendTop = std::min(area.bottom() - legendHeight, above + 3 * padding);
    QRectF line(area.left(), legendTop, area.width(), lineHeight);
    for (const std::string& entry : formula.legend) {
        paintFitted(painter, line, toQString(entry), textFont(13), Qt::AlignVCenter);
        line.translate(0, lineHeight);
    }
}

} // namespace

BoardLayout layOutBoard(const QSize& size, const Display& display, double zoom) {
    BoardLayout layout{.zoom = zoom > 0 ? zoom : zoomFor(size, display)};
    const auto count = static_cast<int>(display.shownCards().size());
    const auto columns = static_cast<int>(display.columns());
    const int rows = (count + columns - 1) / columns;
    const int gap = qRound((zoom > 0 ? 3 : 6) * layout.zoom);
    // Compare's top row also holds the matrices, so it gets more of the height.
    const double firstRow = rows == 1                                                        ? 1
                            : display.layout == Layout::Compare && columns == 2 && zoom == 0 ? 0.57
                                                                                             : 0.5;
    const auto rowEdge = [&](int row) {
        return qRound((row == 0 ? 0 : row == 1 ? firstRow : 1) * (size.height() - gap));
    };
    const double firstColumn = display.shownCards().front() == CardId::Planes && count == 2 ? 0.58 : 1.0 / columns;
    const auto columnEdge = [&](int column) {
        return qRound((column == 1 ? firstColumn : static_cast<double>(column) / columns) * (size.width() - gap));
    };
    for (int index = 0; index < count; ++index) {
        const int column = index % columns;
        const int row = index / columns;
        layout.cards.emplace_back(QPoint(columnEdge(column) + gap, rowEdge(row) + gap),
                                  QPoint(columnEdge(column + 1) - 1, rowEdge(row + 1) - 1));
    }
    return layout;
}

QRect CardLayout::pixelsOf(const QRectF& part) const {
    return QRectF(part.topLeft() * zoom, part.size() * zoom).toRect();
}

CardLayout layOutCard(const CardText& text, const QSize& size, double zoom) {
    CardLayout layout{.zoom = zoom, .frame = QRectF(QPointF(), QSizeF(size) / zoom)};
    layout.header = QRectF(padding + 2, 2, layout.frame.width() - 2 * padding - 4, headerHeight - 2);
    layout.picture = layout.frame.adjusted(3, headerHeight, -3, -5);
    if (!text.equation.terms.empty()) {
        const QSizeF usual = EquationLayout::usualSize();
        const double width = layout.frame.width() - 2 * (padding - 2);
        layout.equationScale = text.formula ? 1.25 : std::clamp(width / usual.width(), 0.85, 1.0);
        const double height =
            EquationLayout::heightOf(text.equation) * layout.equationScale + (text.formula ? 16 : 5);
        layout.equation = QRectF(padding - 2, layout.frame.bottom() - height - 3, width, height);
        layout.picture.setBottom(layout.equation.top() - 3);
    }
    if (text.formula) {
        const double width = std::min(410.0, 0.46 * layout.frame.width());
        layout.formula = QRectF(layout.picture.right() - width, headerHeight + padding, width - padding - 4,
                                layout.picture.height() - 2 * padding);
        layout.picture.setRight(layout.formula.left() - 2 * padding);
    }
    return layout;
}

void paintCard(QPainter& painter, const CardText& text, const CardLayout& layout, const Theme& theme,
               const CardState& state) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(layout.zoom, layout.zoom);
    if (!state.equationOnly) {
        const double line = (state.active ? 2 : 1) * std::max(1.0, std::floor(layout.zoom)) / layout.zoom;
        painter.setPen(QPen(state.active ? theme.colour(Ink::Followed) : theme.border(), line));
        painter.setBrush(state.filled ? QBrush(theme.colour(Ink::Paper)) : Qt::NoBrush);
        painter.drawRoundedRect(layout.frame.adjusted(line / 2, line / 2, -line / 2, -line / 2), 7, 7);
        paintHeader(painter, text, layout, theme, state);
        if (!layout.equation.isEmpty()) {
            painter.fillRect(
                QRectF(padding, layout.equation.top() - 2, layout.frame.width() - 2 * padding, 1 / layout.zoom),
                theme.border());
        }
        if (text.formula) paintFormula(painter, *text.formula, layout.formula, theme, state.lit);
    }
    if (state.stale) painter.setOpacity(0.5);
    if (!layout.equation.isEmpty())
        EquationLayout(text.equation, layout.equation, layout.equationScale).paint(painter, theme, state.lit);
    painter.restore();
}

} // namespace sixspaces
