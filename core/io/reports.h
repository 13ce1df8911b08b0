// Traces and model descriptions, for reading and as JSON.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/io/model.h"
#include "core/lesson/lesson.h"
#include "core/pipeline/unproject.h"

namespace sixspaces {

enum class ReportFormat { Text, Json };

/// Hands `write` the traces of `count` points a piece at a time, since a million of them fill a lot of memory.
void writeTraces(const Scene& scene, const Pipeline& pipeline, std::size_t count,
                 const std::function<Vec4(std::size_t)>& pointAt, ReportFormat format,
                 const std::function<void(std::string_view)>& write);

/// What is left of each face and line after clipping: of one object, or of all that are not hidden.
void writeClipped(const Scene& scene, std::optional<std::size_t> object, ReportFormat format,
                  const std::function<void(std::string_view)>& write);

std::string describeUnprojection(const Unprojection& result, ReportFormat format);
std::string describeModel(const Model& model, ReportFormat format);

/// Each with its ID.
std::string describeLessons(const std::vector<std::pair<std::string, Lesson>>& lessons, ReportFormat format);

/// Every parameter's key, unit and help, as a Markdown table.
std::string parameterReference();

} // namespace sixspaces
