// The flood for spheres, which movers and simple objects use.
// Quirk: it applies no block offset to a room, so a room cannot be found from the next landblock.
#include "core/engine/world/cell_list.h"
#include "core/engine/world/cell_square.h"

#include <algorithm>

namespace sweepscope {
namespace {

class SphereFlood {
public:
    SphereFlood(WorldView& view, const Position& position, std::span<const Sphere> spheres, CellList& list,
                CellListObserver* observer)
        : view_(view), position_(position), spheres_(spheres), list_(list), observer_(observer) {}

    bool run() {
        list_.restart(view_.rules());
        const Cell* start = view_.cell(position_.cell);
        if (position_.cell.is_indoors()) {
            list_.add(start, {position_.cell}, observer_);
            list_.hits_interior_cell = true;
        } else if (start && stays_in(*start->as_land())) {
            list_.add(start, {position_.cell}, observer_);
            list_.added_outside = true;
        } else {
            add_all_outside_cells();
        }
        if (!start || spheres_.empty()) {
            return false;
        }
        // The list grows as it is read.
        for (std::size_t i = 0; i < list_.entries.size(); ++i) { // NOLINT(modernize-loop-convert)
            const Cell* cell = list_.entries[i].cell;
            if (const EnvCell* room = cell ? cell->as_env() : nullptr) {
                find_transit_cells(*room);
            } else if (cell) {
                find_transit_cells(*cell->as_land());
            }
        }
        return true;
    }

private:
    // The usual case outdoors, in which add_all_outside_cells would add this cell alone.
    bool stays_in(const LandCell& cell) const {
        const auto is_inside = [&](const Sphere& sphere) { return is_well_inside(cell, sphere.center, sphere.radius); };
        return !spheres_.empty() && spheres_.size() <= 2 && is_inside(spheres_.front()) && is_inside(spheres_.back());
    }

    // The index of the first sphere that passes `test` in the cell's own frame.
    template <class Test>
    std::optional<std::uint32_t> first_sphere(const EnvCell& cell, const Test& test) const {
        for (std::uint32_t i = 0; i < spheres_.size(); ++i) {
            if (test(Sphere{cell.position.frame.globaltolocal(spheres_[i].center), spheres_[i].radius})) {
                return i;
            }
        }
        return std::nullopt;
    }

    std::optional<std::uint32_t> first_reaching(const EnvCell& cell) const {
        return first_sphere(cell,
                            [&](const Sphere& local) { return cell.shape->volume.sphere_intersects_cell_bsp(local); });
    }

    // Quirk: a portal's outline is never used. An exit is its whole plane, and a neighbour joins wherever the sphere
    // reaches its volume, even through a wall.
    void find_transit_cells(const EnvCell& cell) {
        std::optional<std::uint32_t> exit;
        std::uint32_t index = 0;
        for (const CellPortal& portal : cell.portals) {
            const Plane& plane = portal.polygon->plane();
            if (portal.leads_outside) {
                const auto at_plane = [&](const Sphere& s) {
                    return std::abs(plane.distance(s.center)) < s.radius + epsilon;
                };
                exit = !exit && !list_.added_outside && first_sphere(cell, at_plane) ? index : exit;
            } else if (!list_.contains(portal.other_cell)) {
                const float outwards = portal.side == Side::Negative ? 1 : -1;
                const auto past_plane = [&](const Sphere& s) {
                    return outwards * plane.distance(s.center) > -(s.radius + epsilon);
                };
                if (const auto sphere = portal.other ? first_reaching(*portal.other) : first_sphere(cell, past_plane)) {
                    list_.add(portal.other, {portal.other_cell, JoinReason::Portal, cell.id(), index, *sphere},
                              observer_);
                }
            }
            ++index;
        }
        if (exit) {
            exit_cell_ = cell.id();
            exit_portal_ = *exit;
            add_all_outside_cells();
        }
    }

    // Only a land cell that cell-list-kept has left in the list can be met before the outdoors has been added.
    void find_transit_cells(const LandCell& cell) {
        if (!list_.added_outside) {
            add_all_outside_cells();
        }
        if (cell.building) {
            check_building_transit(cell);
        }
    }

