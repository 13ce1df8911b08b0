#include "core/io/exercise_sheets.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/json_text.h"
#include "core/io/scene_file.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

std::string solutionText(const Exercise& exercise, Markup markup) {
    std::string text;
    for (const Working& line : exercise.solution) {
        if (!line.sentence.empty()) text += prose(line.sentence, markup) + "\n";
        text += displayed(line.mathematics, markup);
    }
    return text;
}

std::string conventionText(const Scene& scene) {
    const DepthRange depths = depthRange(scene.convention, false);
    return fmt::format(
        "{}. View space looks down {}z, and the near and far planes go to NDC z = {} and {}. Give exact fractions.",
        conventionLine(scene), scene.convention.leftHanded ? "+" : "−", proseText(depths.atNear),
        proseText(depths.atFar));
}

std::string part(const std::vector<Exercise>& exercises, const SheetOptions& options, bool isKey) {
    const Markup markup = options.markup;
    const bool isLatex = markup == Markup::Latex;
    std::string text = fmt::format(fmt::runtime(isLatex ? "\\section*{{{}{}}}\n{}\n" : "# {}{}\n\n{}\n"),
                                   prose(options.title, markup), isKey ? ": key" : "",
                                   prose(conventionText(exercises.front().scene), markup));
    for (std::size_t index = 0; index < exercises.size(); ++index) {
        const Exercise& exercise = exercises[index];
        // A question and its figure stay on one page.
        const bool isBoxed = isLatex && !isKey;
        text += isBoxed ? "\n\\bigskip\n\\begin{minipage}{\\linewidth}" : "";
        text += fmt::format(
            fmt::runtime(isLatex ? "\n\\subsection*{{Question {}}}\n{}\n\n" : "\n## Question {}\n\n{}\n\n"),
            index + 1, prose(exercise.question, markup));
        if (isKey) text += solutionText(exercise, markup);
        if (options.figure) {
            text += isLatex ? fmt::format(
                                  "\\begin{{center}}\\includegraphics[width={}\\linewidth]{{{}}}\\end{{center}}\n",
                                  isKey ? 0.9 : 0.5, options.figure(index))
                            : fmt::format("![The scene of question {}]({})\n", index + 1, options.figure(index));
        }
        text += isBoxed ? "\\end{minipage}\n" : "";
    }
    return text;
}

} // namespace

std::string exerciseSheet(const std::vector<Exercise>& exercises, const SheetOptions& options) {
    const bool isLatex = options.markup == Markup::Latex;
    std::string body = options.questions ? part(exercises, options, false) : "";
    if (options.questions && options.key) body += isLatex ? "\n\\clearpage\n" : "\n---\n\n";
    if (options.key) body += part(exercises, options, true);
    if (!isLatex) return body;
    return "\\documentclass[a4paper]{article}\n\\usepackage{amsmath,graphicx}\n\\usepackage[margin=2cm]{geometry}\n"
           "\\setlength{\\parindent}{0pt}\n\\setlength{\\parskip}{1ex}\n\\begin{document}\n" +
           body + "\n\\end{document}\n";
}

std::string exercisesJson(const std::vector<Exercise>& exercises) {
    std::vector<std::string> items;
    for (const Exercise& exercise : exercises) {
        std::vector<std::string> answers;
        for (const Answer& answer : exercise.answers) {
            std::vector<std::string> values(answer.values.size());
            std::ranges::transform(answer.values, values.begin(), fractionText);
            answers.push_back(jsonText(answer.key) + ": " + jsonTexts(values));
        }
        const std::string scene = writeScene({exercise.scene, exercise.display(true)});
        items.push_back(
            fmt::format("    {{\"scene\": {},\n     \"point\": {},\n     \"question\": {},\n     \"answers\": "
                        "{{{}}},\n     \"solution\": {}}}",
                        replaced(std::string(trimmed(scene)), "\n", "\n     "), jsonList(exercise.point),
                        jsonText(exercise.question), fmt::join(answers, ", "),
                        jsonText(solutionText(exercise, Markup::Markdown))));
    }
    return fmt::format("{{\n  \"exercises\": [\n{}\n  ]\n}}\n", fmt::join(items, ",\n"));
}

} // namespace sixspaces
