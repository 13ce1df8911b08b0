// A scene evaluated once, for all the panes to share.
#pragma once

#include <map>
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

    /// The same with only the first few planes clipping.
    Snapshot clippedByFirst(std::size_t planes) const;
    /// The same with another point as p.
    Snapshot following(const Trace& trace) const;

    /// Of the display's ghost, with the same point followed; or this one if it has none.
    const Snapshot& ghost(const Display& display) const;
    /// Likewise of any other scene.
    const Snapshot& of(const std::shared_ptr<const Scene>& other) const;

    /// Works something out from this snapshot the first time that any card asks for it by this name.
    template <typename Make>
    const auto& derived(const std::string& name, const Make& make) const {
        using Result = decltype(make());
        std::shared_ptr<const void>& result = derived_[name];
        if (!result) result = std::make_shared<const Result>(make());
        return *static_cast<const Result*>(result.get());
    }

private:
    Scene scene_;
    Followed followed_;
    Pipeline pipeline_;
    Trace trace_;
    std::vector<PlacedObject> objects_;
    mutable std::map<std::string, std::shared_ptr<const void>> derived_;
};

} // namespace sixspaces
