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

// How many land cells an object reaches beyond its anchor's.
struct Overhang {
    int west = 0;
    int east = 0;
    int south = 0;
    int north = 0;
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
        list_.restart(view_.rules());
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
    void add_all_outside_cells(const CellJoined& why) {
        if (std::exchange(list_.added_outside, true)) {
            return;
        }
        Overhang overhang;
        for (const PartBox& part :
             std::span(parts_).first(view_.rules().shadows_every_part_anchors ? parts_.size() : 1)) {
            const auto anchor = adjust_to_outside(own_cell_, part.position.frame.origin);
            if (anchor && view_.cell(anchor->cell)) {
                widen(overhang, anchor->cell);
                add_cell_block(LandCoord::of(anchor->cell), overhang, why);
            }
        }
    }

    void widen(Overhang& overhang, CellId anchor) const {
        Box extent;
        for (const PartBox& part : parts_) {
            extent.add(part.outdoor_box(anchor));
        }
        const LandCoord middle = LandCoord::of(anchor);
        const LandCoord low = LandCoord::under(anchor.landblock(), extent.min);
        const LandCoord high = LandCoord::under(anchor.landblock(), extent.max);
        overhang.west = std::clamp(middle.x - low.x, overhang.west, farthest_overhang);
        overhang.east = std::clamp(high.x - middle.x, overhang.east, farthest_overhang);
        overhang.south = std::clamp(middle.y - low.y, overhang.south, farthest_overhang);
        overhang.north = std::clamp(high.y - middle.y, overhang.north, farthest_overhang);
    }

    void add_cell_block(LandCoord middle, const Overhang& overhang, CellJoined why) {
        for (int x = middle.x - overhang.west; x <= middle.x + overhang.east; ++x) {
            for (int y = middle.y - overhang.south; y <= middle.y + overhang.north; ++y) {
                if (const LandCoord coord{x, y}; coord.on_map() && !is_cut_off(coord.id())) {
                    why.cell = coord.id();
                    why.reason = coord == middle ? JoinReason::Outdoors : JoinReason::OutdoorNeighbour;
                    add_land_cell(why);
                }
            }
        }
    }

    bool is_cut_off(CellId cell) const {
        return view_.rules().shadows_stop_at_landblock && cell.landblock() != own_cell_.landblock();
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
