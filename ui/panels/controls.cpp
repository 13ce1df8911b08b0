#include "ui/panels/controls.h"

#include <QAbstractItemView>
#include <QAction>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QStyle>
#include <QTimer>
#include <QToolButton>
#include <cmath>

#include "core/text/numbers.h"

namespace sixspaces {
namespace {

constexpr int boxPadding = 3;

bool movesSlider(const QKeyEvent& event) {
    return event.key() >= Qt::Key_Home && event.key() <= Qt::Key_Down;
}

} // namespace

Slider::Slider(const Document& document, Ink ink, QWidget* parent)
    : QSlider(Qt::Horizontal, parent), document_(document), ink_(ink) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

QPoint Slider::positionOf(int value) const {
    return {knobRoom() + QStyle::sliderPositionFromValue(minimum(), maximum(), value, width() - 2 * knobRoom()),
            height() / 2};
}

void Slider::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = document_.preferences().theme;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(theme.bold ? theme.colour(Ink::Faint) : theme.border(), 3 * scale(), Qt::SolidLine, Qt::RoundCap));
    const QPointF onPixel(0.5, 0.5);
    painter.drawLine(positionOf(minimum()) + onPixel, positionOf(maximum()) + onPixel);
    for (int tick = minimum(); tickInterval() > 0 && tick <= maximum(); tick += tickInterval()) {
        painter.fillRect(QRect(positionOf(tick) - QPoint(1, 5), QSize(2, 11)), theme.colour(Ink::Faint));
    }
    const QPointF knob = positionOf(value()) + onPixel;
    QColor colour = theme.colour(ink_);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(knob, 5.5 * scale(), 5.5 * scale());
    if (!hasFocus() && !underMouse()) return;
    colour.setAlphaF(0.3F);
    painter.setBrush(colour);
    painter.drawEllipse(knob, 8.5 * scale(), 8.5 * scale());
}

void Slider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    setSliderDown(true);
    const bool onKnob = std::abs(event->position().x() - positionOf(value()).x()) <= 6 * scale();
    if (!onKnob) mouseMoveEvent(event);
}

void Slider::mouseMoveEvent(QMouseEvent* event) {
    if (!isSliderDown()) return;
    setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), qRound(event->position().x()) - knobRoom(),
                                             width() - 2 * knobRoom()));
}

void Slider::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

void Slider::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

// A key held down is one drag, and so one undo step.
void Slider::keyPressEvent(QKeyEvent* event) {
    if (movesSlider(*event)) setSliderDown(true);
    QSlider::keyPressEvent(event);
}

void Slider::keyReleaseEvent(QKeyEvent* event) {
    if (movesSlider(*event) && !event->isAutoRepeat()) setSliderDown(false);
}

void Slider::focusOutEvent(QFocusEvent* event) {
    setSliderDown(false);
    QSlider::focusOutEvent(event);
}

TextBox::TextBox(const Document& document, std::function<bool(const QString&)> accept, QWidget* parent)
    : QLineEdit(parent), document_(document), accept_(std::move(accept)) {
    setFont(numberFont(12));
    setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setProperty("paintsItsFrame", true); // for the style sheet
    setTextMargins(boxPadding - 2, 0, boxPadding - 1, 0);
    setFixedHeight(20);
    setAcceptDrops(false); // a dropped file is for the window
    setLook(Ink::Text, false);
}

void TextBox::showStored() {
    const QString& wanted = hasFocus() ? full_ : brief_;
    if (text() != wanted) setText(wanted);
    setModified(false);
    refused_ = false;
    update();
}

void TextBox::showText(const QString& brief, const QString& full) {
    if (brief == brief_ && full == full_) return;
    brief_ = brief;
    full_ = full;
    if (!isModified()) showStored();
}

void TextBox::showNumber(double value, const QString& suffix) {
    const auto room =
        static_cast<int>((maximumWidth() - 2 * boxPadding - 3) / QFontMetricsF(font()).horizontalAdvance('0'));
    QString brief;
    for (int digits = std::abs(value) < 100 ? 4 : 10; digits > 0 && (brief.isEmpty() || brief.size() > room);
         --digits) {
        brief = toQString(briefText(value, digits)) + suffix;
    }
    showText(brief, toQString(exactText(value)));
}

