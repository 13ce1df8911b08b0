// Clip space has four coordinates, so its pane shows three and says which is left out. Under perspective the
// region that clipping keeps is a pyramid that widens with w; a fixed cube here would teach something false.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "core/diagram/diagram_parts.h"
#include "core/diagram/space_diagrams.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

/// The planes x = ±w open at 90°, which would make a stubby pyramid.
constexpr double wStretch = 2;

class ClipDiagramBuilder {
public:
    ClipDiagramBuilder(const Snapshot& snapshot, const Display& display)
        : snapshot_(snapshot),
          scene_(snapshot.scene()),
          axes_(clipAxesFor(scene_, display.clipAxes)),
          rows_{0, axes_ == ClipAxes::XZW ? 2 : 1, axes_ == ClipAxes::XYZ ? 2 : 3},
          wSign_(snapshot.pipeline().clipVolume.wSign()),
          depth_(ndcDepths(scene_)) {
        const Vec4 signs = wSign_ * Vec4(1, scene_.convention.upY(), -depth_.direction(), -wStretch);
        diagram_.axisScale = shown(signs);
        if (axes_ == ClipAxes::XZW) diagram_.axisScale.y() = wSign_;
        diagram_.home = isPerspective(scene_.projection) ? Bearing{71, 15} : besideTheBox;
        diagram_.paneFromSpace = paneFrom(Mat4::Identity());
        if (scene_.projection.type == ProjectionType::Window) diagram_.home = frontView;
        diagram_.subject = fmt::format("clip {} {} {}", fmt::join(rows_, ""), fmt::join(diagram_.axisScale, " "),
                                       diagram_.home.yaw);
        diagram_.look = display.look;
        diagram_.selectedObject = snapshot.followed().object;
    }

    Diagram build() {
        const Pipeline& pipeline = snapshot_.pipeline();
        addObjects(diagram_, snapshot_, paneFrom(pipeline.fromWorld(Space::Clip)), Outside::Ghost);
        const Mat4 paneFromView = paneFrom(pipeline.clipFromView.matrix);
        double reach = 0;
        for (const Vec3& corner : volumeFocus(snapshot_)) {
            diagram_.focus.emplace_back((paneFromView * position(corner)).head<3>());
            const Vec3 size = diagram_.focus.back().cwiseAbs();
            reach = std::max({reach, size.x(), size.y(), diagram_.home == frontView ? 0 : size.z()});
        }
        if (reach == 0) reach = 1;
        if (pipeline.viewVolume) addKeptRegion(*pipeline.viewVolume, paneFromView, reach);
        addClipAxes(reach);
        if (showsW() && isPerspective(scene_.projection)) addUnitPlaneAndRay();
        addFollowed(diagram_, shown(snapshot_.trace().clip.xyzw), snapshot_.trace().visible());
        return std::move(diagram_);
    }

private:
    bool showsW() const { return axes_ != ClipAxes::XYZ; }
    Vec3 shown(const Vec4& clip) const { return {clip[rows_[0]], clip[rows_[1]], clip[rows_[2]]}; }

    /// Keeps three rows, and leaves w out of the divide: here it is a coordinate like the others.
    Mat4 paneFrom(const Mat4& clipFromSomewhere) const {
        Mat4 matrix = Mat4::Identity();
        for (int row = 0; row < 3; ++row) matrix.row(row) = clipFromSomewhere.row(rows_[row]);
        return matrix;
    }

    /// "w", "−w" or "0".
    static std::string timesW(double factor) { return factor == 0 ? "0" : factor > 0 ? "w" : "−w"; }

    void labelFace(const Vec3& a, const Vec3& b, const std::string& text) {
        diagram_.labels.push_back(
            {{0.72 * a, 0.72 * b, 0.55 * a, 0.55 * b}, text, Ink::Volume, TextRole::Small, Rank::Detail});
    }

    void addKeptRegion(const ViewVolume& volume, const Mat4& paneFromView, double reach) {
        const auto corners = mapped(paneFromView, volume.corners);
        if (!corners) return;
        const bool isPyramid = showsW() && isPerspective(scene_.projection);
        if (isPyramid && axes_ == ClipAxes::XZW) return addDepthPyramid(reach);

        const auto name = [&](bool exists, const char* end, std::size_t corner) {
            const int row = isPyramid || axes_ != ClipAxes::XZW ? 2 : 1;
            return exists ? fmt::format("{} {} = {}", end, "xyzw"[rows_[row]], proseText((*corners)[corner][row]))
                          : "";
        };
        if (!volume.hasNear) addOutline(diagram_, outlineOf(std::span(*corners).first<4>()), {Ink::Near, 1.7F});
        addVolume(diagram_, *corners, name(volume.hasNear, "near", 0), name(volume.hasFar, "far", 4));
        if (!isPyramid) return;
        addApex(diagram_, Vec3::Zero(), *corners);
        const auto farEnd = [&](double x, double y) { return Vec3(wSign_ * reach * Vec3(x, y, 1)); };
        const double up = scene_.convention.upY();
        labelFace(farEnd(0, up), farEnd(-1, up), "y = " + timesW(up));
        labelFace(farEnd(0, -up), farEnd(1, -up), "y = " + timesW(-up));
        labelFace(1.3 * farEnd(1, -0.7 * up), 1.3 * farEnd(1, 0.7 * up), "x = ±w");
    }

