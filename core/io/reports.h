// What the commands report, for reading and as JSON.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/check/diagnosis.h"
#include "core/io/model.h"
#include "core/lesson/lesson.h"
#include "core/pipeline/unproject.h"

namespace sixspaces {

enum class ReportFormat { Text, Json };

/// What is left of each face and line after clipping: of one object, or of all that are not hidden.
void writeClipped(const Scene& scene, std::optional<std::size_t> object, ReportFormat format,
                  const std::function<void(std::string_view)>& write);

std::string describeUnprojection(const Unprojection& result, ReportFormat format);
std::string describeModel(const Model& model, ReportFormat format);

/// Without a verdict, text has only the findings.
std::string describeDiagnosis(const Diagnosis& diagnosis, ReportFormat format, bool withVerdict = true);

/// Each with its ID.
std::string describeLessons(const std::vector<std::pair<std::string, Lesson>>& lessons, ReportFormat format);

/// Every parameter's key, unit and help, as a Markdown table.
std::string parameterReference();

} // namespace sixspaces
