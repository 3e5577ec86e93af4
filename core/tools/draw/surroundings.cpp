#include "core/tools/draw/surroundings.h"

#include "core/engine/dat/source.h"
#include "core/model/surfaces/cell_geometry.h"
#include "core/tools/draw/shapes.h"

namespace sweepscope::draw {
namespace {

/// Walls stand this high above the focus: over a human's head, and under any floor above.
constexpr float wall_height = 2.3f;
constexpr float shell_stub_height = 0.35f;
/// A building's walls and eaves reach about this far beyond its rooms.
constexpr float eaves = 1.6f;
/// Rooms that reach further than this are caves or halls, and only what is near the focus is opened.
constexpr float widest_opening = 30;
constexpr float dimmed_depth = 2.5f;
constexpr std::size_t most_cell_labels = 60;
constexpr LandblockId holtburg{0xA9B4};
constexpr LandblockId demo_hamlet{0x4040};

struct Complex {
    Box bounds;
    bool has_way_out = false;
};

/// The rooms that portals join to `start`.
Complex complex_round(const Landblock& landblock, const EnvCell& start) {
    Complex complex;
    std::vector<bool> is_found(landblock.land_cells.size() + landblock.env_cells.size());
    std::vector<const EnvCell*> waiting{&start};
    is_found.at(start.index) = true;
    while (!waiting.empty()) {
        const EnvCell& room = *waiting.back();
        waiting.pop_back();
        complex.bounds.add(cell_bounds(room));
        for (const CellPortal& portal : room.portals) {
            complex.has_way_out = complex.has_way_out || portal.leads_outside;
            if (portal.other != nullptr && !is_found.at(portal.other->index)) {
                is_found[portal.other->index] = true;
                waiting.push_back(portal.other);
            }
        }
    }
    return complex;
}

bool is_on_floor(const Box& room, float floor) {
    return room.min.z < floor + 1.5f && room.max.z > floor + 0.5f;
}

ShownSurroundings room_surroundings(const Landblock& landblock, const EnvCell& room, const Vec3& point) {
    // The cut stays under the room's own ceiling, or the floor above would hide it.
    const float height = std::min(point.z + wall_height, std::max(cell_bounds(room).max.z - 0.05f, point.z + 0.5f));
    Cutaway cutaway{.center = {landblock.id, point}, .height = height, .shell_height = point.z + shell_stub_height};

    const Complex complex = complex_round(landblock, room);
    if (landblock.is_dungeon() || (!complex.has_way_out && !room.seen_outside)) {
        cutaway.dim_below = point.z - dimmed_depth;
        return {Extent::Rooms, cutaway};
    }
    const float radius = length(horizontal(complex.bounds.size())) / 2 + eaves;
    if (radius < widest_opening) {
        cutaway.center.point = horizontal(complex.bounds.center()) + unit_z * point.z;
    }
    cutaway.radius = std::min(radius, widest_opening);
    return {Extent::Landscape, cutaway};
}

} // namespace

ShownSurroundings surroundings_of(const Landblock& landblock, CellId cell, const Vec3& point, float raise) {
    const EnvCell* room = landblock.find_env_cell(cell);
    if (!room) {
        const Extent extent = cell.is_env_cell() && landblock.is_dungeon() ? Extent::Rooms : Extent::Landscape;
        const float height = point.z + wall_height + 1 + raise;
        return {extent, raise == 0 ? Cutaway{} : Cutaway{{landblock.id, point}, widest_opening, height, height}};
    }
    ShownSurroundings around = room_surroundings(landblock, *room, point);
    around.cutaway.center.point.z += raise;
    around.cutaway.height += raise;
    around.cutaway.shell_height += raise;
    around.cutaway.dim_below += raise;
    return around;
}

std::optional<LandblockId> starting_landblock(const World& world) {
    const auto is_built_on = [&](LandblockId id) {
        return world.source().contains(dat::Kind::Cell, id.info_record()) ||
               !dat::env_cells_of(world.source(), id).empty();
    };
    for (const LandblockId town : {holtburg, demo_hamlet}) {
        if (is_built_on(town)) {
            return town;
        }
    }
    const std::vector<LandblockId> all = world.landblock_ids();
    if (all.empty()) {
        return std::nullopt;
    }
    const auto found = std::ranges::find_if(all, is_built_on);
    return found == all.end() ? all.front() : *found;
}

std::vector<CellId> isolated_cells(const Landblock& landblock, CellId cell, const Vec3& point, Isolation isolation) {
    const EnvCell* room = landblock.find_env_cell(cell);
    if (isolation == Isolation::None || !landblock.find_cell(cell) || (!room && isolation != Isolation::Cell)) {
        return {};
    }
    std::vector<CellId> cells{cell};
    if (isolation == Isolation::VisibleCells) {
        for (const std::uint16_t number : room->stab_list) {
            cells.push_back(CellId::in(landblock.id, number));
        }
    } else if (isolation == Isolation::Floor) {
        for (const EnvCell& other : landblock.env_cells) {
            if (&other != room && is_on_floor(cell_bounds(other), point.z)) {
                cells.push_back(other.id());
            }
        }
    }
    std::ranges::sort(cells);
    return cells;
}

Overlay floors_cut_away(const Landblock& landblock, const Cutaway& cutaway) {
    Overlay outlines{landblock.id};
    const Vec3 center = horizontal(cutaway.center.in(landblock.id));
    const Box above{center + Vec3(-cutaway.radius, -cutaway.radius, cutaway.height),
                    center + Vec3(cutaway.radius, cutaway.radius, cutaway.height + wall_height)};
    for (const EnvCell& room : landblock.env_cells) {
        if (cutaway.radius == Cutaway::unlimited || !cell_bounds(room).overlaps(above)) {
            continue;
        }
        const Frame& frame = room.position.frame;
        for (const Polygon& polygon : room.shape->physics.polygons) {
            if (frame.localtoglobalvec(polygon.normal()).z > 0.5f &&
                above.contains(frame.localtoglobal(center_of(polygon.corners())))) {
                add_polygon(outlines, polygon.corners(), frame, 1, {colors::text.faded(0.22f), 0.035f, 1});
            }
        }
    }
    return outlines;
}

Overlay shell_outlines(const Landblock& landblock) {
    Overlay outlines{landblock.id};
    for (const Building& building : landblock.buildings) {
        for (const SolidPart& part : building.shell.shapes.parts) {
            for (const Polygon& polygon : part.tree->polygons) {
                add_polygon(outlines, polygon.corners(), part.position.frame, part.scale,
                            {colors::shell.faded(0.7f), 0.05f, 1.25f});
            }
        }
    }
    return outlines;
}

Overlay cell_id_labels(const Landblock& landblock, const DisplayOptions& options, const Cutaway& cutaway,
                       const Vec3& point) {
    std::vector<std::pair<float, const Cell*>> nearest;
    const auto consider = [&](const Cell& cell) {
        const Box bounds = cell_bounds(cell);
        const bool is_in_sight = !cell.as_env() || !cutaway.is_active() || is_on_floor(bounds, cutaway.center.point.z);
        if (options.shows(cell.id()) && is_in_sight && is_finite(bounds.center())) {
            nearest.emplace_back(length(bounds.center() - point), &cell);
        }
    };
    std::ranges::for_each(landblock.land_cells, consider);
    if (options.extent == Extent::Rooms || !landblock.is_dungeon()) {
        std::ranges::for_each(landblock.env_cells, consider);
    }
    std::ranges::sort(nearest);
    nearest.resize(std::min(nearest.size(), most_cell_labels));

    Overlay labels{landblock.id, Occlusion::Hidden};
    for (const auto& [distance, cell] : nearest) {
        add_label(labels, floor_center(*cell), to_string(cell->id()),
                  cell->as_env() ? colors::contact_plane : colors::quiet_text);
    }
    return labels;
}

} // namespace sweepscope::draw
