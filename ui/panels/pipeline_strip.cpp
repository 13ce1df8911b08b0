#include "ui/panels/pipeline_strip.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

#include "ui/panels/controls.h"

namespace sixspaces {
namespace {

bool showsEverySpace(const Display& display) {
    return display.layout == Layout::Pipeline || display.layout == Layout::Step ||
           display.layout == Layout::Backwards;
}

class StepArrow final : public QWidget {
public:
    StepArrow(const Document& document, QString symbol, QWidget* parent)
        : QWidget(parent), document_(document), symbol_(std::move(symbol)) {
        setFont(textFont(11));
        setMinimumWidth(fontMetrics().horizontalAdvance(symbol_) + 10);
        setMaximumWidth(sizeHint().width());
    }

    QSize sizeHint() const override { return {64, 30}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QColor ink = document_.preferences().theme.colour(Ink::Muted);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(ink);
        const QPointF tip(width() - 2, std::floor(height() / 2.0) + 4.5);
        painter.drawText(QRectF(0, 0, width(), tip.y() - 3), Qt::AlignHCenter | Qt::AlignBottom, symbol_);
        painter.drawLine(QPointF(3, tip.y()), tip - QPointF(4, 0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(-7, -3), tip + QPointF(-7, 3)}));
    }

private:
    const Document& document_;
    QString symbol_;
};

} // namespace

void goToSpace(Display& display, Space space) {
    display.stage = space;
    display.morph = 0;
    if (!showsEverySpace(display)) display.show(Layout::Pipeline);
    if (display.enlarged) display.enlarged = cardOf(space);
}

PipelineStrip::PipelineStrip(Document& document, QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (const Stage& stage : document.snapshot().pipeline().stages) {
        const Space space = stage.space;
        if (stage.step) row->addWidget(new StepArrow(document, toQString(stage.step->symbol), this));
        QToolButton* button =
            quietButton(toQString(stage.name()),
                        tr("Go to %1 space (%2)").arg(toQString(stage.name())).arg(indexOf(space) + 1), this);
        button->setObjectName("space");
        button->setCheckable(true);
        row->addWidget(button);
        const auto refresh = [&document, button, space] {
            button->setChecked(document.display().stage == space && document.display().morph == 0 &&
                               showsEverySpace(document.display()));
        };
        connect(button, &QToolButton::clicked, this, [&document, space, refresh] {
            document.changeDisplay([space](Display& display) { goToSpace(display, space); });
            refresh();
        });
        connect(&document, &Document::changed, button, refresh);
        refresh();
    }
}

} // namespace sixspaces
