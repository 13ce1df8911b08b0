#include "ui/panels/sidebar.h"

#include <QAbstractButton>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QPainter>
#include <QScrollArea>
#include <QSlider>
#include <QToolTip>

#include "core/io/api_calls.h"
#include "ui/panels/object_section.h"
#include "ui/render/text_painter.h"

namespace sixspaces {
namespace {

/// Lets a call wrap only between its vectors or its pairs of sides.
QString withTiedArguments(QString call) {
    const qsizetype group = call.count(',') == 8 ? 3 : 2;
    qsizetype commas = 0;
    for (qsizetype at = call.indexOf(", "); at >= 0; at = call.indexOf(", ", at + 1)) {
        if (++commas % group != 0) call[at + 1] = QChar::Nbsp;
    }
    return call;
}

/// Of fixed height, so that a longer call never moves the slider that is being dragged.
class CallsBox final : public QAbstractButton {
public:
    CallsBox(const Document& document, QWidget* parent) : QAbstractButton(parent), document_(document) {
        setObjectName("calls");
        setAccessibleName(tr("Copy the matching calls"));
        setToolTip(tr("The calls that give these matrices. Click to copy them."));
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setFixedHeight(82);
        connect(this, &QAbstractButton::clicked, this, [this] {
            QApplication::clipboard()->setText(accessibleDescription() + '\n');
            QToolTip::showText(mapToGlobal(rect().center()), tr("Copied"), this);
        });
        connect(&document, &Document::changed, this, [this] { refresh(); });
        refresh();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = document_.preferences().theme;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme.colour(Ink::Z)) : Qt::NoPen);
        painter.setBrush(theme.backdrop());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        painter.setPen(theme.colour(Ink::Text));
        QStringList calls = accessibleDescription().split('\n');
        for (QString& call : calls)
            call = withTiedArguments(call).replace("(XM", "(\u200bXM").replace("(glm", "(\u200bglm");
        paintFitted(painter, rect().adjusted(5, 3, -2, -3), calls.join('\n'), numberFont(width() > 245 ? 12 : 11),
                    Qt::TextWordWrap | Qt::AlignVCenter);
    }

private:
    void refresh() {
        QStringList calls;
        for (const std::string& call : apiCalls(document_.scene())) calls << toQString(call);
        if (calls.join('\n') == accessibleDescription()) return;
        setAccessibleDescription(calls.join('\n'));
        update();
    }

    const Document& document_;
};

/// Rebuilt rows would otherwise come last when tabbing.
void chainTabOrder(QLayout* layout, QWidget*& previous) {
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        QWidget* widget = layout->itemAt(index)->widget();
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            if (previous != nullptr) QWidget::setTabOrder(previous, widget);
            previous = widget;
        } else {
            chainTabOrder(widget != nullptr ? widget->layout() : layout->itemAt(index)->layout(), previous);
        }
    }
}

} // namespace

Sidebar::Sidebar(Document& document, QWidget* parent) : QWidget(parent) {
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(9, 5, 7, 0);
    column->setSpacing(4);
    auto* convention = new TableSection(document, tr("Custom convention"), "convention", contents);
    objectSection_ = new ObjectSection(document, contents);
    auto* scroller = new QScrollArea(this);
    for (Section* section : std::initializer_list<Section*>{
             convention, objectSection_, new TableSection(document, tr("Camera"), "camera", contents),
             new TableSection(document, tr("Projection"), "projection", contents),
             new TableSection(document, tr("Viewport"), "viewport", contents, {"framebuffer", "raster"})}) {
        column->addWidget(section);
        section->refresh();
        connect(section, &Section::rebuilt, this, [this, column] {
            spaceRows();
            QWidget* previous = nullptr;
            chainTabOrder(column, previous);
        });
    }
    column->addStretch();
    convention->hide();
    connect(&document, &Document::changed, this,
            [&document, convention] { convention->setVisible(document.draft().conventionKey == "custom"); });

    scroller->setWidget(contents);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* calls = new QHBoxLayout;
    calls->setContentsMargins(7, 3, 7, 6);
    calls->addWidget(new CallsBox(document, this));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(scroller, 1);
    layout->addLayout(calls);
    QWidget* previous = nullptr;
    chainTabOrder(column, previous);
}

/// Rows spread out on a tall screen, and close up until the opening scene's fit on a short one.
void Sidebar::spaceRows() {
    const int rowHeight = std::clamp((height() - 245) / 19, 21, 28);
    for (const QSlider* slider : findChildren<QSlider*>()) slider->parentWidget()->setFixedHeight(rowHeight);
}

void Sidebar::resizeEvent(QResizeEvent* /*event*/) {
    spaceRows();
}

void Sidebar::setObjectMenu(QMenu* menu) {
    objectSection_->setMenu(menu);
}

} // namespace sixspaces
