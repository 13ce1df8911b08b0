// A lesson's Markdown, laid out. It is only ever text: HTML stays as typed, and images and links lead nowhere.
#pragma once

#include <QTextDocument>
#include <memory>

class QPainter;

namespace sixspaces {

class Prose {
public:
    Prose(const QString& markdown, int pixelSize);

    double heightAt(double width) const;
    void paint(QPainter& painter, const QRectF& area, const QColor& colour) const;
    const QTextDocument& document() const { return *document_; }

private:
    std::unique_ptr<QTextDocument> document_;
};

} // namespace sixspaces
