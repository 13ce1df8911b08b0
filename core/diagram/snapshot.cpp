#include "core/diagram/snapshot.h"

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

Snapshot Snapshot::clippedByFirst(std::size_t planes) const {
    Snapshot partial = *this;
    partial.derived_.clear();
    partial.pipeline_.clipVolume = pipeline_.clipVolume.firstPlanes(planes);
    partial.trace_ = partial.pipeline_.trace(trace_.model);
    partial.objects_ = placeObjects(scene_, partial.pipeline_);
    return partial;
}

const Snapshot& Snapshot::of(const std::shared_ptr<const Scene>& other) const {
    // The result holds on to the scene, so no other can come to have the address that names it.
    const std::string name = std::to_string(std::hash<const Scene*>()(other.get()));
    return derived(name, [&] { return std::pair(other, Snapshot(*other, followed_)); }).second;
}

const Snapshot& Snapshot::ghost(const Display& display) const {
    return display.ghost ? of(display.ghost) : *this;
}

Snapshot Snapshot::following(const Trace& trace) const {
    Snapshot other = *this;
    other.derived_.clear();
    other.trace_ = trace;
    return other;
}

} // namespace sixspaces
