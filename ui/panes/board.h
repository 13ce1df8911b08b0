// All the cards. A layout only decides which are shown and where.
#pragma once

#include <QWidget>
#include <array>

#include "ui/panes/card_view.h"
#include "ui/panes/equation_view.h"

namespace sixspaces {

class Board : public QWidget {
    Q_OBJECT

public:
    explicit Board(Document& document, QWidget* parent = nullptr);

    CardView& view(CardId card) const { return *views_[static_cast<std::size_t>(card)]; }
    /// The one that the View menu acts on.
    CardView& activeView() const;
    void toggleEnlarged();

signals:
    /// The addresses are those of the number under the pointer, if there is one.
    void menuRequested(const QPoint& globalPosition, const std::vector<std::string>& numberAddresses);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void activate(CardId card);

    Document& document_;
    PaneRenderer renderer_;
    std::array<CardView*, cardCount> views_{};
    EquationView* equation_;
    CardId lastActivated_ = CardId::World;
    double zoom_ = 1;
};

} // namespace sixspaces
