// The flood for the boxes of an object's parts. Every part counts, whether or not it collides.
#include "core/engine/world/cell_list.h"
#include "core/engine/world/land_defs.h"

#include <algorithm>
#include <utility>

namespace sweepscope {
namespace {

// In land cells. No sound model comes near it; a damaged one could otherwise load the whole world.
constexpr int farthest_overhang = 16;

Side opposite(Side side) {
    return side == Side::Positive ? Side::Negative : Side::Positive;
}

struct PartBox {
    Position position;
    const PartMesh* mesh;

    Box in(const Position& frame) const { return part_box_in(frame, position, mesh->box); }
    bool reaches(const EnvCell& cell) const { return cell.shape->volume.box_intersects_cell_bsp(in(cell.position)); }

    // Neither its bounding sphere nor its box lies wholly on that side of the portal's plane.
    bool reaches_past(const EnvCell& cell, const CellPortal& portal, Side side) const {
        if (!mesh->bounding_sphere) {
            return false;
        }
        const Plane& plane = portal.polygon->plane();
        const float height = plane.distance(cell.position.localtolocal(position, mesh->bounding_sphere->center));
        const bool sphere_clear = (side == Side::Positive ? height : -height) > mesh->bounding_sphere->radius + epsilon;
        return !sphere_clear && intersect_box(plane, in(cell.position)) != side;
    }

    Box outdoor_box(CellId anchor) const {
        if (!mesh->faces_viewer) {
            return in({anchor, {}});
        }
        return Box::around(position.origin_in(anchor.landblock()), mesh->bounding_sphere.value_or(Sphere{}).radius);
    }
};

class PartFlood {
public:
    PartFlood(WorldView& view, const Object& object, CellList& list, CellListObserver* observer)
        : view_(view), own_cell_(object.position.cell), list_(list), observer_(observer) {
        for (std::size_t i = 0; i < object.model->parts.size(); ++i) {
            parts_.push_back({object.part_position(i), object.model->parts[i].mesh.get()});
        }
    }

    void run() {
        list_.clear();
        list_.add(view_.cell(own_cell_), {own_cell_}, observer_);
        // A mover of plain spheres has none, and comes here if it is given HasPhysicsBSP.
        if (parts_.empty()) {
            return;
        }
        // The list grows as it is read.
        for (std::size_t i = 0; i < list_.entries.size(); ++i) { // NOLINT(modernize-loop-convert)
            const Cell* cell = list_.entries[i].cell;
            if (const EnvCell* room = cell ? cell->as_env() : nullptr) {
                find_transit_cells(*room);
            } else if (cell) {
                add_all_outside_cells({});
                check_building_transit(*cell->as_land());
            }
        }
    }

private:
    template <class Test>
    std::optional<std::uint32_t> first_part(const Test& test) const {
        const auto found = std::ranges::find_if(parts_, test);
        return found == parts_.end() ? std::nullopt : std::optional(static_cast<std::uint32_t>(found - parts_.begin()));
    }

    void find_transit_cells(const EnvCell& cell) {
        std::optional<CellJoined> exit;
        for (std::uint32_t index = 0; index < cell.portals.size(); ++index) {
            const CellPortal& portal = cell.portals[index];
            const auto part = first_part([&](const PartBox& box) {
                return box.reaches_past(cell, portal, portal.side) && (!portal.other || box.reaches(*portal.other));
            });
            if (part && !portal.leads_outside) {
                list_.add(portal.other, {portal.other_cell, JoinReason::Portal, cell.id(), index, *part}, observer_);
            } else if (part && !exit) {
                exit = {{}, JoinReason::Outdoors, cell.id(), index, *part};
            }
        }
        if (exit) {
            add_all_outside_cells(*exit);
        }
    }

    void check_building_transit(const LandCell& cell) {
        for (std::uint32_t index = 0; cell.building && index < cell.building->portals.size(); ++index) {
            const BuildingPortal& opening = cell.building->portals[index];
            if (!opening.room_portal) {
                continue;
            }
            const EnvCell& room = *opening.room_cell;
            const CellPortal& portal = room.portals[*opening.room_portal];
            const auto part = first_part([&](const PartBox& box) {
                return box.reaches_past(room, portal, opposite(portal.side)) && box.reaches(room);
            });
            if (part) {
                list_.add(&room, {room.id(), JoinReason::Building, cell.id(), index, *part}, observer_);
                find_transit_cells(room);
            }
        }
    }

    // One rectangle holds all the parts and the anchor, which is the land cell under the first.
    void add_all_outside_cells(CellJoined why) {
        if (std::exchange(list_.added_outside, true)) {
            return;
        }
        const auto anchor = adjust_to_outside(own_cell_, parts_.front().position.frame.origin);
        if (!anchor || !view_.cell(anchor->cell)) {
            return;
        }
        Box extent;
        for (const PartBox& part : parts_) {
            extent.add(part.outdoor_box(anchor->cell));
        }
        const LandCoord middle = LandCoord::of(anchor->cell);
        const LandCoord low = LandCoord::under(anchor->cell.landblock(), extent.min);
        const LandCoord high = LandCoord::under(anchor->cell.landblock(), extent.max);
        const auto from = [](int bound, int at) { return std::clamp(bound, at - farthest_overhang, at); };
        const auto to = [](int bound, int at) { return std::clamp(bound, at, at + farthest_overhang); };
        for (int x = from(low.x, middle.x); x <= to(high.x, middle.x); ++x) {
            for (int y = from(low.y, middle.y); y <= to(high.y, middle.y); ++y) {
                if (const LandCoord coord{x, y}; coord.on_map()) {
                    why.cell = coord.id();
                    why.reason = coord == middle ? JoinReason::Outdoors : JoinReason::OutdoorNeighbour;
                    add_land_cell(why);
                }
            }
        }
    }

    // For the observer, a neighbour is credited to the first part that hangs over it.
    void add_land_cell(CellJoined why) {
        if (observer_ && why.reason == JoinReason::OutdoorNeighbour) {
            const LandCoord coord = LandCoord::of(why.cell);
            why.shape = first_part([&](const PartBox& part) {
                            const Box box = part.outdoor_box(why.cell);
                            const LandCoord low = LandCoord::under(why.cell.landblock(), box.min);
                            const LandCoord high = LandCoord::under(why.cell.landblock(), box.max);
                            return low.x <= coord.x && coord.x <= high.x && low.y <= coord.y && coord.y <= high.y;
                        }).value_or(why.shape);
        }
        list_.add(view_.cell(why.cell), why, observer_);
    }

    WorldView& view_;
    CellId own_cell_;
    std::vector<PartBox> parts_;
    CellList& list_;
    CellListObserver* observer_;
};

} // namespace

Box part_box_in(const Position& frame, const Position& part, const Box& box) {
    Box carried;
    for (const Vec3& corner : box.corners()) {
        carried.add(frame.localtolocal(part, corner));
    }
    return carried;
}

void find_bbox_cell_list(WorldView& view, const Object& object, CellList& list, CellListObserver* observer) {
    PartFlood(view, object, list, observer).run();
}

} // namespace sweepscope
