#include "core/formats/location/place.h"

#include "core/base/error.h"
#include "core/engine/dat/source.h"
#include "core/engine/world/locate.h"
#include "core/formats/location/location.h"

namespace sweepscope::formats {
namespace {

/// A dungeon's rooms run east and south from its landblock's corner, and on over the landblocks beyond. So these are
/// the steps, nearest first, to a landblock whose rooms may hold a point.
constexpr std::array steps_east{0, -1, 1, -2, -3};
constexpr std::array steps_north{0, 1, -1, 2, 3};

std::optional<Position> room_holding(WorldView& view, const Position& place) {
    for (const int north : steps_north) {
        for (const int east : steps_east) {
            const int x = place.cell.landblock().x() + east;
            const int y = place.cell.landblock().y() + north;
            const CellId first = CellId::in(LandblockId::at(x, y), CellId::first_env_cell);
            if (std::min(x, y) < 0 || std::max(x, y) >= landblocks_per_side ||
                !view.world().source().contains(dat::Kind::Cell, first.record())) {
                continue;
            }
            const auto held = locate(view, {first, Frame(place.origin_in(first.landblock()), place.frame.rotation())});
            if (held && held->cell.is_indoors()) {
                return held;
            }
        }
    }
    return std::nullopt;
}

} // namespace

Position parse_place(std::string_view text) {
    const std::optional<Position> place = find_position(text) ? std::nullopt : find_map_place(text);
    return place ? *place : parse_position(text);
}

Position settle(WorldView& view, const Position& place) {
    if (is_settled(place)) {
        return place;
    }
    const LandblockId landblock = place.cell.landblock();
    Position outdoors{CellId::in(landblock, 1), place.frame};
    Vec3& origin = outdoors.frame.origin;
    const bool has_height = origin.z != on_the_terrain;
    if (const auto room = has_height ? room_holding(view, place) : std::nullopt) {
        return *room;
    }
    const std::optional<float> ground = terrain_height(view, landblock, origin);
    if (!ground) {
        fail("These dats have no terrain{} at {} (landblock {})", has_height ? " or room" : "",
             map_coordinates(LandCoord::under(landblock, origin)), landblock);
    }
    origin.z = has_height ? origin.z : *ground;
    return adjust_to_outside(outdoors).value();
}

} // namespace sweepscope::formats
