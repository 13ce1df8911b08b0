// One picture. The same class serves every space: it draws whatever diagram it is given.
#pragma once

#include <QFutureWatcher>
#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

#include "core/diagram/picture.h"
#include "ui/document/document.h"
#include "ui/render/pane_renderer.h"

namespace sixspaces {

class Pane : public QWidget {
    Q_OBJECT

public:
    Pane(Document& document, CardId card, PaneRenderer& renderer, QWidget* parent);

    /// Redraws only if what it would draw has changed. `zoom` is pixels for each design pixel.
    void refresh(double zoom);

    /// After an edit: refits if the scene has left the pane, unless the user framed it.
    void settle();
    void refit();
    void lookFrom(const Bearing& bearing);
    void resetObserver();

    const Diagram& diagram() const { return diagram_; }
    const Picture& picture() const;
    bool isAtRest() const { return atRest_; }
    bool isDrawnReduced() const { return isReduced_; }
    /// Where a point in this pane's coordinates is drawn.
    QPointF positionOf(const Vec3& point) const;

signals:
    void activated();
    void enlargeRequested();
    void drawn();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class DragKind { Orbit, Pan, Handle, TurnObject };

    struct Drag {
        DragKind kind = DragKind::Orbit;
        Vec2 start;
        Vec2 last;
        std::optional<Handle> handle;
        Scene scene; ///< As it was at the start.
        bool moved = false;
    };

    Vec2 paneSize() const;
    Vec2 inPane(const QPointF& position) const;
    const Observer& observer() const { return document_.display().observerOf(card_); }
    std::optional<Handle> handleAt(const Vec2& pixel) const;
    DragKind dragKindFor(const QMouseEvent& event) const;
    void changeObserver(const std::function<void(Observer&)>& change);
    void easeTo(const Observer& target);
    void dragTo(const Vec2& pixel);
    void endDrag();
    void invalidate();
    void present(QImage geometry);
    bool isMoving() const;
    void comeToRest();
    RenderTarget target(bool atRest) const;

    Document& document_;
    CardId card_;
    PaneRenderer& renderer_;
    Diagram diagram_;
    Observer drawnObserver_;
    Theme theme_;
    double zoom_ = 1;
    mutable std::optional<Picture> picture_;
    bool atRest_ = false; ///< So it is drawn whole, and smoothed.
    bool isReduced_ = false;
    QImage image_; ///< Null until it is next drawn.
    QFutureWatcher<QImage> wholeImage_;
    QTimer restTimer_;
    QVariantAnimation easing_;
    std::pair<Observer, Observer> easingEnds_;
    std::optional<Drag> drag_;
    std::optional<Followed> followedBeforeClick_;
};

} // namespace sixspaces
