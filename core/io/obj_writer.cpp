#include "core/io/obj_writer.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/io/matrix_formats.h"
#include "core/pipeline/primitives.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

class ObjWriter {
public:
    ObjWriter(const Scene& scene, Space space, const std::function<void(std::string_view)>& write)
        : scene_(scene),
          pipeline_(evaluate(scene)),
          space_(space),
          write_(write),
          text_(fmt::format("# {} space. {}\n", titleOf(space), conventionLine(scene, false))) {}

    void add(const PlacedObject& placed) {
        std::string name = scene_.objects[placed.index].name;
        std::ranges::replace_if(
            name, [](char sign) { return sign == ' ' || sign == '#' || sign == '\\'; }, '_');
        text_ += "o " + name + "\n";
        space_ <= Space::Clip || placed.fate == Fate::Inside ? addWhole(placed) : addClipped(placed);
    }

    void finish() { write_(text_); }
    const Pipeline& pipeline() const { return pipeline_; }

private:
    std::size_t addVertex(const Vec4& point) {
        const auto divided = space_ == Space::Clip ? point.head<3>() : dividedByW(point);
        if (!divided) throw InputError("a vertex has w = 0, so it has no place in this space");
        text_ += 'v';
        for (const double number : *divided) appendExact(text_ += ' ', number);
        if (space_ == Space::Clip) appendExact(text_ += ' ', point.w());
        endLine();
        return ++vertices_;
    }

    template <typename Indices>
    void addElement(char kind, const Indices& indices, std::size_t offset) {
        text_ += kind;
        for (const auto index : indices)
            fmt::format_to(std::back_inserter(text_), FMT_COMPILE(" {}"), index + offset);
        endLine();
    }

    void endLine() {
        text_ += '\n';
        if (text_.size() < (1U << 16U)) return;
        write_(text_);
        text_.clear();
    }

    void addWhole(const PlacedObject& placed) {
        const Mesh& mesh = *scene_.objects[placed.index].mesh;
        const Mat4 matrix = space_ == Space::Model
                                ? Mat4::Identity()
                                : product(pipeline_.fromWorld(space_), placed.worldFromModel.matrix);
        const std::size_t first = vertices_ + 1;
        for (const Vec3& vertex : mesh.vertices()) addVertex(product(matrix, position(vertex)));
        for (std::size_t face = 0; face < mesh.faceCount(); ++face) addElement('f', mesh.face(face), first);
        for (const Edge& segment : mesh.segments()) addElement('l', segment, first);
    }

    void addClipped(const PlacedObject& placed) {
        const Mat4 matrix = space_ == Space::Device ? pipeline_.deviceFromNdc.matrix : Mat4::Identity();
        std::map<std::array<double, 4>, std::size_t> numbered;
        const auto numberOf = [&](const Vec4& corner) {
            std::size_t& number = numbered[{corner.x(), corner.y(), corner.z(), corner.w()}];
            if (number == 0) number = addVertex(product(matrix, corner));
            return number;
        };
        clipPrimitives(scene_, pipeline_.clipVolume, {&placed, 1}, [&](const Primitive& primitive) {
            std::vector<std::size_t> indices(primitive.corners.size());
            std::ranges::transform(primitive.corners, indices.begin(), numberOf);
            addElement(primitive.kind == PrimitiveKind::Face ? 'f' : 'l', indices, 0);
        });
        const Mesh& mesh = *scene_.objects[placed.index].mesh;
        for (const Index loose : mesh.loosePoints()) {
            const Vec4 point = product(placed.clipFromModel.matrix, position(mesh.vertices()[loose]));
            if (pipeline_.clipVolume.contains(point)) numberOf(point);
        }
    }

    const Scene& scene_;
    Pipeline pipeline_;
    Space space_;
    const std::function<void(std::string_view)>& write_;
    std::string text_;
    std::size_t vertices_ = 0;
};

} // namespace

void writeObj(const Scene& scene, std::optional<std::size_t> object, Space space,
              const std::function<void(std::string_view)>& write) {
    Scene chosen = scene;
    for (std::size_t index = 0; object && index < chosen.objects.size(); ++index)
        chosen.objects[index].hidden = index != *object;
    ObjWriter writer(chosen, space, write);
    std::vector<PlacedObject> objects = placeObjects(chosen, writer.pipeline());
    std::erase_if(objects, [space](const PlacedObject& placed) {
        return space > Space::Clip && placed.fate == Fate::Outside;
    });
    if (objects.empty()) throw InputError(fmt::format("there is nothing in {} space to write", keyOf(space)));
    for (const PlacedObject& placed : objects) writer.add(placed);
    writer.finish();
}

} // namespace sixspaces
