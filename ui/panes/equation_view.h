// The one equation that all the cards of a presentation share.
#pragma once

#include <QWidget>

#include "core/cards/card.h"
#include "ui/document/document.h"
#include "ui/render/equation_painter.h"

namespace sixspaces {

/// Reveals the number if it is hidden.
void revealNumber(Document& document, const Equation& equation, CardId card, const Cell* cell);

class EquationView : public QWidget {
    Q_OBJECT

public:
    EquationView(Document& document, QWidget* parent);

    /// Returns the height that it needs.
    int refresh(CardId card, double zoom);
    const SharedEquation& shown() const { return shown_; }
    /// In design pixels.
    EquationLayout equationLayout() const;

signals:
    void menuRequested(const QPoint& globalPosition, const std::vector<std::string>& numberAddresses);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    Document& document_;
    SharedEquation shown_;
    LitCells lit_;
    double zoom_ = 1;
};

} // namespace sixspaces
