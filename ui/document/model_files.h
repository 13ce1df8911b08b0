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

/// Does now, off the UI thread, what the first frame would otherwise have to.
void prepareForDrawing(const Mesh& mesh, Progress& progress);

/// "*.obj *.stl …", for a file dialog.
QString modelFilePatterns();

} // namespace sixspaces
