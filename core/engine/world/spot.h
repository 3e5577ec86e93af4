// A Spot is a point measured from a landblock's corner, so that it keeps its precision anywhere in the world.
#pragma once

#include "core/engine/geometry/box.h"
#include "core/engine/world/position.h"

#include <optional>

namespace sweepscope {

struct Spot {
    LandblockId landblock;
    Vec3 point = zero_vector;

    /// The same place, measured from another landblock.
    Vec3 in(LandblockId other) const;

    /// The same place, measured from the landblock under it, or from the nearest one that is on the map.
    Spot rebased() const;

    bool operator==(const Spot&) const = default;
};

inline Spot spot_of(const Position& position) {
    return {position.cell.landblock(), position.frame.origin};
}

/// A half-line from `origin` along the unit vector `direction`.
struct Ray {
    Spot origin;
    Vec3 direction{0, 0, -1};

    Spot at(float distance) const { return {origin.landblock, origin.point + direction * distance}; }

    /// Where it meets a plane that is given in `landblock`.
    std::optional<Spot> meets(LandblockId landblock, const Plane& plane) const;

    /// The distance at which it enters a box that is given in `landblock`: 0 from inside.
    std::optional<float> enters(LandblockId landblock, const Box& box) const;
};

} // namespace sweepscope
