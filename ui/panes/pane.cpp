#include "ui/panes/pane.h"

#include <QApplication>
#include <QMouseEvent>
#include <QNativeGestureEvent>
#include <QPainter>
#include <QtMath>
#include <cmath>

#include "core/cards/card.h"
#include "core/cards/covers.h"
#include "core/diagram/handles.h"
#include "core/diagram/picking.h"
#include "core/scene/editing.h"
#include "core/text/numbers.h"
#include "ui/render/labels.h"

namespace sixspaces {
namespace {

constexpr double handleRadius = 9;      // design pixels
constexpr double degreesPerPixel = 0.5; // for turning the object
constexpr int restMilliseconds = 250;
constexpr int easeMilliseconds = 220;

} // namespace

Pane::Pane(Document& document, CardId card, PaneRenderer& renderer, QWidget* parent)
    : QWidget(parent), document_(document), card_(card), renderer_(renderer) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    restTimer_.setSingleShot(true);
    // One pane after another, so that smoothing never holds the window up for all six at once.
    restTimer_.setInterval(restMilliseconds + 70 * (static_cast<int>(card) % 6));
    connect(&restTimer_, &QTimer::timeout, this, &Pane::comeToRest);
    connect(&wholeImage_, &QFutureWatcherBase::finished, this, [this] {
        if (wholeImage_.isCanceled()) return;
        present(wholeImage_.future().takeResult());
        isReduced_ = false;
        atRest_ = true;
        update();
    });

    easing_.setDuration(easeMilliseconds);
    easing_.setEasingCurve(QEasingCurve::InOutCubic);
    easing_.setStartValue(0.0);
    easing_.setEndValue(1.0);
    connect(&easing_, &QVariantAnimation::valueChanged, this, [this](const QVariant& part) {
        document_.setObserver(card_, between(easingEnds_.first, easingEnds_.second, part.toDouble()));
    });
    connect(&document, &Document::settled, this, &Pane::settle);
    connect(&document, &Document::stepChanged, this, [this] {
        easing_.stop();
        drag_.reset();
        diagram_ = {}; // a hidden pane must not keep the old scene's meshes alive
        invalidate();
    });
}

Vec2 Pane::paneSize() const {
    return Vec2(width(), height()).cwiseMax(1) / zoom_;
}

Vec2 Pane::inPane(const QPointF& position) const {
    return Vec2(position.x(), position.y()) / zoom_;
}

QPointF Pane::positionOf(const Vec3& point) const {
    const Vec4 pixel = observer().screenFromPane(diagram_, paneSize()) * position(point);
    return QPointF(pixel.x(), pixel.y()) * zoom_;
}

const Picture& Pane::picture() const {
    constexpr double backRowPixels = 3;
    const auto leastWidth = static_cast<float>(theme_.bold ? backRowPixels / zoom_ : 0);
    if (!picture_ || picture_->size != paneSize())
        picture_ = pictureOf(diagram_, drawnObserver_, paneSize(), measureLabel, {leastWidth});
    return *picture_;
}

void Pane::invalidate() {
    picture_.reset();
    image_ = {};
    atRest_ = false;
    wholeImage_.cancel();
    restTimer_.start();
    update();
}

void Pane::comeToRest() {
    const bool isWaiting = !wholeImage_.isFinished() && !wholeImage_.isCanceled();
    if (isMoving() || !isVisible() || atRest_ || isWaiting) return;
    if (isReduced_) return wholeImage_.setFuture(renderer_.geometryInBackground(picture(), theme_, target(true)));
    atRest_ = gainsFromSmoothing(picture());
    if (!atRest_) return;
    image_ = {};
    update();
}

bool Pane::isMoving() const {
    return drag_ || document_.inGesture() || easing_.state() == QAbstractAnimation::Running;
}

void Pane::refresh(double zoom) {
    Diagram diagram =
        cardDiagram(document_.snapshot(), document_.display(), card_, Vec2(width(), height()).cwiseMax(1) / zoom);
    const Observer prepared = preparedFor(observer(), diagram);
    const Theme& theme = document_.preferences().theme;
    if (diagram == diagram_ && prepared == drawnObserver_ && prepared == observer() && theme == theme_ &&
        zoom == zoom_)
        return;
    diagram_ = std::move(diagram);
    drawnObserver_ = prepared;
    theme_ = theme;
    zoom_ = zoom;
    invalidate();
    if (prepared == observer()) return;
    easing_.stop();
    document_.setObserver(card_, prepared);
}

void Pane::settle() {
    if (!isVisible()) return;
    if (!atRest_) restTimer_.start();
    const bool isOurs = document_.preferences().autoRefit && !diagram_.observer && !observer().framedByHand;
    if (isOurs && easing_.state() != QAbstractAnimation::Running && needsRefit(observer(), diagram_, paneSize()))
        refit();
}

