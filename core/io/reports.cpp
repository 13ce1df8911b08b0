#include "core/io/reports.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include "core/diagram/equation.h"
#include "core/io/json_text.h"
#include "core/io/matrix_formats.h"
#include "core/scene/parameters.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

/// After the divide, w is 1 and goes unsaid.
int componentsIn(Space space) {
    return space <= Space::Clip ? 4 : 3;
}

/// The factor d/z and the image on the plane, for the similar-triangles projection.
std::optional<std::pair<double, Vec3>> imageOnPlane(const Scene& scene, const Trace& trace) {
    const auto view = dividedByW(trace.view.xyzw);
    if (!view || !trace.ndc) return std::nullopt;
    const double d = scene.projection.planeZ;
    const double factor = d / view->z();
    const Vec3 image(view->x() * factor, view->y() * factor, d);
    return image.allFinite() ? std::optional(std::pair(factor, image)) : std::nullopt;
}

void appendJson(std::string& text, const Scene& scene, const Trace& trace) {
    text += "    {";
    for (const Space space : allSpaces) {
        text.append("\"").append(keyOf(space)).append("\": ");
        const auto point = trace.in(space);
        text.append(point ? jsonList(point->head(componentsIn(space))) : "null").append(", ");
    }
    if (scene.projection.type == ProjectionType::Plane) {
        const auto image = imageOnPlane(scene, trace);
        text += fmt::format(R"("factor": {}, "plane": {}, )", image ? exactText(image->first) : "null",
                            image ? jsonList(image->second) : "null");
    }
    text.append(trace.visible() ? R"("visible": true, "outside": )" : R"("visible": false, "outside": )");
    text.append(jsonTexts(trace.outside())).append("}");
}

void appendText(std::string& text, const Scene& scene, const Trace& trace) {
    const auto appendRow = [&](std::string_view name, const Eigen::Ref<const Eigen::VectorXd>& numbers) {
        fmt::format_to(std::back_inserter(text), FMT_COMPILE("{:<7}"), name);
        for (const double number : numbers)
            fmt::format_to(std::back_inserter(text), FMT_COMPILE(" {:>14}"), briefText(number, 10));
        text += '\n';
    };
    for (const Space space : allSpaces) {
        if (const auto point = trace.in(space)) {
            appendRow(keyOf(space), point->head(componentsIn(space)));
        } else {
            text += fmt::format("{:<7} {:>14}\n", keyOf(space), "none");
        }
    }
    if (const auto image =
            scene.projection.type == ProjectionType::Plane ? imageOnPlane(scene, trace) : std::nullopt) {
        appendRow("factor", Vec2::Constant(image->first).head(1));
        appendRow("plane", image->second);
    }
    text += trace.visible() ? "visible\n" : "clipped: " + verdictOf(trace).body + "\n";
}

std::string valuesOf(const Parameter& parameter) {
    if (!parameter.choices.empty()) return fmt::format("`{}`", fmt::join(parameter.choices, "`, `"));
    constexpr std::array kinds{"number", "3 numbers", "4×4 matrix", "`true`, `false`", "text"};
    constexpr std::array units{"", "", ", degrees", ", pixels", ", whole"};
    return fmt::format("{}{}{}{}", kinds[static_cast<std::size_t>(parameter.kind)],
                       units[static_cast<std::size_t>(parameter.unit)], parameter.isAutomatic ? ", or `auto`" : "",
                       parameter.mayBeInfinite ? ", or `inf`" : "");
}

} // namespace

void writeTraces(const Scene& scene, const Pipeline& pipeline, std::size_t count,
                 const std::function<Vec4(std::size_t)>& pointAt, ReportFormat format,
                 const std::function<void(std::string_view)>& write) {
    constexpr std::size_t pieceBytes = 1U << 16U;
    const bool json = format == ReportFormat::Json;
    std::string text = json ? "{\n  \"points\": [" : conventionLine(scene) + "\n";
    for (std::size_t index = 0; index < count; ++index) {
        text += json && index > 0 ? ",\n" : "\n";
        (json ? appendJson : appendText)(text, scene, pipeline.trace({pointAt(index)}));
        if (text.size() < pieceBytes) continue;
        write(text);
        text.clear();
    }
    write(json ? text + "\n  ]\n}\n" : text);
}

std::string describeModel(const Model& model, ReportFormat format) {
    const Mesh& mesh = *model.mesh;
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
            exactText(mesh.area()), jsonList(mesh.bounds().min()), jsonList(mesh.bounds().max()),
            jsonTexts(model.warnings));
    }
    for (const auto& [name, count] : counts) text += fmt::format("{:<10} {}\n", name, count);
    text += fmt::format("area       {}\nmin        {}\nmax        {}\n", briefText(mesh.area()),
                        jsonList(mesh.bounds().min()), jsonList(mesh.bounds().max()));
    for (const std::string& warning : model.warnings) text += fmt::format("warning    {}\n", warning);
    return text;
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
