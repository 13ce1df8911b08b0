// What clipping does to whole objects.
#pragma once

#include <string>
#include <vector>

#include "core/pipeline/pipeline.h"

namespace sixspaces {

enum class Fate { Inside, Cut, Outside };

/// A piece of the line along which a plane cuts an object's surface, in model space.
struct CutLine {
    Vec3 from;
    Vec3 to;
    Plane plane;
};

struct PlacedObject {
    std::size_t index = 0; ///< In the scene's list.
    WorldFromModel worldFromModel;
    Transform<Space::Clip, Space::Model> clipFromModel;
    Fate fate = Fate::Inside;
    Outcode cutBy = 0;
    std::vector<CutLine> cuts;
};

/// Every object that is neither hidden nor empty.
std::vector<PlacedObject> placeObjects(const Scene& scene, const Pipeline& pipeline);

/// "1 object inside, 1 cut by the right plane"
std::string describeFates(const std::vector<PlacedObject>& objects);

} // namespace sixspaces
