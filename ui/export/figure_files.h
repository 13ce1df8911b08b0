// Figures and handouts as the bytes of a file. Everything here may run on any thread, and throws InputError.
#pragma once

#include "core/lesson/lesson.h"
#include "ui/export/figure.h"

namespace sixspaces {

enum class FigureFormat { Png, Svg, Pdf };

inline constexpr std::array figureExtensions{"png", "svg", "pdf"};

/// The position of a path's extension among the known ones. The complaint lists them.
std::size_t extensionAmong(const QString& path, std::span<const char* const> known);

struct FigureFile {
    QByteArray bytes;
    std::string remark; ///< For the user, if not all of it could be vectors.
};

FigureFile figureFile(const Snapshot& snapshot, const Display& display, const FigureOptions& options,
                      FigureFormat format, Progress& progress);

/// A PDF with a page for each step.
FigureFile handoutFile(const Lesson& lesson, const Theme& theme, Progress& progress);

QByteArray pngOf(const QImage& image);

} // namespace sixspaces