void Pane::easeTo(const Observer& target) {
    easing_.stop();
    if (diagram_.observer) return;
    if (document_.preferences().reducedMotion) return document_.setObserver(card_, target);
    easingEnds_ = {observer(), target};
    easing_.start();
}

void Pane::refit() {
    easeTo(refitted(observer(), diagram_));
}

void Pane::lookFrom(const Bearing& bearing) {
    if (diagram_.flat) return refit();
    Display display = document_.display();
    Observer& target = display.observerOf(card_);
    target.bearing = bearing;
    target.turnedByHand = bearing != diagram_.home;
    easeTo(refitted(
        target, cardDiagram(document_.snapshot(), display, card_, paneSize()))); // what is drawn may depend on it
}

void Pane::resetObserver() {
    lookFrom(diagram_.home);
}

void Pane::changeObserver(const std::function<void(Observer&)>& change) {
    easing_.stop();
    if (diagram_.observer) { // the morph is seen from between its two ends, so it is they that move
        return document_.changeDisplay([&](Display& display) {
            for (const std::size_t end : {indexOf(display.stage), indexOf(display.stage) + 1}) {
                const CardId card = cardOf(allSpaces[end]);
                display.observerOf(card) = preparedFor(
                    display.observerOf(card), cardDiagram(document_.snapshot(), display, card, paneSize()));
                change(display.observerOf(card));
            }
        });
    }
    Observer changed = observer();
    change(changed);
    document_.setObserver(card_, changed);
}

RenderTarget Pane::target(bool atRest) const {
    const double ratio = devicePixelRatioF();
    const int spare = ratio == std::floor(ratio) ? 0 : 1; // the pane may begin partway through a pixel
    return {QRect(0, 0, qCeil(width() * ratio) + spare, qCeil(height() * ratio) + spare), zoom_ * ratio,
            theme_.colour(Ink::Paper), atRest && gainsFromSmoothing(picture()),
            atRest                            ? Haste::None
            : isMoving() || diagram_.observer ? Haste::Moving
                                              : Haste::Soon};
}

void Pane::present(QImage geometry) {
    image_ = std::move(geometry);
    if (image_.isNull()) return;
    image_.reinterpretAsFormat(QImage::Format_RGB32); // it is opaque, and so is quicker to copy
    renderer_.addLabels(image_, picture(), theme_, zoom_ * devicePixelRatioF());
    image_.setDevicePixelRatio(devicePixelRatioF());
    emit drawn();
}

void Pane::paintEvent(QPaintEvent* /*event*/) {
    if (!image_.isNull() && image_.devicePixelRatio() != devicePixelRatioF()) invalidate(); // on another screen
    if (image_.isNull()) {
        present(renderer_.geometryOf(picture(), theme_, target(atRest_)));
        isReduced_ = renderer_.hasReduced();
    }
    QPainter(this).drawImage(QPoint(), image_);
}

std::optional<Handle> Pane::handleAt(const Vec2& pixel) const {
    std::optional<Handle> nearest;
    double least = handleRadius;
    for (const Handle& handle : diagram_.handles) {
        const double distance = (inPane(positionOf(handle.at)) - pixel).norm();
        if (distance >= least) continue;
        least = distance;
        nearest = handle;
    }
    return nearest;
}

Pane::DragKind Pane::dragKindFor(const QMouseEvent& event) const {
    if (event.buttons().testFlag(Qt::MiddleButton) || event.modifiers().testFlag(Qt::ShiftModifier))
        return DragKind::Pan;
    if (handleAt(inPane(event.position()))) return DragKind::Handle;
    const bool turns = event.modifiers().testFlag(Qt::ControlModifier) != document_.preferences().dragTurnsObject;
    return turns && !document_.scene().objects.empty() ? DragKind::TurnObject
           : diagram_.flat                             ? DragKind::Pan
                                                       : DragKind::Orbit;
}

void Pane::mousePressEvent(QMouseEvent* event) {
    emit activated();
    if (event->button() == Qt::RightButton || drag_) return;
    const Vec2 pixel = inPane(event->position());
    drag_ = {dragKindFor(*event), pixel, pixel, handleAt(pixel), document_.scene()};
    followedBeforeClick_ = document_.display().followed;
}

