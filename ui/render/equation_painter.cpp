#include "ui/render/equation_painter.h"

#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>
#include <map>

#include "ui/render/text_painter.h"

namespace sixspaces {
namespace {

constexpr int symbolSize = 14;
constexpr int subscriptSize = 10;
constexpr double rowHeight = 16;
constexpr double symbolRowHeight = 20;
constexpr double fractionHeight = 37;
constexpr double columnGap = 7;
constexpr double wideGap = 13;
constexpr double bracketRoom = 5;
constexpr double termGap = 3;
constexpr double captionHeight = 17;
constexpr double remarkRoom = 96;
constexpr int usualDigits = 5; // "-0.00": columns this wide stay still while their numbers change

/// Calls `run(text, font, drop)` for each piece of a symbol, where "_x" is a subscript.
template <typename Run>
void forEachRun(const std::string& symbols, const Run& run) {
    const QStringList pieces = toQString(symbols).split('_');
    for (qsizetype index = 0; index < pieces.size(); ++index) {
        if (index > 0) run(pieces[index].left(1), textFont(subscriptSize), 3.0);
        run(pieces[index].mid(index > 0 ? 1 : 0), textFont(symbolSize), 0.0);
    }
}

double symbolWidth(const std::string& symbols) {
    double width = 0;
    forEachRun(symbols, [&](const QString& text, const QFont& font, double) {
        width += QFontMetricsF(font).horizontalAdvance(text);
    });
    return width;
}

double widthOf(const Cell& cell, const Term& term) {
    if (term.style == TermStyle::Symbols) return std::max(symbolWidth(cell.text), symbolWidth(cell.denominator));
    const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80; };
    return DigitRun::digitWidth() * static_cast<double>(std::ranges::count_if(cell.text, startsCharacter));
}

void paintSymbols(QPainter& painter, const QPointF& centre, const std::string& symbols) {
    QPointF pen(centre.x() - symbolWidth(symbols) / 2, centre.y() + 0.34 * symbolSize);
    forEachRun(symbols, [&](const QString& text, const QFont& font, double drop) {
        painter.setFont(font);
        painter.drawText(pen + QPointF(0, drop), text);
        pen.rx() += QFontMetricsF(font).horizontalAdvance(text);
    });
}

void paintSymbolCell(QPainter& painter, const QRectF& box, const Cell& cell, double width) {
    if (cell.denominator.empty()) return paintSymbols(painter, box.center(), cell.text);
    paintSymbols(painter, box.center() - QPointF(0, 9), cell.text);
    paintSymbols(painter, box.center() + QPointF(0, 8.5), cell.denominator);
    painter.fillRect(QRectF(box.center() - QPointF(width / 2, 0.5), QSizeF(width, 1)), painter.pen().color());
}

void paintBrackets(QPainter& painter, const QRectF& box, const Theme& theme) {
    constexpr double serif = 4;
    const double weight = theme.bold ? 1.7 : 1;
    const QColor colour = theme.colour(Ink::Muted);
    for (const bool isLeft : {true, false}) {
        const double x = isLeft ? box.left() : box.right() - serif;
        painter.fillRect(QRectF(isLeft ? x : box.right() - weight, box.top(), weight, box.height()), colour);
        painter.fillRect(QRectF(x, box.top(), serif, weight), colour);
        painter.fillRect(QRectF(x, box.bottom() - weight, serif, weight), colour);
    }
}

} // namespace

double EquationLayout::heightOf(const Equation& equation) {
    const Term& first = equation.terms.front();
    if (first.style != TermStyle::Table) return usualSize().height();
    return rowHeight * static_cast<double>(first.rows()) + 2 + (first.caption.empty() ? 0 : captionHeight);
}

QSizeF EquationLayout::usualSize() {
    return {(6 * usualDigits + 2) * DigitRun::digitWidth() + 3 * columnGap + 6 * bracketRoom + 4 * termGap,
            4 * rowHeight + captionHeight + 2};
}

