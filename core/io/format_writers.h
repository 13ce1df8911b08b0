// One function for each format in the table of matrix_formats.cpp. Only core/io needs this.
#pragma once

#include "core/io/matrix_formats.h"

namespace sixspaces {

std::string writeText(const MatrixExport& what);
std::string writeJson(const MatrixExport& what);
std::string writeCsv(const MatrixExport& what);

/// These three can take any number of points, so their traces are written one at a time.
struct TraceWriter {
    std::string opening;
    void (*append)(std::string& text, const MatrixExport& what, const Trace& trace);
    const char* between;
    const char* closing;
};
std::optional<TraceWriter> traceWriter(std::string_view format, const Scene& scene);

std::string writeLatex(const MatrixExport& what);
std::string writeMarkdown(const MatrixExport& what);

std::string writeNumPy(const MatrixExport& what);
std::string writeGlm(const MatrixExport& what);
std::string writeEigen(const MatrixExport& what);
std::string writeGlsl(const MatrixExport& what);
std::string writeHlsl(const MatrixExport& what);
std::string writeJavaScript(const MatrixExport& what);

/// Each row's numbers, right-aligned in columns.
std::vector<std::string> alignedRows(const Mat4& matrix, const std::function<std::string(double)>& format,
                                     std::string_view between);

} // namespace sixspaces