void Pane::dragTo(const Vec2& pixel) {
    const Vec2 step = pixel - std::exchange(drag_->last, pixel);
    switch (drag_->kind) {
    case DragKind::Orbit: return changeObserver([&](Observer& moved) { moved.orbit(step); });
    case DragKind::Pan: return changeObserver([&](Observer& moved) { moved.pan(paneSize(), step); });
    case DragKind::Handle: {
        const double grain = roundFigure(0.6 / observer().pixelsPerUnit(paneSize())); // so the numbers stay short
        const Vec3 move = observer().displacement(diagram_, paneSize(), pixel - drag_->start);
        drag_->scene.objects = document_.scene().objects; // they may be spinning
        return document_.propose(tr("drag"), withHandleMoved(drag_->scene, *drag_->handle, move, grain));
    }
    case DragKind::TurnObject:
        return document_.edit(tr("turn the object"), [&](Scene& scene, const Followed& followed) {
            if (scene.objects.empty()) return; // deleted in the middle of the drag
            turnObject(scene.objects[followed.object], 1, degreesPerPixel * zoom_ * step.x());
            turnObject(scene.objects[followed.object], 0, degreesPerPixel * zoom_ * step.y());
        });
    }
}

void Pane::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 pixel = inPane(event->position());
    constexpr std::array cursors{Qt::ArrowCursor, Qt::SizeAllCursor, Qt::OpenHandCursor, Qt::CrossCursor};
    if (!drag_) return setCursor(cursors[static_cast<std::size_t>(dragKindFor(*event))]);
    if (!drag_->moved) {
        constexpr double clickSlack = 4;
        if ((pixel - drag_->start).norm() < clickSlack) return;
        drag_->moved = true;
        easing_.stop();
        if (drag_->kind == DragKind::Handle || drag_->kind == DragKind::TurnObject) document_.beginGesture();
    }
    dragTo(pixel);
}

void Pane::endDrag() {
    if (!std::exchange(drag_, std::nullopt)) return;
    document_.endGesture();
    if (!atRest_) restTimer_.start();
}

void Pane::mouseReleaseEvent(QMouseEvent* event) {
    const bool clicked = drag_ && !drag_->moved && event->button() == Qt::LeftButton;
    endDrag();
    if (clicked && diagram_.covered) {
        document_.changeDisplay([this](Display& display) { display.hidden.erase(pictureAddress(card_)); });
    } else if (clicked && diagram_.picksPixels) {
        const Vec2 centre =
            observer().pointAt(diagram_, paneSize(), inPane(event->position())).head<2>().array().floor() + 0.5;
        if (observer().bearing == frontView) {
            document_.changeDisplay([&](Display& display) { display.pixel = centre; });
        } else {
            document_.complain(tr("Turn the Device pane face on to choose a pixel."));
        }
    } else if (const auto vertex = clicked ? pickVertex(picture(), inPane(event->position())) : std::nullopt) {
        document_.changeDisplay([&](Display& display) { display.followed = {vertex->object, vertex->index}; });
    }
}

void Pane::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    // The first click of the two was not meant to pick.
    if (followedBeforeClick_)
        document_.changeDisplay([this](Display& display) { display.followed = *followedBeforeClick_; });
    emit enlargeRequested();
}

void Pane::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / 120.0;
    changeObserver(
        [&](Observer& moved) { moved.zoom(paneSize(), inPane(event->position()), std::pow(1.15, notches)); });
}

bool Pane::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Hide || event->type() == QEvent::Show)
        invalidate();
    if (event->type() != QEvent::NativeGesture) return QWidget::event(event);
    const auto* pinch = static_cast<QNativeGestureEvent*>(event);
    if (pinch->gestureType() != Qt::ZoomNativeGesture) return false;
    changeObserver(
        [&](Observer& moved) { moved.zoom(paneSize(), inPane(pinch->position()), std::exp(pinch->value())); });
    return true;
}

void Pane::keyPressEvent(QKeyEvent* event) {
    constexpr double stride = 10;
    const int key = event->key();
    const auto along = [key](int less, int more) {
        return (key == more ? stride : 0) - (key == less ? stride : 0);
    };
    const Vec2 step(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down));
    const auto p = std::ranges::find(diagram_.markers, Ink::Followed, &Marker::ink);
    if (!step.isZero() && diagram_.picksPixels && p != diagram_.markers.end()) {
        const double pixels = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
        const Vec2 move = pixels / stride * Vec2(step.x(), diagram_.axisScale.y() < 0 ? step.y() : -step.y());
        const Vec2 centre = (p->at.head<2>() + move).array().floor() + 0.5;
        document_.changeDisplay([&](Display& display) { display.pixel = centre; });
    } else if (!step.isZero()) {
        const bool pans = diagram_.flat || event->modifiers().testFlag(Qt::ShiftModifier);
        changeObserver([&](Observer& moved) { pans ? moved.pan(paneSize(), step) : moved.orbit(step); });
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        changeObserver(
            [&](Observer& moved) { moved.zoom(paneSize(), paneSize() / 2, key == Qt::Key_Minus ? 0.8 : 1.25); });
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit enlargeRequested();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Pane::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) emit activated();
}

void Pane::focusOutEvent(QFocusEvent* /*event*/) {
    endDrag();
}

} // namespace sixspaces
