#include "core/engine/geometry/physics_tree.h"

#include <algorithm>

namespace sweepscope {

const Polygon* PhysicsTree::find_polygon(std::uint32_t id) const {
    if (id < polygons.size() && polygons[id].id() == id) {
        return &polygons[id];
    }
    const auto found = std::ranges::find(polygons, id, &Polygon::id);
    return found == polygons.end() ? nullptr : &*found;
}

} // namespace sweepscope
