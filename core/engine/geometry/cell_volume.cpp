#include "core/engine/geometry/cell_volume.h"

#include <algorithm>

namespace sweepscope {

bool CellVolume::box_intersects_cell_bsp(const Box& box) const {
    return std::ranges::none_of(planes,
                                [&](const Plane& plane) { return intersect_box(plane, box) == Side::Negative; });
}

} // namespace sweepscope
