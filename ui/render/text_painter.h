// Text that is repainted on every frame of a drag. Shaping it afresh each time would cost more than the panes do.
#pragma once

#include <QFont>
#include <QList>
#include <QRectF>
#include <QString>

class QPainter;

namespace sixspaces {

/// True for SVG and PDF, where text must stay text.
bool holdsVectors(const QPainter& painter);

/// Plain text in the painter's pen, in a smaller size if that is what it takes to fit. `flags` are Qt's
/// alignments and Qt::TextWordWrap. Returns the size used.
QSizeF paintFitted(QPainter& painter, const QRectF& area, const QString& text, const QFont& font, int flags);

/// Gathers fixed-width text and paints it in one go.
class DigitRun {
public:
    static constexpr int pixelSize = 13;
    static double digitWidth();

    void add(QPointF baseline, const QString& text);
    void paint(QPainter& painter, const QColor& colour) const;

private:
    QString text_;
    QList<QPointF> positions_;
    std::vector<std::pair<qsizetype, qsizetype>> words_; ///< Where each piece starts, and its length.
};

} // namespace sixspaces
