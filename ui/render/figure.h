// The cards as an image, without the controls. The menus and the command line both come here.
#pragma once

#include <QByteArray>
#include <QImage>
#include <span>

#include "core/diagram/snapshot.h"
#include "ui/render/theme.h"

namespace sixspaces {

struct FigurePane {
    std::string_view key; ///< As after --pane.
    std::string_view title;
    Layout layout = Layout::Pipeline;
    std::optional<CardId> card; ///< If it is only one of that layout's.
};

std::span<const FigurePane> figurePanes();

struct FigureOptions {
    std::string pane = "all"; ///< One of `figurePanes`; or empty for whatever cards the display shows.
    QSize size;               ///< In pixels. If not valid, `defaultFigureSize`.
    Theme theme;
    bool equations = true;
};

QSize defaultFigureSize(const Scene& scene, std::string_view pane);

/// Needs a QGuiApplication, but no display. Throws InputError.
QImage renderFigure(const Snapshot& snapshot, Display display, const FigureOptions& options);

QByteArray pngOf(const QImage& image);

} // namespace sixspaces
