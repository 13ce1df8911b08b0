// matrices, trace and mesh.
#include "app/commands/commands.h"
#include "core/diagram/following.h"
#include "core/io/matrix_formats.h"
#include "core/io/obj_writer.h"
#include "core/text/input_error.h"
#include "core/text/words.h"
#include "ui/export/figure_files.h"

namespace sixspaces {
namespace {

const MatrixFormat& formatOf(const Arguments& arguments) {
    return arguments.format ? matrixFormat(*arguments.format)
                            : matrixFormatOf(arguments.output.value_or(""), matrixFormat("text"));
}

} // namespace

int runMatrices(const Arguments& arguments) {
    const MatrixFormat& format = formatOf(arguments);
    const SceneFile file = loadScene(arguments);
    writeOutput(arguments, exportMatrices(file.scene, file.display.followed.object, arguments.matrix, format,
                                          numberStyle(arguments.style)));
    return 0;
}

int runTrace(const Arguments& arguments) {
    const MatrixFormat& format = formatOf(arguments);
    const SceneFile file = loadScene(arguments);
    const Scene& scene = file.scene;
    const std::size_t object = file.display.followed.object;

    std::vector<Vec4> points;
    points.reserve(arguments.points.size());
    for (const std::string& text : arguments.points)
        points.push_back(atPlace("--point", [&] { return parsePoint(text); }));
    if (arguments.vertex) {
        const Index vertex = atPlace("--vertex", [&] { return parseVertex(scene, object, *arguments.vertex); });
        points.push_back(Followed{object, vertex}.modelPoint(scene));
    } else if (points.empty()) { // the point that the window would follow
        points.push_back(file.display.followed.modelPoint(scene));
    }

    std::span<const Vec3> vertices;
    if (!scene.objects.empty()) vertices = scene.objects[object].mesh->vertices();
    const auto pointAt = [&](std::size_t index) {
        return arguments.allVertices ? position(vertices[index]) : points[index];
    };
    const NumberStyle style = numberStyle(arguments.style);
    writeOutput(arguments, [&](const Write& write) {
        exportTraces(scene, object, arguments.allVertices ? vertices.size() : points.size(), pointAt, format, style,
                     write);
    });
    return 0;
}

int runMesh(const Arguments& arguments) {
    if (arguments.output.value_or("-") != "-") extensionAmong(toQString(*arguments.output), std::array{"obj"});
    const auto space = spaceOf(atPlace("--space", [&] { return cardNamed(arguments.space); }));
    if (!space) throw InputError("--space", "expected model, world, view, clip, ndc or device");
    const SceneFile file = loadScene(arguments);
    const auto only =
        arguments.object || space == Space::Model ? std::optional(file.display.followed.object) : std::nullopt;
    writeOutput(arguments, [&](const Write& write) { writeObj(file.scene, only, *space, write); });
    return 0;
}

} // namespace sixspaces
