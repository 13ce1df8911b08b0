#include "ui/panes/card_view.h"

#include <QContextMenuEvent>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>

#include "core/cards/covers.h"
#include "core/text/numbers.h"
#include "ui/panes/equation_view.h"

namespace sixspaces {
namespace {

constexpr int menuButtonSide = 20;

/// Only the matrices that this card shows, so that others' lighting does not repaint it.
LitCells litIn(const CardText& text, const LitCells& all) {
    LitCells lit;
    for (const Term& term : text.equation.terms) {
        if (term.matrix) lit[static_cast<std::size_t>(*term.matrix)] = all[static_cast<std::size_t>(*term.matrix)];
    }
    return lit;
}

} // namespace

CardView::CardView(Document& document, CardId card, PaneRenderer& renderer, QWidget* parent)
    : QWidget(parent),
      document_(document),
      card_(card),
      pane_(new Pane(document, card, renderer, this)),
      menuButton_(new QToolButton(this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    menuButton_->setObjectName("quiet");
    menuButton_->setText("⋯");
    menuButton_->setToolTip(tr("Views and export for this pane"));
    menuButton_->setAccessibleName(menuButton_->toolTip());
    menuButton_->setFocusPolicy(Qt::NoFocus); // the menu key opens the same menu from the pane
    connect(menuButton_, &QToolButton::clicked, this, [this] {
        emit activated();
        emit menuRequested(menuButton_->mapToGlobal(menuButton_->rect().bottomLeft()), {});
    });
    connect(pane_, &Pane::activated, this, &CardView::activated);
    connect(pane_, &Pane::enlargeRequested, this, &CardView::enlargeRequested);
}

void CardView::refresh(double zoom, bool active) {
    CardText text = cardText(document_.snapshot(), document_.display(), card_);
    if (document_.isPresenting()) text = {text.title, text.subtitle}; // they all share one equation
    menuButton_->setVisible(!document_.isPresenting());
    const CardLayout layout = layOutCard(text, size(), zoom);
    const CardState state{litIn(text, document_.litCells()), active, document_.problem().has_value(),
                          document_.isPresenting() ? 0 : (menuButtonSide - 2) / zoom};
    const Theme& theme = document_.preferences().theme;

    const bool sameFrame = layout.frame == layout_.frame && layout.picture == layout_.picture && theme == theme_ &&
                           state.active == state_.active && state.stale == state_.stale &&
                           text.title == text_.title;
    if (sameFrame) {
        if (text.subtitle != text_.subtitle) update(layout.pixelsOf(layout.header));
        if (text.equation != text_.equation || state.lit != state_.lit) update(layout.pixelsOf(layout.equation));
        if (text.formula != text_.formula || state.lit != state_.lit)
            update(layout.pixelsOf(layout.formula.adjusted(-2, 0, 2, 0)));
    } else {
        const QRect header = layout.pixelsOf(layout.header);
        menuButton_->setGeometry(width() - menuButtonSide - 5, header.center().y() - menuButtonSide / 2 + 1,
                                 menuButtonSide, menuButtonSide);
        pane_->setGeometry(layout.pixelsOf(layout.picture));
        pane_->setAccessibleName(tr("%1 pane").arg(toQString(text.title)));
        update();
    }
    text_ = std::move(text);
    layout_ = layout;
    state_ = state;
    theme_ = theme;
    pane_->refresh(zoom);
}

void CardView::paintEvent(QPaintEvent* event) {
    const QRegion& region = event->region();
    CardState state = state_;
    state.equationOnly = layout_.pixelsOf(layout_.equation).contains(region.boundingRect());
    QPainter painter(this);
    painter.fillRect(region.boundingRect(), state.equationOnly ? theme_.colour(Ink::Paper) : theme_.backdrop());
    paintCard(painter, text_, layout_, theme_, state);
}

const Cell* CardView::cellAt(const QPointF& point) const {
    return EquationLayout(text_.equation, layout_.equation, layout_.equationScale).cellAt(point / layout_.zoom);
}

bool CardView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Cell* cell = cellAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       cell != nullptr && cell->value ? toQString(exactText(*cell->value)) : QString(), this);
    return true;
}

void CardView::mousePressEvent(QMouseEvent* event) {
    pane_->setFocus();
    emit activated();
    if (event->button() == Qt::LeftButton)
        revealNumber(document_, text_.equation, card_, cellAt(event->position()));
}

void CardView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    emit enlargeRequested();
}

void CardView::contextMenuEvent(QContextMenuEvent* event) {
    const Cell* cell = cellAt(event->pos());
    emit menuRequested(event->globalPos(),
                       cell != nullptr ? addressesOf(text_.equation, card_, *cell) : std::vector<std::string>());
}

} // namespace sixspaces
