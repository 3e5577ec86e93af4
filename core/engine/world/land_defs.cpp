#include "core/engine/world/land_defs.h"

#include "core/base/text.h"

#include <algorithm>

namespace sweepscope {

std::optional<LandblockId> parse_landblock(std::string_view text) {
    const std::optional<std::uint32_t> bits = parse_hex(text);
    if (!bits) {
        return std::nullopt;
    }
    const std::size_t digits = trim(text).size() - (equals_ignoring_case(trim(text).substr(0, 2), "0x") ? 2 : 0);
    return digits > 4 ? CellId{*bits}.landblock() : LandblockId{static_cast<std::uint16_t>(*bits)};
}

std::vector<LandblockId> landblocks_around(LandblockId id) {
    std::vector<LandblockId> ids;
    for (int x = std::max(id.x() - 1, 0); x <= std::min(id.x() + 1, landblocks_per_side - 1); ++x) {
        for (int y = std::max(id.y() - 1, 0); y <= std::min(id.y() + 1, landblocks_per_side - 1); ++y) {
            ids.push_back(LandblockId::at(x, y));
        }
    }
    return ids;
}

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