    /// With z on show, the near and far planes are two sides of the pyramid. The scene lies in a slanted sheet
    /// between them, because z and w both follow from the distance alone.
    void addDepthPyramid(double reach) {
        const auto addSide = [&](double ndcZ, const char* name, Ink ink) {
            const Vec3 left = wSign_ * reach * Vec3(-1, ndcZ, 1);
            const Vec3 right = wSign_ * reach * Vec3(1, ndcZ, 1);
            diagram_.sheets.push_back({{Vec3::Zero(), left, right}, ink, 0.11F});
            addOutline(diagram_, diagram_.sheets.back().corners, {ink, 1.5F});
            diagram_.labels.push_back({{left, right}, fmt::format("{} z = {}", name, timesW(ndcZ)), ink});
            diagram_.focus.insert(diagram_.focus.end(), {left, right});
        };
        addSide(depth_.atNear, "near", Ink::Near);
        addSide(depth_.atFar, "far", Ink::Far);
        for (const double x : {-1.0, 1.0}) {
            const Vec3 from = wSign_ * reach * Vec3(x, depth_.atNear, 1);
            const Vec3 to = wSign_ * reach * Vec3(x, depth_.atFar, 1);
            diagram_.lines.push_back({from, to, {Ink::Volume, 1.1F}});
            diagram_.labels.push_back(
                {{(from + to) / 2}, "x = " + timesW(x), Ink::Volume, TextRole::Small, Rank::Detail});
        }
    }

    void addClipAxes(double reach) {
        const bool isPyramid = showsW() && isPerspective(scene_.projection);
        addAxes(diagram_, Vec3::Zero(),
                isPyramid ? Vec3(0.55, 0.48, 1.25) * reach : Vec3(Vec3::Constant(1.45 * reach)));
        for (std::size_t index = 0; index < 3; ++index) {
            diagram_.axes[index].letter = "xyzw"[rows_[index]];
            diagram_.axes[index].ink = std::array{Ink::X, Ink::Y, Ink::Z, Ink::W}[rows_[index]];
        }
        if (isPyramid && wSign_ < 0) { // the scene lies along −w, so the axis runs through it to the origin
            Axis& w = diagram_.axes.back();
            w.from = -reach;
            w.to = 0.2 * reach;
            std::erase(diagram_.focus, Vec3(0, 0, 1.25 * reach));
            diagram_.focus.emplace_back(0, 0, w.to);
        }
        if (showsW()) diagram_.notes.emplace_back("w is drawn at twice the scale");
    }

    /// Dividing by w slides a point along its ray from the origin until w is 1.
    void addUnitPlaneAndRay() {
        const double low = axes_ == ClipAxes::XZW ? scene_.convention.lowestDepth() : -1;
        std::vector<Vec3> plane{{-1, low, 1}, {1, low, 1}, {1, 1, 1}, {-1, 1, 1}};
        for (Vec3& corner : plane) corner *= wSign_;
        diagram_.sheets.push_back({plane, Ink::W, 0.14F});
        addOutline(diagram_, plane, {Ink::W, 1.4F});
        diagram_.labels.push_back(
            {.anchors = plane, .text = "w = " + proseText(wSign_), .ink = Ink::W, .pointsOffPane = true});

        const Trace& trace = snapshot_.trace();
        if (!trace.ndc) return;
        const Vec3 point = shown(trace.clip.xyzw);
        const Vec3 onPlane = wSign_ * shown(trace.ndc->xyzw);
        const Pen ray{Ink::Followed, 1.3F, Layer::Front, true};
        const bool planeIsFarther = std::abs(point.z()) < 1;
        diagram_.lines.push_back(
            {trace.behindEye ? point : Vec3::Zero(), trace.behindEye || planeIsFarther ? onPlane : point, ray});
        diagram_.markers.push_back({onPlane, Ink::Followed, 3.2F, true});
        diagram_.labels.push_back(
            {{onPlane}, wSign_ > 0 ? "p ÷ w" : "p ÷ −w", Ink::Followed, TextRole::Small, Rank::Detail});
    }

    const Snapshot& snapshot_;
    const Scene& scene_;
    ClipAxes axes_;
    std::array<int, 3> rows_; ///< Which of x, y, z and w each of the pane's coordinates is.
    double wSign_;
    DepthRange depth_;
    Diagram diagram_;
};

} // namespace

ClipAxes clipAxesFor(const Scene& scene, ClipAxes wanted) {
    if (wanted != ClipAxes::Automatic) return wanted;
    return isPerspective(scene.projection) ? ClipAxes::XYW : ClipAxes::XYZ;
}

Diagram clipDiagram(const Snapshot& snapshot, const Display& display) {
    return ClipDiagramBuilder(snapshot, display).build();
}

} // namespace sixspaces
