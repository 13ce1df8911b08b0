// Model files of every format. Safe to call from any thread.
#pragma once

#include <QString>

#include "core/io/model.h"
#include "core/scene/scene.h"

namespace sixspaces {

/// OBJ and PLY by our own readers, and everything else through the import helper. Throws InputError, naming the
/// file, or Cancelled.
Model loadModel(const QString& path, Progress& progress);

/// Named after its file, with steps ready to be moved.
Object modelObject(const QString& path, const Model& model);

/// "*.obj *.stl …", for a file dialog.
QString modelFilePatterns();

} // namespace sixspaces
