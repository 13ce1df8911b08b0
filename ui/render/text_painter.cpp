#include "ui/render/text_painter.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainter>
#include <QRawFont>
#include <QTextLayout>
#include <QThread>
#include <map>

#include "ui/render/theme.h"

namespace sixspaces {
namespace {

struct ShapedText {
    QList<QGlyphRun> runs;
    QSizeF size;
    QFont font;
    std::vector<std::pair<QPointF, QString>> lines; ///< Each with the start of its baseline.
};

/// Owned by the application, since fonts must not outlive it.
struct TextCache : QObject {
    using QObject::QObject;

    QRawFont digits = QRawFont::fromFont(numberFont(DigitRun::pixelSize));
    std::map<std::tuple<QString, QFont, double, double, int>, ShapedText> shaped;
};

TextCache& cache() {
    if (QThread::currentThread() != QCoreApplication::instance()->thread()) { // a font serves only its own thread
        thread_local TextCache ofThread;
        return ofThread;
    }
    static auto* const instance = new TextCache(QCoreApplication::instance());
    return *instance;
}

ShapedText shape(QString text, const QFont& font, double width, int flags) {
    QTextLayout layout(text.replace('\n', QChar::LineSeparator), font);
    QTextOption option(Qt::Alignment(flags) & Qt::AlignHorizontal_Mask);
    option.setWrapMode((flags & Qt::TextWordWrap) != 0 ? QTextOption::WordWrap : QTextOption::NoWrap);
    layout.setTextOption(option);
    QSizeF size(0, 0);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, size.height()});
        size = {std::max(size.width(), line.naturalTextWidth()), size.height() + line.ascent() + line.descent()};
    }
    layout.endLayout();
    ShapedText shaped{layout.glyphRuns(), size, font};
    for (int index = 0; index < layout.lineCount(); ++index) {
        const QTextLine line = layout.lineAt(index);
        shaped.lines.emplace_back(QPointF(line.naturalTextRect().left(), line.y() + line.ascent()),
                                  text.mid(line.textStart(), line.textLength()).remove(QChar::LineSeparator));
    }
    return shaped;
}

ShapedText shapeToFit(const QString& text, QFont font, const QSizeF& room, int flags) {
    constexpr int smallest = 8;
    for (;; font.setPixelSize(font.pixelSize() - 1)) {
        ShapedText shaped = shape(text, font, room.width(), flags);
        if (shaped.size.width() <= room.width() && shaped.size.height() <= room.height()) return shaped;
        if (font.pixelSize() > smallest) continue;
        if ((flags & Qt::TextWordWrap) != 0) return shaped;
        return shape(QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, room.width()), font, room.width(),
                     flags);
    }
}

} // namespace

bool holdsVectors(const QPainter& painter) {
    return painter.paintEngine()->type() != QPaintEngine::Raster;
}

QSizeF paintFitted(QPainter& painter, const QRectF& area, const QString& text, const QFont& font, int flags) {
    constexpr std::size_t mostRemembered = 500;
    auto& remembered = cache().shaped;
    if (remembered.size() > mostRemembered) remembered.clear();
    const auto [entry, isNew] = remembered.try_emplace({text, font, area.width(), area.height(), flags});
    if (isNew) entry->second = shapeToFit(text, font, area.size(), flags);

    const ShapedText& shaped = entry->second;
    const double share = (flags & Qt::AlignBottom) != 0 ? 1 : (flags & Qt::AlignVCenter) != 0 ? 0.5 : 0;
    const QPointF corner(area.left(), area.top() + share * (area.height() - shaped.size.height()));
    if (holdsVectors(painter)) {
        painter.setFont(shaped.font);
        for (const auto& [baseline, line] : shaped.lines) painter.drawText(corner + baseline, line);
    } else {
        for (const QGlyphRun& run : shaped.runs) painter.drawGlyphRun(corner, run);
    }
    return shaped.size;
}

double DigitRun::digitWidth() {
    static const double width = QFontMetricsF(numberFont(pixelSize)).horizontalAdvance('0');
    return width;
}

void DigitRun::add(QPointF baseline, const QString& text) {
    if (!text.isEmpty()) words_.emplace_back(text_.size(), text.size());
    text_ += text;
    for (qsizetype index = 0; index < text.size(); ++index, baseline.rx() += digitWidth()) positions_ << baseline;
}

void DigitRun::paint(QPainter& painter, const QColor& colour) const {
    if (text_.isEmpty()) return;
    painter.setPen(colour);
    if (holdsVectors(painter)) {
        painter.setFont(numberFont(pixelSize));
        for (const auto& [first, count] : words_) painter.drawText(positions_[first], text_.mid(first, count));
        return;
    }
    QGlyphRun run;
    run.setRawFont(cache().digits);
    run.setGlyphIndexes(cache().digits.glyphIndexesForString(text_));
    run.setPositions(positions_);
    painter.drawGlyphRun({}, run);
}

} // namespace sixspaces
