// One picture. The same class serves every space: it draws whatever diagram it is given.
#pragma once

#include <QFutureWatcher>
#include <QOpenGLWidget>
#include <QTimer>
#include <QVariantAnimation>

#include "core/diagram/picture.h"
#include "ui/document/document.h"
#include "ui/render/background_renderer.h"

namespace sixspaces {

class Pane : public QOpenGLWidget {
    Q_OBJECT

public:
    Pane(Document& document, CardId card, std::shared_ptr<GlResources> resources, BackgroundRenderer& background,
         QWidget* parent);

    /// Redraws only if what it would draw has changed. `zoom` is pixels for each design pixel. `withCard` says
    /// that text elsewhere in the window is changing too.
    void refresh(double zoom, bool withCard);

    /// After an edit: refits if the scene has left the pane, unless the user framed it.
    void settle();
    void refit();
    void lookFrom(const Bearing& bearing);
    void resetObserver();

    const Diagram& diagram() const { return diagram_; }
    const Picture& picture() const;
    bool isAtRest() const { return atRest_; }
    bool isDrawnReduced() const { return renderer_ && renderer_->hasReduced(); }
    /// Where a point in this pane's coordinates is drawn.
    QPointF positionOf(const Vec3& point) const;

signals:
    void activated();
    void enlargeRequested();
    void drawn();

protected:
    bool event(QEvent* event) override;
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;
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
    void invalidate(bool withCard);
    void drawAheadOfFrame();
    bool isMoving() const;
    void stir();
    void comeToRest();
    RenderTarget target(bool atRest) const;

    Document& document_;
    CardId card_;
    std::shared_ptr<GlResources> resources_;
    BackgroundRenderer& background_;
    std::optional<GlRenderer> renderer_;
    Diagram diagram_;
    Observer drawnObserver_;
    Theme theme_;
    double zoom_ = 1;
    mutable std::optional<Picture> picture_;
    bool atRest_ = false; ///< So it is drawn whole, and smoothed.
    QFutureWatcher<Picture> flattening_;
    std::optional<Picture> flattened_; ///< What is drawn at rest, if the picture is heavy.
    bool drawIsQueued_ = false;
    QTimer restTimer_;
    QVariantAnimation easing_;
    std::pair<Observer, Observer> easingEnds_;
    std::optional<Drag> drag_;
    std::optional<Followed> followedBeforeClick_;
};

} // namespace sixspaces
