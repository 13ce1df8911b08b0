// The cards as a figure, without the controls. The menus and the command line both come here.
#pragma once

#include <QByteArray>
#include <QImage>
#include <span>

#include "core/diagram/snapshot.h"
#include "core/io/model.h"
#include "ui/render/theme.h"

namespace sixspaces {

struct FigurePane {
    std::string_view key; ///< As after --pane.
    std::string_view title;
    Layout layout = Layout::Pipeline;
    std::optional<CardId> card; ///< If it is only one of that layout's.
};

std::span<const FigurePane> figurePanes();

/// Makes the display show one of those. An empty key leaves it as it is.
void showPane(Display& display, const Scene& scene, std::string_view key);

struct FigureOptions {
    std::string pane = "all"; ///< One of `figurePanes`; or empty for whatever cards the display shows.
    QSize size;               ///< In pixels. If not valid, the usual one for the pane.
    Theme theme;
    bool equations = true;
    bool transparent = false;

    bool operator==(const FigureOptions&) const = default;
};

QSize figureSize(const Scene& scene, const FigureOptions& options);

class GlRenderer;
class OffscreenContext;

/// Needs a QGuiApplication, but no display. It may be used on any one thread, and starts OpenGL only if it must.
/// Everything throws InputError or Cancelled.
class FigurePainter {
public:
    explicit FigurePainter(Progress& progress);
    FigurePainter(const FigurePainter&) = delete;
    FigurePainter& operator=(const FigurePainter&) = delete;
    ~FigurePainter();

    QImage image(const Snapshot& snapshot, const Display& display, const FigureOptions& options);
    /// As vectors, if that is what the painter's device holds.
    void paint(QPainter& painter, const Snapshot& snapshot, Display display, const FigureOptions& options);

    bool embeddedAHeavyMesh() const { return embeddedAHeavyMesh_; }

private:
    GlRenderer& renderer();
    QImage framebuffer(const Snapshot& snapshot, const FigureOptions& options);
    void paintPicture(QPainter& painter, const Diagram& diagram, const Observer& observer, const QSize& pixels,
                      double zoom, const FigureOptions& options);

    Progress& progress_;
    std::unique_ptr<OffscreenContext> context_;
    std::unique_ptr<GlRenderer> renderer_;
    bool embeddedAHeavyMesh_ = false;
};

} // namespace sixspaces