void TextBox::setLook(Ink ink, bool lit) {
    QPalette colours = palette();
    colours.setColor(QPalette::Text, document_.preferences().theme.colour(ink));
    if (colours != palette()) setPalette(colours);
    ink_ = ink;
    if (std::exchange(lit_, lit) != lit) update();
}

void TextBox::finish() {
    if (!isModified()) return;
    setModified(false);
    refused_ = !accept_(text());
    if (refused_) return setModified(true); // keep what was typed, to be corrected
    showStored();
}

/// So that single-key shortcuts work again, while Tab still goes on from here.
void TextBox::leave() {
    auto* slider = parentWidget()->findChild<QSlider*>(QString(), Qt::FindDirectChildrenOnly);
    slider != nullptr ? slider->setFocus() : clearFocus();
}

bool TextBox::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::StyleChange) { // a new style sheet brings back the colour from before
        QTimer::singleShot(0, this, [this] { setLook(ink_, lit_); });
    } else if (event->type() == QEvent::ShortcutOverride) {
        if (!isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) return false;
        if (key->key() == Qt::Key_E || key->key() == Qt::Key_K) { // X11 would take Ctrl with these for editing
            if (key->modifiers() == Qt::ControlModifier) return false;
        }
        if (key->key() == Qt::Key_Escape) event->accept();
    } else if (event->type() == QEvent::KeyPress && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)) {
        finish();
        refused_ ? selectAll() : leave();
        update();
        return true;
    } else if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape) {
        showStored();
        leave();
        return true;
    } else if (event->type() == QEvent::FocusOut &&
               static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        finish();
        showStored();
    } else if (event->type() == QEvent::FocusIn && !isModified()) {
        showStored();
        QTimer::singleShot(0, this, [this] { // after the click that gave it focus
            const auto length = static_cast<int>(text().size());
            if (hasFocus() && !isModified()) setSelection(length, -length); // from the end, so that its start shows
        });
    }
    return QLineEdit::event(event);
}

void TextBox::paintEvent(QPaintEvent* event) {
    const Theme& theme = document_.preferences().theme;
    const bool wrong = refused_ || ink_ == Ink::Bad;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(wrong ? theme.colour(Ink::Bad) : hasFocus() ? theme.colour(Ink::Z) : theme.border());
    painter.setBrush(lit_ ? theme.highlight() : theme.colour(Ink::Paper));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.end();
    QLineEdit::paintEvent(event);
}

Chooser::Chooser(const Document& document, QWidget* parent) : QComboBox(parent), document_(document) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setMaxVisibleItems(20);
    view()->setMinimumWidth(170);
    connect(this, &QComboBox::currentTextChanged, this, &QWidget::updateGeometry);
}

QSize Chooser::sizeHint() const {
    return {fontMetrics().horizontalAdvance(currentData(shownRole_).toString()) + 26,
            std::max(22, fontMetrics().height() + 4)};
}

QSize Chooser::minimumSizeHint() const {
    return {50, sizeHint().height() - 2};
}

void Chooser::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = document_.preferences().theme;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme.colour(Ink::Z)) : Qt::NoPen);
    painter.setBrush(underMouse() ? theme.backdrop() : QColor(Qt::transparent));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    const QRect words = rect().adjusted(4, 0, -18, 0);
    painter.setPen(theme.colour(Ink::Muted));
    painter.drawText(words, Qt::AlignRight | Qt::AlignVCenter,
                     fontMetrics().elidedText(currentData(shownRole_).toString(), Qt::ElideRight, words.width()));
    const QPointF tip(width() - 9, height() / 2.0 + 3);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.colour(Ink::Muted));
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(-4, -5), tip + QPointF(4, -5)}));
}

void Chooser::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

QLabel* plainLabel(const QString& text, const char* role, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setObjectName(role);
    return label;
}

QToolButton* quietButton(const QString& text, const QString& help, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setObjectName("quiet");
    button->setText(text);
    button->setToolTip(help);
    button->setAccessibleName(help);
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QToolButton* buttonFor(QAction* action, const char* role) {
    QToolButton* button = quietButton({}, action->text().remove('&'), nullptr);
    button->setObjectName(role);
    button->setDefaultAction(action);
    return button;
}

QString plainToolTip(const QString& text) {
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

} // namespace sixspaces
