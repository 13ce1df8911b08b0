#include "ui/export/figure_files.h"

#include <png.h>

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "core/lesson/quantities.h"
#include "core/text/input_error.h"
#include "core/text/words.h"
#include "ui/render/prose.h"
#include "ui/render/text_painter.h"

namespace sixspaces {
namespace {

std::string remarkOf(const FigurePainter& figures) {
    return figures.embeddedAHeavyMesh()
               ? "a mesh is too heavy for a useful vector file, so it is a sharp bitmap under vector labels"
               : "";
}

/// One pixel is one point.
void setPage(QPdfWriter& writer, const QSize& size) {
    writer.setCreator("Six Spaces");
    writer.setResolution(72);
    writer.setPageLayout({QPageSize(size, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
}

/// Qt names only the font that it found, gives the size in millimetres, and sets every attribute of every mark.
QByteArray tidiedSvg(const QByteArray& svg, const QSize& size) {
    QString text = QString::fromUtf8(svg);
    const qsizetype sizeAt = text.indexOf("<svg ") + 5;
    text.replace(sizeAt, text.indexOf("viewBox") - sizeAt,
                 QString(R"(width="%1" height="%2" )").arg(size.width()).arg(size.height()));
    for (const QFont& font : {textFont(1), numberFont(1)}) {
        const QString generic = font.styleHint() == QFont::Monospace ? "monospace" : "sans-serif";
        text.replace(QString("font-family=\"%1\"").arg(font.family()),
                     QString("font-family=\"'%1', %2\"").arg(font.families().join("', '"), generic));
    }
    static const QRegularExpression emptyGroup(R"(<g [^>]*>\s*</g>\s*)");
    static const QRegularExpression fontOfGroup(
        R"(\nfont-family="[^"]*" font-size="[^"]*" font-weight="[^"]*" font-style="[^"]*" \n>)");
    static const QRegularExpression notInXml(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    return text.remove(emptyGroup)
        .replace(fontOfGroup, ">")
        .remove(notInXml)
        .remove("vector-effect=\"none\" ")
        .toUtf8();
}

QString notesOf(const LessonStep& step, const Snapshot& snapshot) {
    std::string text = step.text;
    for (std::size_t index = 0; index < step.choices.size(); ++index)
        text += "\n\n**" + letterOfChoice(index) + "**\u00a0 " + step.choices[index].text;
    return toQString(filledIn(text, snapshot, step.display));
}

void paintNotes(QPainter& painter, const QRectF& area, const QString& notes, const Theme& theme) {
    constexpr int smallest = 5;
    int pixelSize = 19;
    while (pixelSize > smallest && Prose(notes, pixelSize).heightAt(area.width()) > area.height()) --pixelSize;
    Prose(notes, pixelSize).paint(painter, area, theme.colour(Ink::Text));
}

} // namespace

std::size_t extensionAmong(const QString& path, std::span<const char* const> known) {
    std::vector<std::string> names;
    for (const char* extension : known) {
        if (QFileInfo(path).suffix().compare(extension, Qt::CaseInsensitive) == 0) return names.size();
        names.push_back(std::string(".") + extension);
    }
    throw InputError(path.toStdString(), "unknown extension; expected " + listed(names, "or"));
}

FigureFile figureFile(const Snapshot& snapshot, const Display& display, const FigureOptions& options,
                      FigureFormat format, Progress& progress) {
    FigurePainter figures(progress);
    if (format == FigureFormat::Png) return {pngOf(figures.image(snapshot, display, options))};

    const QSize size = figureSize(snapshot.scene(), options);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        figures.paint(painter, snapshot, display, options);
    };
    if (format == FigureFormat::Pdf) {
        QPdfWriter writer(&buffer);
        setPage(writer, size);
        paintOn(writer);
        return {buffer.data(), remarkOf(figures)};
    }
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    generator.setTitle("Six Spaces");
    generator.setDescription("A scene in the spaces of the graphics pipeline");
    paintOn(generator);
    return {tidiedSvg(buffer.data(), size), remarkOf(figures)};
}

FigureFile handoutFile(const Lesson& lesson, const Theme& theme, Progress& progress) {
    if (lesson.steps.empty()) throw InputError("a handout needs a lesson, and this scene has no steps");
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(toQString(lesson.title));
    setPage(writer, {842, 595}); // A4, on its side
    constexpr double scale = 0.6;
    const QRect page(50, 45, 1303, 900);
    constexpr int notesWidth = 330;

    Progress withinPage;
    FigurePainter figures(withinPage);
    QPainter painter(&writer);
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        progress.report(static_cast<double>(index) / static_cast<double>(lesson.steps.size()));
        if (index > 0) writer.newPage();
        const LessonStep& step = lesson.steps[index];
        const Snapshot snapshot(step.scene, step.display.followed);
        painter.setTransform(QTransform::fromScale(scale, scale));
        painter.setPen(theme.colour(Ink::Muted));
        paintFitted(painter, QRect(page.topLeft(), QSize(page.width() - 120, 24)), toQString(lesson.title),
                    textFont(17), 0);
        paintFitted(painter, QRect(page.topLeft(), QSize(page.width(), 24)),
                    QString("%1 / %2").arg(index + 1).arg(lesson.steps.size()), textFont(17), Qt::AlignRight);
        painter.setPen(theme.colour(Ink::Text));
        paintFitted(painter, QRect(page.left(), page.top() + 26, page.width(), 44), toQString(step.title),
                    textFont(28, QFont::DemiBold), 0);
        const QRect body = page.adjusted(0, 84, 0, 0);
        paintNotes(painter, QRect(body.topLeft() + QPoint(0, 8), QSize(notesWidth - 24, body.height() - 8)),
                   notesOf(step, snapshot), theme);
        painter.translate(body.left() + notesWidth, body.top());
        const QSize figure(step.display.columns() > 2 ? 973 : 820,
                           620); // a smaller one has larger text on the page
        const double enlargement = static_cast<double>(body.width() - notesWidth) / figure.width();
        painter.scale(enlargement, enlargement);
        figures.paint(painter, snapshot, step.display, {{}, figure, theme});
    }
    painter.end();
    return {buffer.data(), remarkOf(figures)};
}

QByteArray pngOf(const QImage& image) {
    // Qt's own writer tries every filter on every row, which doubles the time and does not shrink a diagram.
    const bool hasAlpha = image.hasAlphaChannel();
    const QImage pixels = image.convertToFormat(hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
    if (pixels.isNull()) throw std::bad_alloc();
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width()),
                  .height = static_cast<png_uint_32>(image.height()),
                  .format = hasAlpha ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB,
                  .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, pixels.constBits(),
                                  static_cast<png_int_32>(pixels.bytesPerLine()), nullptr) == 0)
        throw InputError("the image could not be encoded as PNG");
    return bytes.first(static_cast<qsizetype>(size));
}

} // namespace sixspaces
