// A scene evaluated once, for all the panes to share.
#pragma once

#include <memory>

#include "core/diagram/display.h"
#include "core/pipeline/pipeline.h"
#include "core/pipeline/visibility.h"

namespace sixspaces {

class Snapshot {
public:
    /// The scene must be valid.
    Snapshot(Scene scene, const Followed& followed);

    const Scene& scene() const { return scene_; }
    const Followed& followed() const { return followed_; }
    const Pipeline& pipeline() const { return pipeline_; } ///< Of the selected object.
    const Trace& trace() const { return trace_; }          ///< Of the followed point.
    const std::vector<PlacedObject>& objects() const { return objects_; }
    const Object* selectedObject() const;

    /// The two sides of the Compare layout. One is this snapshot; the other is derived on first use.
    const Snapshot& perspectiveSide() const;
    const Snapshot& parallelSide() const;

private:
    const Snapshot& counterpart() const;

    Scene scene_;
    Followed followed_;
    Pipeline pipeline_;
    Trace trace_;
    std::vector<PlacedObject> objects_;
    mutable std::shared_ptr<const Snapshot> counterpart_;
};

} // namespace sixspaces
