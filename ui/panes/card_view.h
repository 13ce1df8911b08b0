// A card in the window: a pane with its heading and its arithmetic.
#pragma once

#include <QWidget>

#include "ui/panes/pane.h"
#include "ui/render/card_painter.h"

class QToolButton;

namespace sixspaces {

class CardView : public QWidget {
    Q_OBJECT

public:
    CardView(Document& document, CardId card, PaneRenderer& renderer, QWidget* parent);

    void refresh(double zoom, bool active);

    CardId card() const { return card_; }
    Pane& pane() const { return *pane_; }
    const CardText& text() const { return text_; }
    const CardLayout& cardLayout() const { return layout_; }
    const LitCells& litCells() const { return state_.lit; }

signals:
    void activated();
    void enlargeRequested();
    void menuRequested(const QPoint& globalPosition, const std::vector<std::string>& numberAddresses);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    const Cell* cellAt(const QPointF& point) const;

    Document& document_;
    CardId card_;
    Pane* pane_;
    QToolButton* menuButton_;
    CardText text_;
    CardLayout layout_;
    CardState state_;
    Theme theme_;
};

} // namespace sixspaces
