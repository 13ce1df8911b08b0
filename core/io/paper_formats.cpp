// Matrices and worked traces as LaTeX and Markdown, in the convention's own notation.
#include <fmt/format.h>

#include "core/io/format_writers.h"
#include "core/io/latex.h"
#include "core/text/numbers.h"

namespace sixspaces {
namespace {

std::string symbolsOf(const MatrixExport& what, const NamedMatrix& named, Markup markup) {
    const bool rows = what.scene.convention.rowVectors;
    if (named.key == "modelview") return displayed(latexName(named) + (rows ? " = M \\, V" : " = V \\, M"), markup);
    if (named.key == "mvp")
        return displayed(latexName(named) + (rows ? " = M \\, V \\, P" : " = P \\, V \\, M"), markup);
    const Space space = named.key == "model"        ? Space::World
                        : named.key == "view"       ? Space::View
                        : named.key == "projection" ? Space::Clip
                                                    : Space::Device;
    std::string text;
    for (const std::string& part : latexFormula(formulaOf(Snapshot(what.scene, {what.object}), space, rows)))
        text += displayed(part, markup);
    return text;
}

std::string workedTrace(const MatrixExport& what, const Trace& trace, Markup markup) {
    std::string text;
    for (const Space space : std::span(allSpaces).subspan(1)) {
        if (const auto step = latexStep(what.pipeline, trace, space, what.scene.convention.rowVectors, what.style))
            text += displayed(*step, markup);
    }
    return text + prose(trace.visible() ? "The point is visible.\n\n"
                                        : "The point is clipped: " + trace.reason() + ".\n\n",
                        markup);
}

std::string writeOnPaper(const MatrixExport& what, Markup markup) {
    const bool rows = what.scene.convention.rowVectors;
    std::string text = markup == Markup::Latex ? fmt::format("% {}. Needs amsmath.\n", conventionLine(what.scene))
                                               : conventionLine(what.scene) + ".\n";
    for (const NamedMatrix& named : what.matrices) {
        if (what.style == NumberStyle::Symbols) {
            text += symbolsOf(what, named, markup);
        } else if (what.traces.empty()) {
            const Latex matrix = latexMatrix(rows ? named.matrix.transpose() : named.matrix, what.style);
            text += displayed(fmt::format("{} {} {}", latexName(named), matrix.sign(), matrix.source), markup);
        }
    }
    for (const Trace& trace : what.traces) text += workedTrace(what, trace, markup);
    return text;
}

} // namespace

std::string writeLatex(const MatrixExport& what) {
    return writeOnPaper(what, Markup::Latex);
}

std::string writeMarkdown(const MatrixExport& what) {
    return writeOnPaper(what, Markup::Markdown);
}

} // namespace sixspaces
