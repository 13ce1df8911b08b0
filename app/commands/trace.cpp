#include "app/commands/commands.h"
#include "core/diagram/following.h"
#include "core/text/input_error.h"

namespace sixspaces {

void runTrace(const Arguments& arguments) {
    const ReportFormat format = reportFormat(arguments);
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
    writeOutput(arguments, [&](const Write& write) {
        writeTraces(scene, evaluate(scene, object), arguments.allVertices ? vertices.size() : points.size(),
                    pointAt, format, write);
    });
}

} // namespace sixspaces
