#include "core/pipeline/partial_steps.h"

#include <algorithm>

#include "core/math/transforms.h"

namespace sixspaces {
namespace {

bool isRigid(const Mat4& matrix) {
    const Mat3 linear = matrix.topLeftCorner<3, 3>();
    return matrix.row(3) == Vec4::UnitW().transpose() && linear.isUnitary(1e-6) && linear.determinant() > 0;
}

Mat4 partialRotation(const Mat4& rigid, double part) {
    const Eigen::AngleAxisd whole(Mat3(rigid.topLeftCorner<3, 3>()));
    return rotation(part * degreesFromRadians(whole.angle()), whole.axis());
}

Mat4 partialStep(const TransformStep& step, double part) {
    if (step.kind == StepKind::Rotate) return rotation(part * step.degrees, step.vector);
    const Mat4 matrix = matrixOf(step);
    if (step.kind != StepKind::Matrix || !isRigid(matrix)) return blended(Mat4::Identity(), matrix, part);
    return translation(part * matrix.col(3).head<3>()) * partialRotation(matrix, part);
}

} // namespace

Mat4 blended(const Mat4& from, const Mat4& to, double part) {
    return from.binaryExpr(to, [part](double a, double b) { return std::lerp(a, b, part); });
}

Mat4 partialModelMatrix(const Scene& scene, std::size_t object, double part) {
    std::vector<TransformStep> steps; // those that do nothing would only be a pause
    const auto parents = parentIndices(scene);
    for (std::optional up = object; up && *up < parents.size(); up = parents[*up]) {
        std::ranges::copy_if(
            scene.objects[*up].transform, std::back_inserter(steps),
            [](const TransformStep& step) { return step.degrees != 0 || !matrixOf(step).isIdentity(0); });
    }
    Mat4 matrix = Mat4::Identity();
    double left = part * static_cast<double>(steps.size());
    for (const TransformStep& step : steps) {
        if (left <= 0) break;
        matrix = product(left >= 1 ? matrixOf(step) : partialStep(step, left), matrix);
        left -= 1;
    }
    return matrix;
}

Mat4 partialViewMatrix(const Mat4& view, double part) {
    if (part >= 1 || !isRigid(view)) return blended(Mat4::Identity(), view, part);
    const Vec3 eye = -view.topLeftCorner<3, 3>().transpose() * view.col(3).head<3>();
    return product(translation((1 - part) * eye), product(partialRotation(view, part), translation(-eye)));
}

} // namespace sixspaces
