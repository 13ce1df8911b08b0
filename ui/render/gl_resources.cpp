#include "ui/render/gl_resources.h"

#include <epoxy/gl.h>

#include <QFile>
#include <QRegularExpression>
#include <stdexcept>

#include "core/math/transforms.h"
#include "ui/render/stand_ins.h"

namespace sixspaces {
namespace {

GLuint compile(GLenum kind, const std::string& file, const std::string& options) {
    QFile resource(QString::fromStdString(":/shaders/" + file));
    if (!resource.open(QIODevice::ReadOnly)) throw std::logic_error("no shader " + file);
    QByteArray source = "#version 330 core\n";
    for (const QByteArray& option : QByteArray::fromStdString(options).split(' ')) {
        if (!option.isEmpty()) source += "#define " + option + "\n";
    }
    source += resource.readAll();
    const GLuint shader = glCreateShader(kind);
    const char* text = source.constData();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    return shader;
}

GlProgram link(const std::string& shader, const std::string& options) {
    const GLuint id = glCreateProgram();
    for (const GLuint stage : {compile(GL_VERTEX_SHADER, shader + ".vert", options),
                               compile(GL_FRAGMENT_SHADER, shader + ".frag", options)}) {
        glAttachShader(id, stage);
        glDeleteShader(stage);
    }
    glLinkProgram(id);
    GLint linked = 0;
    glGetProgramiv(id, GL_LINK_STATUS, &linked);
    if (linked == 0) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(id, log.size(), nullptr, log.data());
        qCritical("The graphics driver refused the %s shader: %s", shader.c_str(), log.data());
    }
    return {id, glGetUniformLocation(id, "glFromLocal"), glGetUniformLocation(id, "planes"),
            glGetUniformLocation(id, "colour")};
}

/// Binds `buffer`, first making it from what `contents` gives if it does not exist.
template <typename Contents>
void bindFilled(GLenum target, GLuint& buffer, const Contents& contents) {
    const bool isNew = buffer == 0;
    if (isNew) glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    if (!isNew) return;
    const auto& items = contents();
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(items[0])), items.data(), GL_STATIC_DRAW);
}

double radiusOf(const Mesh& mesh) {
    const double radius = mesh.bounds().sizes().maxCoeff() / 2;
    return radius > 0 ? radius : 1;
}

struct TintedCorner {
    Eigen::Vector3f position;
    std::array<std::uint8_t, 4> tint;
};

std::array<std::uint8_t, 4> bytesOf(const Tint& tint) {
    const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(tint.tone.rgb >> shift); };
    return {byte(16), byte(8), byte(0), static_cast<std::uint8_t>(255 * tint.weight)};
}

std::vector<TintedCorner> tintedCorners(const Mesh& mesh) {
    const std::vector<Eigen::Vector3f> positions = GpuMesh::localPositions(mesh);
    std::vector<TintedCorner> corners;
    for (std::size_t face = 0; face < mesh.faceCount(); ++face) {
        const auto tint = bytesOf(mesh.faceTints()[face]);
        for (std::size_t left = 3 * (mesh.face(face).size() - 2); left > 0; --left) {
            corners.push_back({positions[mesh.triangles()[corners.size()]], tint});
        }
    }
    return corners;
}

} // namespace

void setAttribute(unsigned location, int components, unsigned type, std::size_t stride, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, components, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                          static_cast<GLsizei>(stride),
                          reinterpret_cast<const void*>(offset)); // NOLINT(performance-no-int-to-ptr)
}

Mat4 GpuMesh::modelFromLocal(const Mesh& mesh) {
    return translation(mesh.bounds().center()) * scaling(Vec3::Constant(radiusOf(mesh)));
}

std::vector<Eigen::Vector3f> GpuMesh::localPositions(const Mesh& mesh) {
    const Vec3 centre = mesh.bounds().center();
    const double shrink = 1 / radiusOf(mesh);
    std::vector<Eigen::Vector3f> positions;
    positions.reserve(mesh.vertices().size());
    for (const Vec3& vertex : mesh.vertices()) positions.emplace_back(((vertex - centre) * shrink).cast<float>());
    return positions;
}

void GpuMesh::drawTintedFaces(const Mesh& mesh) {
    bindFilled(GL_ARRAY_BUFFER, tintedCorners_, [&] { return tintedCorners(mesh); });
    setAttribute(0, 3, GL_FLOAT, sizeof(TintedCorner), 0);
    setAttribute(1, 4, GL_UNSIGNED_BYTE, sizeof(TintedCorner), sizeof(Eigen::Vector3f));
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(mesh.triangles().size()));
}

void GpuMesh::draw(const Mesh& mesh, Part part) {
    if (part == Part::Faces && !mesh.faceTints().empty()) return drawTintedFaces(mesh);
    bindFilled(GL_ARRAY_BUFFER, positions_, [&] { return localPositions(mesh); });
    setAttribute(0, 3, GL_FLOAT, 0, 0);
    glDisableVertexAttribArray(1);
    glVertexAttrib4Nubv(1, bytesOf(usualTint).data());

    const auto drawIndexed = [&](GLenum mode, const auto& items) {
        if (items.empty()) return;
        bindFilled(GL_ELEMENT_ARRAY_BUFFER, indices_[static_cast<std::size_t>(part)],
                   [&] { return std::span(items); });
        glDrawElements(mode, static_cast<GLsizei>(std::span(items).size_bytes() / sizeof(Index)), GL_UNSIGNED_INT,
                       nullptr);
    };
    switch (part) {
    case Part::Faces: return drawIndexed(GL_TRIANGLES, mesh.triangles());
    case Part::Edges: return drawIndexed(GL_LINES, mesh.edges());
    case Part::Segments: return drawIndexed(GL_LINES, mesh.segments());
    case Part::LoosePoints: return drawIndexed(GL_POINTS, mesh.loosePoints());
    case Part::Vertices: return glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(mesh.vertices().size()));
    }
}

void GpuMesh::release() {
    glDeleteBuffers(1, &positions_);
    glDeleteBuffers(1, &tintedCorners_);
    glDeleteBuffers(static_cast<GLsizei>(indices_.size()), indices_.data());
    *this = {};
}

const GlProgram& GlResources::use(const std::string& shader, const std::string& options) {
    const auto [entry, isNew] = programs_.try_emplace(shader + options);
    if (isNew) entry->second = link(shader, options);
    glUseProgram(entry->second.id);
    return entry->second;
}

std::size_t GlResources::trianglesPerFrame() {
    static const QRegularExpression software("llvmpipe|softpipe|SwiftShader|Basic Render|Software");
    if (trianglesPerFrame_ == 0)
        trianglesPerFrame_ = QString(reinterpret_cast<const char*>(glGetString(GL_RENDERER))).contains(software)
                                 ? softwareBudget
                                 : 1U << 20U;
    return trianglesPerFrame_;
}

GpuMesh& GlResources::buffersOf(const SharedMesh& mesh) {
    return meshes_[mesh];
}

void GlResources::releaseUnusedMeshes() {
    for (auto& [mesh, buffers] : meshes_) {
        if (mesh.expired()) buffers.release();
    }
    std::erase_if(meshes_, [](const auto& entry) { return entry.first.expired(); });
}

} // namespace sixspaces
