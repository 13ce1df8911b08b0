#include "core/io/reports.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <future>
#include <utility>

#include "core/io/json_text.h"
#include "core/io/matrix_formats.h"
#include "core/pipeline/primitives.h"
#include "core/scene/parameters.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

std::string valuesOf(const Parameter& parameter) {
    if (!parameter.choices.empty()) return fmt::format("`{}`", fmt::join(parameter.choices, "`, `"));
    constexpr std::array kinds{"number", "3 numbers", "4×4 matrix", "`true`, `false`", "text"};
    constexpr std::array units{"", "", ", degrees", ", pixels", ", whole"};
    return fmt::format("{}{}{}{}", kinds[static_cast<std::size_t>(parameter.kind)],
                       units[static_cast<std::size_t>(parameter.unit)], parameter.isAutomatic ? ", or `auto`" : "",
                       parameter.mayBeInfinite ? ", or `inf`" : "");
}

} // namespace

void writeClipped(const Scene& scene, std::optional<std::size_t> object, ReportFormat format,
                  const std::function<void(std::string_view)>& write) {
    const Pipeline pipeline = evaluate(scene);
    std::vector<PlacedObject> objects = placeObjects(scene, pipeline);
    if (object) std::erase_if(objects, [&](const PlacedObject& placed) { return placed.index != *object; });
    const bool json = format == ReportFormat::Json;
    write(json ? "{\n  \"primitives\": [" : conventionLine(scene) + "\n");
    const char* separator = "\n";
    const PlaneTallies tallies =
        clipPrimitives(scene, pipeline.clipVolume, objects, [&](const Primitive& primitive) {
            const std::string& name = scene.objects[primitive.object].name;
            const char* kind = primitive.kind == PrimitiveKind::Face ? "face" : "line";
            std::vector<std::string> clip;
            std::vector<std::string> device;
            for (const Vec4& corner : primitive.corners) {
                const auto ndc = divide({corner});
                const Vec3 pixel = ndc ? Vec3((pipeline.deviceFromNdc * *ndc).xyzw.head<3>()) : Vec3::Zero();
                if (json) clip.push_back(jsonList(corner));
                device.push_back(!ndc   ? "null"
                                 : json ? jsonList(pixel)
                                        : fmt::format("({}, {}, {})", briefText(pixel.x()), briefText(pixel.y()),
                                                      briefText(pixel.z())));
            }
            write(json ? fmt::format(
                             R"({}    {{"object": {}, "kind": "{}", "index": {}, "clip": [{}], "device": [{}]}})",
                             std::exchange(separator, ",\n"), jsonText(name), kind, primitive.index,
                             fmt::join(clip, ", "), fmt::join(device, ", "))
                       : fmt::format("\n{} {} {}: {}", name, kind, primitive.index, fmt::join(device, " ")));
        });
    if (json) return write("\n  ]\n}\n");
    write(fmt::format("\n\n{:<7} {:>9} {:>9} {:>9} {:>12}\n", "plane", "kept", "cut", "rejected", "new corners"));
    for (const Plane plane : pipeline.clipVolume.planes()) {
        const PlaneTally& tally = tallies[static_cast<std::size_t>(plane)];
        write(fmt::format("{:<7} {:>9} {:>9} {:>9} {:>12}\n", nameOf(plane), tally.kept, tally.cut, tally.rejected,
                          tally.created.size()));
    }
}

std::string describeUnprojection(const Unprojection& result, ReportFormat format) {
    if (format == ReportFormat::Json) {
        return fmt::format("{{\n  \"ray\": {{\"origin\": {}, \"direction\": {}}},\n  \"world\": {}\n}}\n",
                           jsonList(result.ray.origin), jsonList(result.ray.direction),
                           result.world ? jsonList(*result.world) : "null");
    }
    const auto line = [](const char* name, const Vec3& point) {
        return fmt::format("{:<9} {:>14} {:>14} {:>14}\n", name, briefText(point.x(), 10), briefText(point.y(), 10),
                           briefText(point.z(), 10));
    };
    return line("origin", result.ray.origin) + line("direction", result.ray.direction) +
           (result.world ? line("world", *result.world) : "");
}

