#include "core/pipeline/visibility.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/text/words.h"

namespace sixspaces {
namespace {

/// Finds an object's fate and cuts. Only the few primitives that straddle a plane are really clipped.
class Cutter {
public:
    Cutter(const Mesh& mesh, const ClipVolume& volume, PlacedObject& object)
        : mesh_(mesh), volume_(volume), object_(object) {}

    void run() {
        Outcode someCorner = 0;
        Outcode everyCorner = 0xff;
        for (const Vec3& corner : cornersOf(mesh_.bounds())) {
            const Outcode code = volume_.outcode(inClip(corner));
            someCorner |= code;
            everyCorner &= code;
        }
        if (someCorner == 0) return;
        if (everyCorner == 0) {
            findOutcodes(someCorner);
            cutPrimitives();
        }
        if (!anyKept_) {
            object_.fate = Fate::Outside;
        } else if (lostAt_ != 0) {
            object_.fate = Fate::Cut;
            if (object_.cutBy == 0) object_.cutBy = lostAt_; // separate pieces, each wholly in or out
        }
    }

private:
    Vec4 inClip(const Vec3& vertex) const { return object_.clipFromModel.matrix * position(vertex); }

    /// Only planes that cross the bounding box can reject a vertex.
    void findOutcodes(Outcode candidates) {
        const std::vector<Plane> planes = planesIn(candidates);
        outcodes_.reserve(mesh_.vertices().size());
        for (const Vec3& vertex : mesh_.vertices()) {
            const Vec4 clip = inClip(vertex);
            Outcode code = 0;
            for (const Plane plane : planes) {
                if (volume_.distance(plane, clip) < 0) code |= bitOf(plane);
            }
            outcodes_.push_back(code);
            lostAt_ |= code;
            anyKept_ = anyKept_ || code == 0;
        }
    }

    void cutPrimitives() {
        if (lostAt_ == 0) return;
        const std::vector<Index>& corners = mesh_.triangles();
        for (std::size_t first = 0; first < corners.size(); first += 3) {
            const Outcode a = outcodes_[corners[first]];
            const Outcode b = outcodes_[corners[first + 1]];
            const Outcode c = outcodes_[corners[first + 2]];
            if ((a | b | c) == 0 || (a & b & c) != 0) continue;
            const auto& vertices = mesh_.vertices();
            const std::array triangle{vertices[corners[first]], vertices[corners[first + 1]],
                                      vertices[corners[first + 2]]};
            for (const Plane plane : planesIn(a | b | c)) cutTriangle(triangle, plane);
        }
        for (const auto& [from, to] : mesh_.segments()) {
            const Outcode either = outcodes_[from] | outcodes_[to];
            if (either != 0 && volume_.clipSegment(inClip(mesh_.vertices()[from]), inClip(mesh_.vertices()[to]))) {
                anyKept_ = true;
                object_.cutBy |= either;
            }
        }
    }

    /// The plane crosses two of the triangle's sides; the other planes may then shorten the line between them.
    void cutTriangle(const std::array<Vec3, 3>& triangle, Plane plane) {
        std::array<Vec3, 2> ends;
        std::size_t found = 0;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Vec3& here = triangle[corner];
            const Vec3& next = triangle[(corner + 1) % 3];
            const double fromHere = volume_.distance(plane, inClip(here));
            const double fromNext = volume_.distance(plane, inClip(next));
            if ((fromHere < 0) != (fromNext < 0))
                ends[found++] = here + fromHere / (fromHere - fromNext) * (next - here);
        }
        if (found < 2) return;
        const auto kept = volume_.clipSegment(inClip(ends[0]), inClip(ends[1]), bitOf(plane));
        if (!kept) return;
        const Vec3 along = ends[1] - ends[0];
        object_.cuts.push_back({ends[0] + kept->from * along, ends[0] + kept->to * along, plane});
        object_.cutBy |= bitOf(plane);
        anyKept_ = true;
    }

    const Mesh& mesh_;
    const ClipVolume& volume_;
    PlacedObject& object_;
    std::vector<Outcode> outcodes_;
    Outcode lostAt_ = 0;
    bool anyKept_ = false;
};

} // namespace

std::vector<PlacedObject> placeObjects(const Scene& scene, const Pipeline& pipeline) {
    const std::vector<WorldFromModel> models = modelMatrices(scene);
    std::vector<PlacedObject> placed;
    for (std::size_t index = 0; index < models.size(); ++index) {
        const Object& object = scene.objects[index];
        if (object.hidden || object.mesh->vertices().empty()) continue;
        placed.push_back({.index = index,
                          .worldFromModel = models[index],
                          .clipFromModel = pipeline.clipFromView * (pipeline.viewFromWorld * models[index])});
        Cutter(*object.mesh, pipeline.clipVolume, placed.back()).run();
    }
    return placed;
}

std::string describeFates(const std::vector<PlacedObject>& objects) {
    Outcode cutBy = 0;
    for (const PlacedObject& object : objects) cutBy |= object.cutBy;
    const std::size_t planeCount = planesIn(cutBy).size();
    const std::string planes = planeCount > 2 ? counted(planeCount, "plane") : describePlanes(cutBy);

    std::vector<std::string> parts;
    const auto add = [&](Fate fate, const std::string& words) {
        const auto count = static_cast<std::size_t>(std::ranges::count(objects, fate, &PlacedObject::fate));
        if (count == 0) return;
        parts.push_back(
            fmt::format("{} {}", parts.empty() ? counted(count, "object") : std::to_string(count), words));
    };
    add(Fate::Inside, "inside");
    add(Fate::Cut, "cut by " + planes);
    add(Fate::Outside, "outside");
    return parts.empty() ? "no objects" : fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace sixspaces
