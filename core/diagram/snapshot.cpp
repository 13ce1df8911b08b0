#include "core/diagram/snapshot.h"

#include "core/scene/framing.h"

namespace sixspaces {

Snapshot::Snapshot(Scene scene, const Followed& followed)
    : scene_(std::move(scene)),
      followed_(followedWithin(scene_, followed)),
      pipeline_(evaluate(scene_, followed_.object)),
      trace_(pipeline_.trace({followed_.modelPoint(scene_)})),
      objects_(placeObjects(scene_, pipeline_)) {}

const Object* Snapshot::selectedObject() const {
    return scene_.objects.empty() ? nullptr : &scene_.objects[followed_.object];
}

const Snapshot& Snapshot::perspectiveSide() const {
    return isPerspective(scene_.projection) ? *this : counterpart();
}

const Snapshot& Snapshot::parallelSide() const {
    return isPerspective(scene_.projection) ? counterpart() : *this;
}

const Snapshot& Snapshot::counterpart() const {
    if (!counterpart_) {
        counterpart_ = std::make_shared<const Snapshot>(
            isPerspective(scene_.projection) ? withParallelProjection(scene_) : withPerspective(scene_), followed_);
    }
    return *counterpart_;
}

} // namespace sixspaces