EquationLayout::EquationLayout(const Equation& equation, const QRectF& area, double largestScale)
    : equation_(equation), area_(area) {
    const auto fittingScale = [&] {
        const double width = size_.width() + (equation.remark ? remarkRoom : 0);
        return std::min({largestScale, area.width() / width, area.height() / size_.height()});
    };
    for (const auto& [digits, air] : {std::pair(usualDigits, 4), {usualDigits, 2}, {usualDigits, 0}, {4, 0}}) {
        arrange(digits, air);
        if (fittingScale() > 0.999 * largestScale) break;
    }
    if (fittingScale() < 0.999 * largestScale && equation.terms.size() == 1)
        arrange(4, -5); // a table has air to spare
    scale_ =
        fittingScale() > 0.999 * largestScale ? largestScale : std::max(0.05, std::floor(fittingScale() * 40) / 40);
    const double indent =
        equation.remark ? std::min(6.0, area.width() / 100) : (area.width() - scale_ * size_.width()) / 2;
    origin_ = {std::round(area.left() + indent), std::round(area.center().y() - scale_ * size_.height() / 2)};
}

EquationLayout::PlacedTerm EquationLayout::place(const Term& term, int leastDigits, double air) {
    const bool isSymbols = term.style == TermStyle::Symbols;
    std::vector<double> widths(
        term.columns, term.brackets && !isSymbols && term.rows() > 1 ? leastDigits * DigitRun::digitWidth() : 0);
    std::vector<double> heights(term.rows(), isSymbols ? symbolRowHeight : rowHeight);
    for (std::size_t index = 0; index < term.cells.size(); ++index) {
        double& width = widths[index % term.columns];
        width = std::max(width, widthOf(term.cells[index], term));
        if (!term.cells[index].denominator.empty()) heights[index / term.columns] = fractionHeight;
    }
    const double pad = term.brackets ? bracketRoom + (isSymbols ? 2 : 0) : 0;
    const double gap = air + (isSymbols || term.style == TermStyle::Table ? wideGap : columnGap);
    PlacedTerm placed;
    QPointF corner(0, 1);
    for (std::size_t index = 0; index < term.cells.size(); ++index) {
        const std::size_t column = index % term.columns;
        corner.setX(column == 0 ? pad : placed.cells.back().right() + gap);
        if (column == 0 && index > 0) corner.setY(placed.cells.back().bottom());
        placed.cells.emplace_back(corner, QSizeF(widths[column], heights[index / term.columns]));
    }
    placed.box = QRectF(0, 0, placed.cells.back().right() + pad, placed.cells.back().bottom() + 1);
    return placed;
}

void EquationLayout::arrange(int leastDigits, double air) {
    terms_.clear();
    double tallest = 0;
    bool hasCaptions = false;
    for (const Term& term : equation_.terms) {
        terms_.push_back(place(term, leastDigits, air));
        tallest = std::max(tallest, term.line == TermLine::Both ? terms_.back().box.height() : 4 * rowHeight + 2);
        hasCaptions = hasCaptions || !term.caption.empty();
    }
    std::array<double, 2> ends{}; // of the upper line and the lower
    for (std::size_t index = 0; index < terms_.size(); ++index) {
        const TermLine line = equation_.terms[index].line;
        PlacedTerm& placed = terms_[index];
        const double spare = tallest - placed.box.height();
        QPointF corner(std::max(ends[0], ends[1]), spare / 2);
        if (line == TermLine::Upper) corner = {ends[0], 6};
        if (line == TermLine::Lower) corner = {ends[1], spare - 2};
        placed.box.translate(corner);
        for (QRectF& cell : placed.cells) cell.translate(corner);
        placed.captionTop = line == TermLine::Upper ? placed.box.bottom() : tallest;
        if (line != TermLine::Lower) ends[0] = placed.box.right() + termGap + air;
        if (line != TermLine::Upper) ends[1] = placed.box.right() + termGap + air;
    }
    size_ = {std::max(1.0, std::max(ends[0], ends[1]) - termGap - air),
             std::max(1.0, tallest + (hasCaptions ? captionHeight : 0))};
}

