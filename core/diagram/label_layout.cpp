#include "core/diagram/label_layout.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sixspaces {
namespace {

constexpr double paneInset = 3;
constexpr std::size_t mostObstacles = 150; ///< Past this a pane is too busy for avoiding them to help.

bool crosses(const Stroke& stroke, const Box2& box) {
    const Vec2 from = stroke.from.head<2>();
    const Vec2 to = stroke.to.head<2>();
    if (!box.intersects(Box2(from.cwiseMin(to), from.cwiseMax(to)))) return false;
    const Vec2 normal(from.y() - to.y(), to.x() - from.x());
    return std::abs(normal.dot(box.center() - from)) <= normal.cwiseAbs().dot(box.sizes() / 2);
}

class LabelPlacer {
public:
    LabelPlacer(const Surroundings& surroundings, const MeasureText& measure)
        : pane_(Vec2::Constant(paneInset), surroundings.paneSize - Vec2::Constant(paneInset)), measure_(measure) {
        for (const Stroke& stroke : surroundings.strokes) {
            if (stroke.from == stroke.to && stroke.pen.layer == Layer::Front) {
                const Vec2 radius = Vec2::Constant(0.36 * stroke.pen.width);
                taken_.emplace_back(stroke.from.head<2>() - radius, stroke.from.head<2>() + radius);
            } else if (stroke.pointed) {
                const Vec2 middle = (0.65 * stroke.from + 0.35 * stroke.to).head<2>();
                taken_.emplace_back(middle - Vec2(3.5, 3.5), middle + Vec2(3.5, 3.5));
            } else if (stroke.pen.layer != Layer::Behind && (stroke.to - stroke.from).head<2>().norm() > 4 &&
                       lines_.size() < mostObstacles) {
                lines_.push_back(stroke);
            }
        }
        solids_ = surroundings.solids.first(std::min(surroundings.solids.size(), mostObstacles));
    }

    /// Stacks upwards from the corner, in short lines that stay clear of the picture's middle.
    void addNote(const std::string& note) {
        const Vec2 size = measure_(note, TextRole::Small);
        const std::size_t space = std::min(note.find(' ', note.size() * 2 / 5), note.rfind(' '));
        if (size.x() > std::max(105.0, 0.27 * pane_.sizes().x()) && space != std::string::npos) {
            addNote(note.substr(space + 1));
            addNote(note.substr(0, space));
            return;
        }
        notesHeight_ += size.y();
        const Vec2 corner(pane_.min().x() + 3, pane_.max().y() - notesHeight_ - 1);
        if (corner.y() >= pane_.min().y())
            take({Box2(corner, corner + size), note, Ink::Muted, TextRole::Small, 1, true});
    }

    void leaveGap() { notesHeight_ += 5; }

    void addLabel(Label label) {
        if (label.opacity <= 0) return;
        const Vec2 first = label.anchors.front().head<2>();
        std::erase_if(label.anchors, [this](const Vec3& anchor) { return !pane_.contains(anchor.head<2>()); });
        if (label.anchors.empty()) {
            if (!label.pointsOffPane) return;
            pointOffPane(label, first);
        }
        const Vec2 size = measure_(label.text, label.role);
        if (label.side) {
            const Vec2 centre = label.anchors.front().head<2>() + label.side->cwiseProduct(size / 2);
            const Box2 box(centre - size / 2, centre + size / 2);
            if (isFree(box)) take({box, label.text, label.ink, label.role, label.opacity});
            return;
        }
        Candidate best;
        // A lesser label is only worth having close to its anchor, and clear of other things.
        if (label.rank >= Rank::Detail) best.cost = label.rank == Rank::Tick ? 1.9 : 3.2;
        for (const double gap : {4.5, 7.0, 12.0, 20.0}) {
            if (label.rank == Rank::VertexNumber && gap > 7) break; // it would seem to be another vertex's
            for (const Vec3& anchor : label.anchors) { // of several, the outer ones have more room about them
                const double inwardness =
                    1 - (anchor.head<2>() - pane_.center()).norm() / (pane_.sizes().norm() / 2);
                tryAround(anchor.head<2>(), size, gap,
                          label.anchors.size() > 1 && label.rank < Rank::Detail ? 3 * inwardness : 0, best);
            }
        }
        if (best.box) take({*best.box, label.text, label.ink, label.role, label.opacity});
    }

