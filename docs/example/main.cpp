// Follows one point through the six spaces.
#include <iostream>

#include "core/pipeline/pipeline.h"
#include "core/scene/validation.h"

int main() {
    sixspaces::Scene scene;
    scene.camera = {.eye = {3, 0, 4}, .target = {0, 0, 0}};
    scene.projection = {.fovyDegrees = 90, .distances = {.toNear = 1, .toFar = 9}};
    if (const auto problem = sixspaces::findProblem(scene)) {
        std::cerr << problem->sentence << '\n';
        return 1;
    }

    const sixspaces::Pipeline pipeline = sixspaces::evaluate(scene);
    const sixspaces::Trace trace = pipeline.trace({{0, 2, 0, 1}});
    for (const sixspaces::Stage& stage : pipeline.stages) {
        if (const auto point = trace.in(stage.space))
            std::cout << stage.name() << ": " << point->transpose() << '\n';
    }
}