std::string describeModel(const Model& model, ReportFormat format) {
    const Mesh& mesh = *model.mesh;
    std::future<double> area = std::async(std::launch::async, &Mesh::area, &mesh); // while the edges are found
    const std::array<std::pair<const char*, std::size_t>, 5> counts{{{"vertices", model.verticesInFile},
                                                                     {"faces", model.facesInFile},
                                                                     {"triangles", mesh.triangleCount()},
                                                                     {"edges", mesh.edges().size()},
                                                                     {"segments", mesh.segments().size()}}};
    std::string text;
    if (format == ReportFormat::Json) {
        for (const auto& [name, count] : counts) text += fmt::format("  \"{}\": {},\n", name, count);
        return fmt::format(
            "{{\n{}  \"area\": {},\n  \"bounds\": {{\"min\": {}, \"max\": {}}},\n  \"warnings\": {}\n}}\n", text,
            exactText(area.get()), jsonList(mesh.bounds().min()), jsonList(mesh.bounds().max()),
            jsonTexts(model.warnings));
    }
    for (const auto& [name, count] : counts) text += fmt::format("{:<10} {}\n", name, count);
    text += fmt::format("area       {}\nmin        {}\nmax        {}\n", briefText(area.get()),
                        jsonList(mesh.bounds().min()), jsonList(mesh.bounds().max()));
    for (const std::string& warning : model.warnings) text += fmt::format("warning    {}\n", warning);
    return text;
}

std::string describeDiagnosis(const Diagnosis& diagnosis, ReportFormat format, bool withVerdict) {
    std::vector<std::string> lines;
    if (format == ReportFormat::Json) {
        for (const auto& [stage, cause, message, explanation, subject] : diagnosis.findings) {
            lines.push_back(
                fmt::format("\n"
                            R"(    {{"stage": {}, "cause": {}, "message": {}, "subject": {}, "explanation": {}}})",
                            jsonText(stage), jsonText(cause), jsonText(message), jsonText(subject), explanation));
        }
        return fmt::format("{{\n  \"verdict\": {},\n  \"findings\": [{}],\n  \"notes\": {}\n}}\n",
                           withVerdict ? jsonText(keyOf(diagnosis.verdict)) : "null", fmt::join(lines, ","),
                           jsonTexts(diagnosis.notes));
    }
    if (withVerdict) lines.emplace_back(keyOf(diagnosis.verdict));
    for (std::size_t index = 0; index < diagnosis.findings.size(); ++index) {
        const Finding& finding = diagnosis.findings[index];
        lines.push_back(withVerdict ? fmt::format("{}{}, {}: {}", diagnosis.startsAlternative(index) ? "or " : "",
                                                  finding.stage, finding.cause, finding.message)
                                    : fmt::format("{}: {}", finding.stage, finding.message));
    }
    lines.insert(lines.end(), diagnosis.notes.begin(), diagnosis.notes.end());
    return fmt::format("{}\n", fmt::join(lines, "\n"));
}

std::string describeLessons(const std::vector<std::pair<std::string, Lesson>>& lessons, ReportFormat format) {
    std::vector<std::string> lines;
    lines.reserve(lessons.size());
    for (const auto& [id, lesson] : lessons) {
        lines.push_back(format == ReportFormat::Json
                            ? fmt::format(R"(    {{"id": {}, "title": {}, "steps": {}}})", jsonText(id),
                                          jsonText(lesson.title), lesson.steps.size())
                            : fmt::format("{:>2}  {:<20} {}  {}\n", lines.size() + 1, id,
                                          counted(lesson.steps.size(), "step"), lesson.title));
    }
    if (format == ReportFormat::Json)
        return fmt::format("{{\n  \"lessons\": [\n{}\n  ]\n}}\n", fmt::join(lines, ",\n"));
    return fmt::format("{}", fmt::join(lines, ""));
}

std::string parameterReference() {
    Scene scene;
    scene.objects.push_back(shapeObject("example", "sphere"));
    std::vector<Parameter> parameters = sceneParameters();
    std::ranges::move(objectParameters(scene, 0), std::back_inserter(parameters));
    for (const StepKind kind : {StepKind::Translate, StepKind::Rotate, StepKind::Scale, StepKind::Matrix}) {
        scene.objects[0].transform = {TransformStep::neutral(kind)};
        std::ranges::move(stepParameters(scene, 0, 0), std::back_inserter(parameters));
    }
    std::string table = "| Key | Value | Meaning |\n|---|---|---|\n";
    for (const Parameter& parameter : parameters) {
        std::string key = parameter.key;
        for (const char* placeholder : {"NAME", "N"}) {
            if (const std::size_t zero = key.find('0'); zero != std::string::npos)
                key.replace(zero, 1, placeholder);
        }
        table += fmt::format("| `{}` | {} | {} |\n", key, valuesOf(parameter), parameter.help);
    }
    return table;
}

} // namespace sixspaces
