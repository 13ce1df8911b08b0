#include "ui/panes/board.h"

#include <QPainter>
#include <algorithm>

namespace sixspaces {

Board::Board(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), equation_(new EquationView(document, this)) {
    connect(equation_, &EquationView::menuRequested, this, &Board::menuRequested);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(560, 380);
    for (std::size_t index = 0; index < cardCount; ++index) {
        const auto card = static_cast<CardId>(index);
        auto* cardView = views_[index] = new CardView(document, card, renderer_, this);
        cardView->hide();
        connect(cardView, &CardView::activated, this, [this, card] { activate(card); });
        connect(cardView, &CardView::enlargeRequested, this, &Board::toggleEnlarged);
        connect(cardView, &CardView::menuRequested, this, &Board::menuRequested);
    }
    connect(&document, &Document::changed, this, &Board::refresh);
    connect(&document, &Document::stepChanged, this,
            [this] { lastActivated_ = cardOf(document_.display().stage); });
    connect(&document, &Document::observerChanged, this, [this](CardId moved) {
        for (const CardId card : document_.display().shownCards()) {
            if (Display::observerSlot(card) == Display::observerSlot(moved)) view(card).pane().refresh(zoom_);
        }
    });
}

CardView& Board::activeView() const {
    const std::vector<CardId> shown = document_.display().shownCards();
    for (const CardId card : {lastActivated_, cardOf(document_.display().stage)}) {
        const bool isCurrent = !spaceOf(card) || spaceOf(card) == document_.display().stage;
        if (isCurrent && std::ranges::count(shown, card) != 0) return view(card);
    }
    return view(shown.front());
}

void Board::activate(CardId card) {
    lastActivated_ = card;
    if (const auto space = spaceOf(card))
        document_.changeDisplay([&](Display& display) { display.stage = *space; });
    refresh();
}

void Board::toggleEnlarged() {
    const CardId card = activeView().card();
    document_.changeDisplay([card](Display& display) {
        display.enlarged = display.shownCards().size() == 1 ? std::nullopt : std::optional(card);
    });
}

void Board::refresh() {
    const std::vector<CardId> shown = document_.display().shownCards();
    const double givenZoom = document_.preferences().presentationZoom;
    const int shared = document_.isPresenting() ? equation_->refresh(activeView().card(), givenZoom) : 0;
    equation_->setVisible(shared > 0);
    equation_->setGeometry(0, height() - shared, width(), shared);
    const BoardLayout layout = layOutBoard(size() - QSize(0, shared), document_.display(), givenZoom);
    zoom_ = layout.zoom;
    bool focusIsLeaving = false;
    for (CardView* cardView : views_) {
        if (cardView->isHidden() || std::ranges::count(shown, cardView->card()) != 0) continue;
        focusIsLeaving = focusIsLeaving || cardView->pane().hasFocus();
        cardView->pane().clearFocus(); // or Qt would pass it on as if by Tab, and so activate another card
        cardView->hide();
    }
    for (std::size_t index = 0; index < shown.size(); ++index) {
        CardView& cardView = view(shown[index]);
        const bool appears = cardView.isHidden();
        cardView.setGeometry(layout.cards[index]);
        cardView.refresh(zoom_, shown.size() > 1 && &cardView == &activeView());
        if (!appears) continue;
        cardView.show();
        cardView.pane().settle(); // the scene may have changed while it was hidden
    }
    if (focusIsLeaving) activeView().pane().setFocus();
}

void Board::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void Board::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), document_.preferences().theme.backdrop());
}

} // namespace sixspaces
