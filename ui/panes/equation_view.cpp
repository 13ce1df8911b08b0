#include "ui/panes/equation_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "core/cards/covers.h"

namespace sixspaces {

void revealNumber(Document& document, const Equation& equation, CardId card, const Cell* cell) {
    if (cell != nullptr && cell->hidden)
        document.changeDisplay([&](Display& display) { uncover(display, equation, card, *cell); });
}

EquationView::EquationView(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    setObjectName("equation");
    setAccessibleName(tr("The current pane's equation"));
    setAttribute(Qt::WA_OpaquePaintEvent);
}

int EquationView::refresh(CardId card, double zoom) {
    SharedEquation shown = sharedEquation(document_.snapshot(), document_.display(), card);
    if (shown.equation != shown_.equation || lit_ != document_.litCells() || zoom != zoom_) update();
    shown_ = std::move(shown);
    lit_ = document_.litCells();
    zoom_ = zoom;
    return shown_.equation.terms.empty() ? 0 : qCeil((EquationLayout::heightOf(shown_.equation) + 6) * zoom);
}

EquationLayout EquationView::equationLayout() const {
    return {shown_.equation, QRectF(QPointF(), QSizeF(size()) / zoom_).adjusted(4, 4, -4, 0), 1};
}

void EquationView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = document_.preferences().theme;
    QPainter painter(this);
    painter.fillRect(rect(), theme.colour(Ink::Paper));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(zoom_, zoom_);
    equationLayout().paint(painter, theme, lit_);
}

void EquationView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        revealNumber(document_, shown_.equation, shown_.card, equationLayout().cellAt(event->position() / zoom_));
}

void EquationView::contextMenuEvent(QContextMenuEvent* event) {
    const Cell* cell = equationLayout().cellAt(QPointF(event->pos()) / zoom_);
    emit menuRequested(event->globalPos(), cell != nullptr ? addressesOf(shown_.equation, shown_.card, *cell)
                                                           : std::vector<std::string>());
}

} // namespace sixspaces
