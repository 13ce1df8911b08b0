#include "ui/render/drawing_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace sixspaces {
namespace {

QPointF toQPoint(const Vec3& point) {
    return {point.x(), point.y()};
}

void paintPatch(QPainter& painter, const Patch& patch, const Theme& theme) {
    QPainterPath path;
    for (const std::vector<Vec2>& outline : patch.region) {
        QPolygonF polygon;
        for (const Vec2& corner : outline) polygon << QPointF(corner.x(), corner.y());
        path.addPolygon(polygon);
        path.closeSubpath();
    }
    const auto* ink = std::get_if<Ink>(&patch.paint);
    QColor colour = ink != nullptr ? theme.colour(*ink) : theme.toned(toQColor(std::get<Colour>(patch.paint)));
    colour.setAlphaF(patch.opacity);
    // A viewer smooths each face's edge on its own, which would let the paper show between neighbours.
    constexpr double overlap = 0.35;
    painter.setPen(patch.opacity < 1 ? QPen(Qt::NoPen)
                                     : QPen(colour, overlap, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPath(path);
}

/// Gathers lines of one pen into one path.
class StrokePainter {
public:
    StrokePainter(QPainter& painter, const Theme& theme) : painter_(painter), theme_(theme) {}

    void add(const Stroke& stroke) {
        const QLineF line(toQPoint(stroke.from), toQPoint(stroke.to));
        const bool isLine = !stroke.pointed && line.length() > 1e-3;
        if (!isLine || stroke.pen != pen_) flush();
        pen_ = stroke.pen;
        if (isLine) {
            lines_.moveTo(line.p1());
            lines_.lineTo(line.p2());
            return;
        }
        const double radius = pen_.width / 2;
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(theme_.colour(pen_));
        if (line.length() <= 1e-3) return painter_.drawEllipse(line.p1(), radius, radius);
        const QPointF across = QPointF(-line.dy(), line.dx()) * radius / line.length();
        painter_.drawPolygon(QPolygonF({line.p1() + across, line.p2(), line.p1() - across}));
    }

    void flush() {
        if (lines_.isEmpty()) return;
        QPen pen(theme_.colour(pen_), pen_.width, Qt::SolidLine, pen_.dashed ? Qt::FlatCap : Qt::RoundCap);
        if (pen_.dashed) pen.setDashPattern({0.6 * dashLength / pen_.width, 0.4 * dashLength / pen_.width});
        painter_.setPen(pen);
        painter_.setBrush(Qt::NoBrush);
        painter_.drawPath(std::exchange(lines_, {}));
    }

private:
    QPainter& painter_;
    const Theme& theme_;
    Pen pen_;
    QPainterPath lines_;
};

} // namespace

void paintDrawing(QPainter& painter, const Drawing& drawing, const Theme& theme) {
    StrokePainter strokes(painter, theme);
    for (const auto& mark : drawing) {
        if (const auto* stroke = std::get_if<Stroke>(&mark)) {
            strokes.add(*stroke);
        } else {
            strokes.flush();
            paintPatch(painter, std::get<Patch>(mark), theme);
        }
    }
    strokes.flush();
}

} // namespace sixspaces
