// "Why can't I see it?": the first stage that loses an object, and a way to bring it back.
#pragma once

#include "core/check/diagnosis.h"
#include "core/diagram/snapshot.h"

namespace sixspaces {

enum class Remedy { None, LookAtIt, FitNearAndFar, FrameIt, StopCulling };

struct Unseen {
    std::size_t object = 0;
    Finding
        finding; ///< Its message is a clause, such as "all 8 vertices are behind the eye, which looks along +z".
    Remedy remedy = Remedy::None;
};

/// Absent if any of it would be drawn.
std::optional<Unseen> whyUnseen(const Snapshot& snapshot, const PlacedObject& placed);

/// The selected object's if it is unseen, or else the first that is.
std::optional<Unseen> firstUnseen(const Snapshot& snapshot);

/// Of one object, or of all that are not hidden.
Diagnosis diagnoseVisibility(const Snapshot& snapshot, std::optional<std::size_t> object);

/// Changes as little as will bring the object into view.
Scene remedied(const Scene& scene, const Unseen& unseen);

std::string_view titleOf(Remedy remedy);

} // namespace sixspaces
