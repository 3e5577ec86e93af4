#include "core/tools/repro/within_reach.h"

#include "core/engine/world/land_defs.h"
#include "core/model/surfaces/convex.h"

namespace sweepscope::repro {
namespace {

Box box_seen_from(LandblockId other, const Box& box, LandblockId own) {
    const Vec3 shift = block_offset(other, own);
    return {box.min + shift, box.max + shift};
}

void add_cells_within(TouchedParts& footprint, const Landblock& landblock, const Box& box) {
    for (const LandCell& cell : landblock.land_cells) {
        const Vec3 middle = horizontal(cell.position.frame.origin) + unit_z * box.center().z;
        if (!landblock.is_dungeon() && box.overlaps(Box::around(middle, land_cell_length / 2))) {
            footprint.cells.insert(cell.id());
        }
    }
    for (const EnvCell& room : landblock.env_cells) {
        if (box.overlaps(bounds_of(placed(room.shape->box.corners(), room.position.frame)))) {
            footprint.cells.insert(room.id());
        }
    }
}

} // namespace

Box reach_of(const Request& request) {
    const Mover& mover = mover_of(request);
    const Position& start = start_of(request);
    float size = 0;
    for (const Sphere& sphere : mover.used_spheres()) {
        size = std::max(size, (length(sphere.center) + sphere.radius) * mover.scale);
    }
    // A slide can turn the whole move aside, and a placement searches rings round its spot.
    constexpr float placement_search = 5;
    const float travel =
        std::holds_alternative<SweepRequest>(request) ? distance(start, target_of(request)) : placement_search;
    return Box::around(start.frame.origin, travel + size + std::max(mover.step_up, mover.step_down) + 0.5f);
}

bool is_within(const Obstacle& obstacle, const Box& box, LandblockId landblock) {
    const Position& position = obstacle.object.position;
    const Box there = box_seen_from(position.cell.landblock(), box, landblock);
    return there.overlaps(obstacle.bounds) || there.contains(position.frame.origin);
}

void add_within_reach(TouchedParts& footprint, WorldView& view, const DynamicObjects& objects, const Request& request) {
    const Box reach = reach_of(request);
    const CellId start = start_of(request).cell;
    const LandblockId home = start.landblock();
    const auto add = [&](const Obstacle& obstacle) {
        if (is_within(obstacle, reach, home)) {
            footprint.objects.insert(obstacle.object.ref);
        }
    };
    std::ranges::for_each(objects.all(), add);
    const bool is_sealed = start.is_indoors() && view.landblock(home).is_dungeon();
    for (const LandblockId id : is_sealed ? std::vector{home} : landblocks_around(home)) {
        add_cells_within(footprint, view.landblock(id), box_seen_from(id, reach, home));
        std::ranges::for_each(view.statics(id), add);
        std::ranges::for_each(view.landblock(id).buildings, add, &Building::shell);
    }
}

} // namespace sweepscope::repro