    std::vector<PlacedLabel> result() { return std::move(placed_); }

private:
    struct Candidate {
        std::optional<Box2> box;
        double cost = std::numeric_limits<double>::infinity();
    };

    bool isFree(const Box2& box) const {
        return pane_.contains(box) &&
               std::ranges::none_of(taken_, [&](const Box2& other) { return other.intersects(box); });
    }

    void take(PlacedLabel label) {
        taken_.push_back(label.box);
        placed_.push_back(std::move(label));
    }

    void pointOffPane(Label& label, const Vec2& anchor) const {
        const Vec2 away = anchor - pane_.center();
        const Vec2 edge = pane_.center() + away / away.cwiseAbs().cwiseQuotient(pane_.sizes() / 2).maxCoeff();
        constexpr std::array arrows{"←", "↖", "↑", "↗", "→", "↘", "↓", "↙", "←"};
        const auto eighth = std::lround(4 * std::atan2(away.y(), away.x()) / std::numbers::pi) + 4;
        label.text = label.text + " " + arrows[static_cast<std::size_t>(eighth)];
        label.anchors = {{edge.x(), edge.y(), 0}};
    }

    void tryAround(const Vec2& anchor, const Vec2& size, double gap, double reluctance, Candidate& best) const {
        constexpr std::array<std::pair<int, int>, 8> sides{
            {{1, -1}, {1, 0}, {0, -1}, {-1, 0}, {0, 1}, {-1, -1}, {1, 1}, {-1, 1}}};
        const double perPixel =
            size.x() > 50 ? 0.2 : 0.5; // a long label is still clearly its anchor's from further off
        const Vec2 outward = (anchor - pane_.center()).normalized();
        for (const auto& [dx, dy] : sides) {
            const Vec2 side(dx, dy);
            const Vec2 centre =
                anchor + side.cwiseProduct(size / 2) + (gap - 1) * side / (side.squaredNorm() > 1 ? 1.25 : 1);
            const Box2 box(centre - size / 2, centre + size / 2);
            double cost = reluctance + (gap - 4.5) * perPixel + 0.5 * (1 - outward.dot(side.normalized()));
            if (cost >= best.cost || !isFree(box)) continue;

            const Box2 letters(box.min() + Vec2(1, 2), box.max() - Vec2(1, 2));
            for (const Box2& solid : solids_) {
                if (solid.intersects(letters)) cost += 3 * solid.intersection(letters).volume() / letters.volume();
            }
            for (auto line = lines_.begin(); line != lines_.end() && cost < best.cost; ++line) {
                if (crosses(*line, letters)) cost += 2;
            }
            if (cost < best.cost) best = {box, cost};
        }
    }

    Box2 pane_;
    const MeasureText& measure_;
    std::vector<Stroke> lines_;
    std::span<const Box2> solids_;
    std::vector<Box2> taken_;
    std::vector<PlacedLabel> placed_;
    double notesHeight_ = 0;
};

} // namespace

std::vector<PlacedLabel> placeLabels(std::vector<Label> labels, const std::vector<std::string>& notes,
                                     const Surroundings& surroundings, const MeasureText& measure) {
    LabelPlacer placer(surroundings, measure);
    for (const std::string& note : notes) {
        placer.addNote(note);
        placer.leaveGap();
    }
    std::ranges::stable_sort(labels, {}, &Label::rank);
    for (Label& label : labels) placer.addLabel(std::move(label));
    return placer.result();
}

} // namespace sixspaces
