#include "app/commands/commands.h"
#include "core/io/matrix_formats.h"
#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {

void runMatrices(const Arguments& arguments) {
    const MatrixFormat& format = arguments.format
                                     ? matrixFormat(*arguments.format)
                                     : matrixFormatOf(arguments.output.value_or(""), matrixFormat("text"));
    const SceneFile file = loadScene(arguments);
    const Scene& scene = file.scene;
    std::vector<NamedMatrix> matrices = namedMatrices(evaluate(scene, file.display.followed.object));
    if (arguments.matrix) matrices = {entryNamed(matrices, "matrix", *arguments.matrix)};
    writeOutput(arguments, format.write(matrices, scene));
}

} // namespace sixspaces
