// Lays out and paints an equation: bracketed grids of aligned digits, with signs between them.
#pragma once

#include <QRectF>
#include <vector>

#include "core/cards/equation.h"
#include "ui/render/theme.h"

class QPainter;

namespace sixspaces {

/// It refers to the equation, which must outlive it.
class EquationLayout {
public:
    /// At `largestScale` if that fits the area, and smaller if not: a number is never cut off.
    EquationLayout(const Equation& equation, const QRectF& area, double largestScale);

    void paint(QPainter& painter, const Theme& theme, const LitCells& lit) const;
    const Cell* cellAt(const QPointF& point) const;
    QRectF bounds() const;
    double scale() const { return scale_; }

    /// Of "matrix · vector = vector" with ordinary numbers, at a scale of 1.
    static QSizeF usualSize();
    /// The usual height, so that neighbours line up; or a table's own.
    static double heightOf(const Equation& equation);

private:
    struct PlacedTerm {
        QRectF box;
        std::vector<QRectF> cells;
        double captionTop = 0;
    };

    /// With its top left at the origin. `air` is added to every gap.
    static PlacedTerm place(const Term& term, int leastDigits, double air);
    void arrange(int leastDigits, double air);
    void paintTerm(QPainter& painter, const Theme& theme, const LitCells& lit, std::size_t index) const;
    void paintRemark(QPainter& painter, const Theme& theme) const;

    const Equation& equation_;
    QRectF area_;
    std::vector<PlacedTerm> terms_; ///< Before scaling, from the equation's own top left.
    QSizeF size_;
    double scale_ = 1;
    QPointF origin_;
};

} // namespace sixspaces
