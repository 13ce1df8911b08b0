#include "ui/panels/status_line.h"

#include <QPainter>

#include "core/diagram/following.h"
#include "core/io/matrix_formats.h"
#include "core/text/input_error.h"
#include "ui/panels/controls.h"
#include "ui/render/text_painter.h"

namespace sixspaces {

namespace {

/// Only what is not the usual.
std::string describeRasterState(const RasterState& raster) {
    constexpr std::array culling{"", "; back faces culled", "; front faces culled"};
    constexpr std::array depth{"; 16-bit depth", "", "; float depth"};
    return std::string(culling[static_cast<std::size_t>(raster.cull)]) +
           depth[static_cast<std::size_t>(raster.depth)];
}

} // namespace

StatusLine::StatusLine(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      pointBox_(new TextBox(
          document, [this](const QString& text) { return follow(text); }, this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedHeight(26);
    pointBox_->setObjectName("follow");
    pointBox_->setAlignment(Qt::AlignCenter);
    pointBox_->setAccessibleName(tr("Point to follow"));
    pointBox_->setToolTip(tr("Type any point of model space as x, y, z or x, y, z, w; or a vertex's number."));
    announcementTimer_.setSingleShot(true);
    connect(&announcementTimer_, &QTimer::timeout, this, [this] { announce({}); });
    connect(&document, &Document::changed, this, &StatusLine::refresh);
    refresh();
}

void StatusLine::startTypingPoint() {
    pointBox_->setFocus();
    pointBox_->selectAll();
}

void StatusLine::announce(const QString& message) {
    announcement_ = message;
    if (!message.isEmpty()) announcementTimer_.start(4000);
    update();
}

bool StatusLine::follow(const QString& text) {
    try {
        const Followed followed =
            parseFollowed(document_.scene(), document_.display().followed.object, text.toStdString());
        document_.changeDisplay([&](Display& display) {
            display.followed = followed;
            display.pixel.reset();
        });
        return true;
    } catch (const InputError& error) {
        document_.complain(QString::fromUtf8(error.what()));
        return false;
    }
}

void StatusLine::refresh() {
    const Snapshot& snapshot = document_.snapshot();
    const Vec4& point = snapshot.trace().model.xyzw;
    pointBox_->showText(document_.display().pixel ? tr("from the pixel") : toQString(pointText(point, 3)),
                        toQString(pointText(point, 15)));
    pointBox_->setLook(Ink::Followed, false);
    const QString convention =
        toQString(conventionLine(snapshot.scene(), document_.display().writesRows(snapshot.scene().convention)));
    const QString summary =
        toQString(describeFates(snapshot.objects()) + describeRasterState(snapshot.scene().raster));
    if (convention == convention_ && summary == summary_) return;
    convention_ = convention;
    summary_ = summary;
    setAccessibleName(summary);
    update();
}

void StatusLine::resizeEvent(QResizeEvent* /*event*/) {
    const int boxWidth = width() > 900 ? 200 : 160;
    pointBox_->setGeometry((width() - boxWidth) / 2 + 45, 1, boxWidth, 20);
}

void StatusLine::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = document_.preferences().theme;
    QPainter painter(this);
    painter.fillRect(rect(), theme.backdrop());
    const QFont font = textFont(12);
    const QRect box = pointBox_->geometry();
    constexpr int labelRoom = 56;
    painter.setPen(theme.colour(Ink::Muted));
    paintFitted(painter, QRect(box.left() - labelRoom, box.top(), labelRoom - 6, box.height()), tr("Follow"), font,
                Qt::AlignRight | Qt::AlignVCenter);
    paintFitted(painter, QRect(QPoint(box.right() + 10, box.top()), QPoint(width() - 9, box.bottom())), summary_,
                font, Qt::AlignRight | Qt::AlignVCenter);
    if (!announcement_.isEmpty()) painter.setPen(theme.colour(Ink::Good));
    paintFitted(painter, QRect(QPoint(8, box.top()), QPoint(box.left() - labelRoom, box.bottom())),
                announcement_.isEmpty() ? convention_ : announcement_, font, Qt::AlignVCenter);
}

} // namespace sixspaces
