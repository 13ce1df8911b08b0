#include "ui/render/prose.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>

#include "ui/render/theme.h"

namespace sixspaces {
namespace {

struct Piece {
    int position;
    int length;
    QTextCharFormat format;
};

/// Before the document has a layout, which is what would fetch an image.
void makeInert(QTextDocument& document, int pixelSize) {
    std::vector<Piece> pieces;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat spacing = block.blockFormat();
        spacing.setTopMargin(block == document.begin() ? 0 : (block.textList() != nullptr ? 0.2 : 0.6) * pixelSize);
        spacing.setBottomMargin(0);
        spacing.setLineHeight(106, QTextBlockFormat::ProportionalHeight);
        spacing.setNonBreakableLines(false);
        QTextCursor(block).setBlockFormat(spacing);
        for (auto it = block.begin(); !it.atEnd(); ++it)
            pieces.push_back({it.fragment().position(), it.fragment().length(), it.fragment().charFormat()});
    }
    for (; !pieces.empty(); pieces.pop_back()) { // from the end, since removing one moves those after it
        const auto& [position, length, given] = pieces.back();
        QTextCursor cursor(&document);
        cursor.setPosition(position);
        cursor.setPosition(position + length, QTextCursor::KeepAnchor);
        if (given.isImageFormat()) {
            cursor.removeSelectedText();
            continue;
        }
        const bool isCode = given.fontFixedPitch() || given.hasProperty(QTextFormat::FontFamilies);
        QFont font = isCode ? numberFont(pixelSize) : textFont(pixelSize);
        if (given.fontWeight() > QFont::Normal) font.setWeight(QFont::DemiBold);
        font.setItalic(given.fontItalic());
        QTextCharFormat plain;
        plain.setFont(font);
        cursor.setCharFormat(plain);
    }
}

} // namespace

Prose::Prose(const QString& markdown, int pixelSize) : document_(std::make_unique<QTextDocument>()) {
    document_->setUndoRedoEnabled(false);
    // P*V*M is a product, not emphasis. The first alternative steps over code, where it is so already.
    static const QRegularExpression times(R"(`[^`]*`(*SKIP)(*FAIL)|(?<=\w)\*(?=\w))");
    document_->setMarkdown(QString(markdown).replace(times, "\\*"), QTextDocument::MarkdownNoHTML);
    makeInert(*document_, pixelSize);
    document_->setDefaultFont(textFont(pixelSize));
    document_->setDocumentMargin(0);
    document_->setIndentWidth(1.2 * pixelSize);
    document_->setUseDesignMetrics(true);
}

double Prose::heightAt(double width) const {
    if (document_->textWidth() != width) document_->setTextWidth(width);
    return document_->isEmpty() ? 0 : document_->size().height();
}

void Prose::paint(QPainter& painter, const QRectF& area, const QColor& colour) const {
    heightAt(area.width());
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, colour);
    painter.save();
    painter.translate(area.topLeft());
    document_->documentLayout()->draw(&painter, context);
    painter.restore();
}

} // namespace sixspaces
