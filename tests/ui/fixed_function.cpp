#include "tests/ui/fixed_function.h"

#include <GL/glu.h>

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>

namespace sixspaces::test {
namespace {

class CompatibilityContext {
public:
    CompatibilityContext() {
        context_.setFormat(QSurfaceFormat());
        surface_.create();
        if (!context_.create() || !context_.makeCurrent(&surface_))
            throw std::runtime_error("no compatibility context");
    }

private:
    QOffscreenSurface surface_;
    QOpenGLContext context_;
};

void loadMatrices(const Scene& scene, const Object& object) {
    const auto [l, r, b, t] = scene.projection.window;
    const auto [n, f] = scene.projection.distances;
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    if (scene.projection.type == ProjectionType::Perspective)
        gluPerspective(scene.projection.fovyDegrees, scene.aspect(), n, f);
    if (scene.projection.type == ProjectionType::Frustum) glFrustum(l, r, b, t, n, f);
    if (scene.projection.type == ProjectionType::Ortho) glOrtho(l, r, b, t, n, f);

    const Camera& camera = scene.camera;
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    gluLookAt(camera.eye[0], camera.eye[1], camera.eye[2], camera.target[0], camera.target[1], camera.target[2],
              camera.up[0], camera.up[1], camera.up[2]);
    for (std::size_t index = object.transform.size(); index-- > 0;) {
        const TransformStep& step = object.transform[index];
        if (step.kind == StepKind::Translate) glTranslated(step.vector[0], step.vector[1], step.vector[2]);
        if (step.kind == StepKind::Scale) glScaled(step.vector[0], step.vector[1], step.vector[2]);
        if (step.kind == StepKind::Rotate) glRotated(step.degrees, step.vector[0], step.vector[1], step.vector[2]);
    }
    const Eigen::Vector4i box =
        Vec4(scene.viewport.x, scene.viewport.y, scene.viewport.width, scene.viewport.height).cast<int>();
    glViewport(box[0], box[1], box[2], box[3]);
}

} // namespace

QImage fixedFunctionImage(const Scene& scene) {
    const CompatibilityContext context;
    const Eigen::Vector2i size = scene.framebufferSize().cast<int>();
    QOpenGLFramebufferObject framebuffer(size.x(), size.y(), QOpenGLFramebufferObject::CombinedDepthStencil);
    framebuffer.bind();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    if (scene.raster.cull != Culling::None) glEnable(GL_CULL_FACE);
    glCullFace(scene.raster.cull == Culling::Front ? GL_FRONT : GL_BACK);
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        const Object& object = scene.objects[index];
        loadMatrices(scene, object);
        const QColor colour(scene.colourOf(index).rgb);
        glColor3f(colour.redF(), colour.greenF(), colour.blueF());
        glBegin(GL_TRIANGLES);
        for (const Index corner : object.mesh->triangles()) glVertex3dv(object.mesh->vertices()[corner].data());
        glEnd();
    }
    return framebuffer.toImage();
}

std::vector<std::vector<Vec3>> feedbackOf(const Scene& scene, const std::vector<std::vector<Vec3>>& primitives) {
    const CompatibilityContext context;
    QOpenGLFramebufferObject framebuffer(400, 400);
    framebuffer.bind();
    loadMatrices(scene, {});
    std::vector<std::vector<Vec3>> results;
    for (const std::vector<Vec3>& corners : primitives) {
        std::array<GLfloat, 512> buffer{};
        glFeedbackBuffer(buffer.size(), GL_3D, buffer.data());
        glRenderMode(GL_FEEDBACK);
        glBegin(corners.size() == 2 ? GL_LINES : GL_TRIANGLES);
        for (const Vec3& corner : corners) glVertex3dv(corner.data());
        glEnd();
        const int length = glRenderMode(GL_RENDER);
        std::vector<Vec3>& result = results.emplace_back();
        for (int at = 0; at < length;) {
            const bool isPolygon = buffer[at++] == GL_POLYGON_TOKEN;
            for (int count = isPolygon ? static_cast<int>(buffer[at++]) : 2; count > 0; --count, at += 3) {
                result.emplace_back(buffer[at], buffer[at + 1], buffer[at + 2]);
            }
        }
    }
    return results;
}

std::pair<Mat4, Mat4> fixedFunctionMatrices(const Scene& scene, std::size_t object) {
    const CompatibilityContext context;
    loadMatrices(scene, scene.objects[object]);
    std::pair<Mat4, Mat4> matrices;
    glGetDoublev(GL_MODELVIEW_MATRIX, matrices.first.data());
    glGetDoublev(GL_PROJECTION_MATRIX, matrices.second.data());
    return matrices;
}

} // namespace sixspaces::test
