// An Obstacle is an object as a mover meets it: the shapes that collide, and the cells in which it has a shadow.
#pragma once

#include "core/engine/rules/rules.h"
#include "core/engine/world/object.h"

#include <vector>

namespace sweepscope {

/// A part that has a physics tree.
struct SolidPart {
    std::uint32_t index = 0;
    const PhysicsTree* tree = nullptr;
    Position position;
    float scale = 1;

    bool operator==(const SolidPart&) const = default;
};

/// They are tested in the order of these fields. In retail only one of the three is ever filled.
struct Shapes {
    std::vector<CylSphere> cylspheres; // in the object's frame, before scaling
    std::vector<Sphere> spheres;       // likewise
    std::vector<SolidPart> parts;

    bool empty() const { return cylspheres.empty() && spheres.empty() && parts.empty(); }
    bool operator==(const Shapes&) const = default;
};

struct Obstacle {
    Object object;
    Shapes shapes;
    /// Holds every shape with room to spare, in the object's landblock. A mover outside it cannot touch the object.
    Box bounds;
    /// In the order in which they joined its cell list.
    std::vector<CellId> cells;

    bool operator==(const Obstacle&) const = default;
};

/// The seam for which shapes an object has. The obstacle is in no cell yet.
Obstacle make_obstacle(Object object, const ObjectRules& rules);

/// Brings the parts and the bounds to the object's present position and pose.
void place_shapes(Obstacle& obstacle);

} // namespace sweepscope
