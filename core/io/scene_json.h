// The sections of a scene file, which a lesson's steps and a ghost use too. Only core/io needs this.
#pragma once

#include "core/io/json_text.h"
#include "core/io/scene_file.h"

namespace sixspaces {

/// Each is `"key": value`.
using Entries = std::vector<std::string>;

/// "convention" to "raster", and "objects".
const std::vector<std::string>& sectionKeys();

/// `scene` with each section that the JSON has replaced whole.
Scene readSections(Scene scene, const Json& json, const LoadModel& loadModel);

/// All the sections that are not at their defaults.
Entries sectionEntries(const Scene& scene, const WrittenPath& writtenPath);

/// What `readSections` and a "set" need to turn one scene into the other.
Entries changeEntries(const Scene& before, const Scene& after, const WrittenPath& writtenPath);

/// {"projection.near": 2} as "projection.near=2", and back.
std::vector<std::string> readAssignments(const Json& json);
std::string assignmentsText(const std::vector<std::string>& assignments);

std::string braced(const Entries& entries);

} // namespace sixspaces
