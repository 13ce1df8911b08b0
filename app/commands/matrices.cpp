#include "app/commands/commands.h"
#include "core/io/matrix_formats.h"
#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

/// --format, or else the one that the output's extension stands for.
const MatrixFormat& chosenFormat(const Arguments& arguments) {
    if (arguments.format) return matrixFormat(*arguments.format);
    for (const MatrixFormat& format : matrixFormats()) {
        if (arguments.output.value_or("").ends_with("." + std::string(format.extension))) return format;
    }
    return matrixFormat("text");
}

} // namespace

void runMatrices(const Arguments& arguments) {
    const MatrixFormat& format = chosenFormat(arguments);
    const Scene scene = loadScene(arguments).scene;
    std::vector<NamedMatrix> matrices = namedMatrices(evaluate(scene, objectIndex(arguments, scene)));
    if (arguments.matrix) {
        std::vector<std::string> known;
        known.reserve(matrices.size());
        for (const NamedMatrix& named : matrices) known.emplace_back(named.key);
        std::erase_if(matrices, [&](const NamedMatrix& named) { return named.key != *arguments.matrix; });
        if (matrices.empty()) throw InputError(unknownName("matrix", *arguments.matrix, known));
    }
    writeOutput(arguments, format.write(matrices, scene));
}

} // namespace sixspaces
