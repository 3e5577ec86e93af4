#include "core/world/land_defs.h"

namespace sweepscope {

std::optional<Position> adjust_to_outside(const Position& position) {
    const auto outdoors = adjust_to_outside(position.cell, position.frame.origin);
    if (!outdoors) {
        return std::nullopt;
    }
    Position adjusted{outdoors->cell, position.frame};
    adjusted.frame.origin = outdoors->point;
    return adjusted;
}

} // namespace sweepscope