QRectF EquationLayout::bounds() const {
    return {origin_, size_ * scale_};
}

const Cell* EquationLayout::cellAt(const QPointF& point) const {
    for (std::size_t term = 0; term < terms_.size(); ++term) {
        for (std::size_t cell = 0; cell < terms_[term].cells.size(); ++cell) {
            if (terms_[term].cells[cell].contains((point - origin_) / scale_))
                return &equation_.terms[term].cells[cell];
        }
    }
    return nullptr;
}

void EquationLayout::paintTerm(QPainter& painter, const Theme& theme, const LitCells& lit,
                               std::size_t index) const {
    const Term& term = equation_.terms[index];
    const PlacedTerm& placed = terms_[index];
    if (term.brackets) paintBrackets(painter, placed.box, theme);
    std::map<Ink, DigitRun> digits;
    for (std::size_t at = 0; at < term.cells.size(); ++at) {
        const Cell& cell = term.cells[at];
        const QRectF& box = placed.cells[at];
        const bool standsOut = cell.marked || term.isLit(lit, at);
        if (standsOut) painter.fillRect(box.adjusted(-2, 0.5, 2, -0.5), theme.highlight());
        if (cell.hidden) painter.fillRect(box.adjusted(0, 1, 2, -1), theme.border());
        if (cell.marked)
            painter.fillRect(QRectF(box.left() - 2, box.bottom() - 2, box.width() + 4, 1.5),
                             theme.colour(Ink::Near));
        const Ink ink = standsOut ? term.ink : cell.ink.value_or(term.ink);
        if (term.style == TermStyle::Symbols) {
            painter.setPen(theme.colour(ink));
            paintSymbolCell(painter, box, cell, widthOf(cell, term));
        } else {
            const bool alignsLeft = term.style == TermStyle::Sum && (at + 1) % term.columns != 0;
            const double left = alignsLeft ? box.left() : box.right() - widthOf(cell, term);
            digits[ink].add({left, box.center().y() + 0.36 * DigitRun::pixelSize}, toQString(cell.text));
        }
    }
    for (const auto& [ink, run] : digits) run.paint(painter, theme.colour(ink));
    if (term.caption.empty()) return;
    const double width = std::max(placed.box.width(), 44.0);
    painter.setPen(theme.colour(term.ink == Ink::Followed ? Ink::Followed : Ink::Muted));
    paintFitted(painter, {placed.box.center().x() - width / 2, placed.captionTop + 1, width, captionHeight},
                toQString(term.caption), textFont(theme.bold ? 12 : 11), Qt::AlignCenter);
}

void EquationLayout::paintRemark(QPainter& painter, const Theme& theme) const {
    const Remark& remark = *equation_.remark;
    const double left = size_.width() + 12;
    const double height = 4 * rowHeight + 2; // whatever the terms' own
    const double top = (size_.height() - captionHeight - height) / 2;
    const double width = (area_.right() - origin_.x()) / scale_ - left;
    const double middle = 0.42 * height;
    painter.setPen(theme.colour(remark.ink));
    paintFitted(painter, {left, top, width, middle}, toQString(remark.heading), textFont(13, QFont::DemiBold),
                Qt::AlignBottom);
    painter.setPen(theme.colour(Ink::Muted));
    paintFitted(painter, {left, top + middle + 2, width, height + captionHeight - middle - 2},
                toQString(remark.body), textFont(12), Qt::TextWordWrap);
}

void EquationLayout::paint(QPainter& painter, const Theme& theme, const LitCells& lit) const {
    painter.save();
    painter.translate(origin_);
    painter.scale(scale_, scale_);
    for (std::size_t index = 0; index < terms_.size(); ++index) paintTerm(painter, theme, lit, index);
    if (equation_.remark) paintRemark(painter, theme);
    painter.restore();
}

} // namespace sixspaces
