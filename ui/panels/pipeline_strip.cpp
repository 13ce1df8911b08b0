#include "ui/panels/pipeline_strip.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

#include "ui/panels/controls.h"

namespace sixspaces {
namespace {

class StepArrow final : public QWidget {
public:
    StepArrow(const Document& document, QString symbol, QWidget* parent)
        : QWidget(parent), document_(document), symbol_(std::move(symbol)) {
        setFont(textFont(11));
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    }

    QSize minimumSizeHint() const override {
        return {fontMetrics().horizontalAdvance(symbol_) + 10, sizeHint().height()};
    }
    QSize sizeHint() const override {
        return {std::max(64, fontMetrics().horizontalAdvance(symbol_) + 20),
                std::max(30, fontMetrics().height() + 12)};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QColor ink = document_.preferences().theme.colour(Ink::Muted);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(ink);
        const double weight = document_.isPresenting() ? 3 : 1;
        const QPointF tip(width() - 2,
                          std::floor((height() + fontMetrics().height()) / 2.0) - (weight > 1 ? -2.5 : 2.5));
        const double head = 2 + weight;
        painter.drawText(QRectF(0, 0, width(), tip.y() - 3), Qt::AlignHCenter | Qt::AlignBottom, symbol_);
        painter.setPen(QPen(ink, weight));
        painter.drawLine(QPointF(3, tip.y()), tip - QPointF(2 * head, 0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(-2.3 * head, -head), tip + QPointF(-2.3 * head, head)}));
    }

private:
    const Document& document_;
    QString symbol_;
};

} // namespace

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
                               document.display().showsEverySpace());
        };
        connect(button, &QToolButton::clicked, this, [&document, space, refresh] {
            document.changeDisplay([space](Display& display) { display.goTo(space); });
            refresh();
        });
        connect(&document, &Document::changed, button, refresh);
        refresh();
    }
}

} // namespace sixspaces