    void check_building_transit(const LandCell& cell) {
        std::uint32_t index = 0;
        for (const BuildingPortal& portal : cell.building->portals) {
            if (const auto sphere = portal.leads_in ? first_reaching(*portal.room_cell) : std::nullopt) {
                list_.add(portal.room_cell, {portal.room, JoinReason::Building, cell.id(), index, *sphere}, observer_);
                list_.hits_interior_cell = true;
            }
            ++index;
        }
    }

    void add_all_outside_cells() {
        list_.added_outside = true;
        if (spheres_.empty()) {
            add_cells_under({position_.frame.origin, 0}, 0);
        }
        for (std::uint32_t i = 0; i < spheres_.size(); ++i) {
            // A head straight above an equal foot has the same cells.
            const bool repeats = i > 0 && horizontal(spheres_[i].center) == horizontal(spheres_[i - 1].center) &&
                                 spheres_[i].radius == spheres_[i - 1].radius;
            if (!repeats && !add_cells_under(spheres_[i], i)) {
                return;
            }
        }
    }

    // The test is of a square, not a circle, and it never reaches beyond the adjacent cells.
    bool add_cells_under(const Sphere& sphere, std::uint32_t index) {
        const auto under = adjust_to_outside(position_.cell, sphere.center);
        if (!under) {
            return false;
        }
        add_land_cell(under->cell, under->cell == position_.cell ? JoinReason::OwnCell : JoinReason::Outdoors, index);

        const LandCoord coord = LandCoord::of(under->cell);
        const float u = under->point.x - static_cast<float>(coord.x & 7) * land_cell_length;
        const float v = under->point.y - static_cast<float>(coord.y & 7) * land_cell_length;
        const bool east = u > land_cell_length - sphere.radius;
        const bool west = u < sphere.radius;
        const bool north = v > land_cell_length - sphere.radius;
        const bool south = v < sphere.radius;
        const auto add_if = [&](bool reached, int x, int y) {
            if (const LandCoord neighbour{coord.x + x, coord.y + y}; reached && neighbour.on_map()) {
                add_land_cell(neighbour.id(), JoinReason::OutdoorNeighbour, index);
            }
        };
        if (east || west || north || south) {
            add_if(east, 1, 0);
            add_if(east && north, 1, 1);
            add_if(east && south, 1, -1);
            add_if(west, -1, 0);
            add_if(west && north, -1, 1);
            add_if(west && south, -1, -1);
            add_if(north, 0, 1);
            add_if(south, 0, -1);
        }
        return true;
    }

    void add_land_cell(CellId id, JoinReason reason, std::uint32_t sphere) {
        list_.add(view_.cell(id), {id, reason, exit_cell_, exit_portal_, sphere}, observer_);
    }

    WorldView& view_;
    const Position& position_;
    std::span<const Sphere> spheres_;
    CellList& list_;
    CellListObserver* observer_;
    CellId exit_cell_; // the room, and its portal, by which the flood went outdoors
    std::uint32_t exit_portal_ = 0;
};

bool is_visible_from(const EnvCell& start, CellId id) {
    return id == start.id() ||
           (id.landblock() == start.id().landblock() && std::ranges::count(start.stab_list, id.number()) > 0);
}

} // namespace

bool find_cell_list(WorldView& view, const Position& position, std::span<const Sphere> spheres, CellList& list,
                    CellListObserver* observer) {
    return SphereFlood(view, position, spheres, list, observer).run();
}

const Cell* containing_cell(const CellList& list, CellId from, const Vec3& point) {
    const Cell* found = nullptr;
    for (const auto& [id, cell] : list.entries) {
        if (cell && cell->point_in_cell(point - block_offset(from, id))) {
            found = cell;
            if (id.is_indoors()) {
                break;
            }
        }
    }
    return found;
}

void prune_to_stab_list(const EnvCell& start, CellList& list, CellListObserver* observer) {
    for (std::size_t i = 0; i < list.entries.size();) {
        const CellId id = list.entries[i].id;
        if (is_visible_from(start, id)) {
            ++i;
            continue;
        }
        list.entries[i] = list.entries.back();
        list.entries.pop_back();
        if (observer) {
            observer->cell_pruned({id});
        }
    }
}

void prune_in_order(const EnvCell& start, CellList& list, CellListObserver* observer) {
    std::erase_if(list.entries, [&](const CellList::Entry& entry) {
        const bool pruned = entry.cell && !is_visible_from(start, entry.id);
        if (pruned && observer) {
            observer->cell_pruned({entry.id});
        }
        return pruned;
    });
}

} // namespace sweepscope
