#include "ui/panels/status_line.h"

#include <QPainter>
#include <QToolButton>

#include "core/check/unseen.h"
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
          document, [this](const QString& text) { return follow(text); }, this)),
      remedy_(quietButton({}, tr("Bring the unseen object into view; this can be undone"), this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedHeight(26);
    pointBox_->setLook(Ink::Followed, false);
    pointBox_->setObjectName("follow");
    pointBox_->setAlignment(Qt::AlignCenter);
    pointBox_->setAccessibleName(tr("Point to follow"));
    pointBox_->setToolTip(tr("Type any point of model space as x, y, z or x, y, z, w; or a vertex's number."));
    remedy_->setObjectName("remedy");
    remedy_->hide();
    connect(remedy_, &QToolButton::clicked, this, [this] {
        if (const auto unseen = firstUnseen(document_.snapshot()))
            document_.propose(remedy_->text().toLower(), remedied(document_.scene(), *unseen));
    });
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
    return document_.attempt([&] {
        const Followed followed =
            parseFollowed(document_.scene(), document_.display().followed.object, text.toStdString());
        document_.changeDisplay([&](Display& display) {
            display.followed = followed;
            display.pixel.reset();
        });
    });
}

void StatusLine::refresh() {
    const Snapshot& snapshot = document_.snapshot();
    const Vec4& point = snapshot.trace().model.xyzw;
    pointBox_->showText(document_.display().pixel ? tr("from the pixel") : toQString(pointText(point, 3)),
                        toQString(pointText(point, 15)));
    const QString convention =
        toQString(conventionLine(snapshot.scene(), document_.display().writesRows(snapshot.scene().convention)));
    const QString summary =
        toQString(describeFates(snapshot.objects()) + describeRasterState(snapshot.scene().raster));
    const std::optional<Unseen>& lost = snapshot.derived("unseen", [&] { return firstUnseen(snapshot); });
    const QString unseen =
        lost ? toQString(lost->finding.subject).left(24) + ": " + toQString(lost->finding.message) : QString();
    if (convention == convention_ && summary == summary_ && unseen == unseen_) return;
    unseen_ = unseen;
    remedy_->setText(toQString(titleOf(lost ? lost->remedy : Remedy::None)));
    remedy_->setVisible(!remedy_->text().isEmpty());
    setAccessibleDescription(unseen);
    arrange();
    convention_ = convention;
    summary_ = summary;
    setAccessibleName(summary);
    update();
}

void StatusLine::arrange() {
    const int boxWidth = width() > 900 ? 200 : 160;
    pointBox_->setGeometry(unseen_.isEmpty() ? (width() - boxWidth) / 2 + 45 : width() - boxWidth - 8, 1, boxWidth,
                           20);
    remedy_->setGeometry(6, 1, remedy_->sizeHint().width(), 21);
}

void StatusLine::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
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
    const bool isAllSeen = unseen_.isEmpty();
    if (isAllSeen)
        paintFitted(painter, QRect(QPoint(box.right() + 10, box.top()), QPoint(width() - 9, box.bottom())),
                    summary_, font, Qt::AlignRight | Qt::AlignVCenter);
    painter.setPen(theme.colour(!announcement_.isEmpty() ? Ink::Good : isAllSeen ? Ink::Muted : Ink::Bad));
    const int left = remedy_->isHidden() ? 8 : remedy_->geometry().right() + 8;
    paintFitted(painter, QRect(QPoint(left, box.top()), QPoint(box.left() - labelRoom, box.bottom())),
                !announcement_.isEmpty() ? announcement_
                : isAllSeen              ? convention_
                                         : unseen_,
                font, Qt::AlignVCenter);
}

} // namespace sixspaces
