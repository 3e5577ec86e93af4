#include "core/engine/world/registration.h"

#include "core/engine/world/land_defs.h"

#include <algorithm>

namespace sweepscope {
namespace {

constexpr std::size_t most_registered_cylspheres = 10;

// Quirk: a cylsphere is registered as a sphere about its base, whatever its height.
std::vector<Sphere> cylsphere_bases(const Obstacle& obstacle) {
    std::vector<Sphere> spheres;
    for (const CylSphere& shape : obstacle.shapes.cylspheres) {
        if (spheres.size() < most_registered_cylspheres) {
            spheres.push_back({obstacle.object.position.frame.localtoglobal(shape.low_point), shape.radius});
        }
    }
    return spheres;
}

void flood_cylspheres(WorldView& view, const Obstacle& obstacle, CellList& list, CellListObserver* observer) {
    const Position& position = obstacle.object.position;
    const bool flooded = find_cell_list(view, position, cylsphere_bases(obstacle), list, observer);
    if (flooded && !obstacle.object.has_weenie() && position.cell.is_indoors()) {
        prune_to_stab_list(*view.env_cell(position.cell), list, observer);
    }
}

// With all-shapes-tested, an object has cylspheres beside its parts.
void flood_parts(WorldView& view, const Obstacle& obstacle, CellList& list, CellListObserver* observer) {
    find_bbox_cell_list(view, obstacle.object, list, observer);
    if (!obstacle.shapes.cylspheres.empty()) {
        CellList more;
        flood_cylspheres(view, obstacle, more, nullptr);
        for (const auto& [id, cell] : more.entries) {
            list.add(cell, {id, JoinReason::OutdoorNeighbour}, observer);
        }
    }
}

void add_grid_cells(WorldView& view, const Obstacle& obstacle, CellList& list, CellListObserver* observer) {
    const std::uint64_t bits = grid_cells(obstacle, view.rules());
    for (std::uint32_t bit = 0; bit < 64; ++bit) {
        if ((bits >> bit & 1) != 0) {
            const CellId id = CellId::in(obstacle.object.position.cell.landblock(), bit + 1);
            list.add(view.cell(id), {id, JoinReason::Grid}, observer);
        }
    }
}

std::uint64_t grid_square(const Vec3& center, float radius) {
    // The rule truncates towards zero, so it differs from whole_cells just west or south of the landblock.
    const auto truncated = [](float metres) { return metres < 0 ? -whole_cells(-metres) : whole_cells(metres); };
    const auto first = [&](float at) { return std::max(0, truncated(at - radius)); };
    const auto last = [&](float at) { return std::min(cells_per_side - 1, truncated(at + radius)); };
    std::uint64_t bits = 0;
    for (int column = first(center.x); column <= last(center.x); ++column) {
        for (int row = first(center.y); row <= last(center.y); ++row) {
            bits |= std::uint64_t{1} << (cells_per_side * column + row);
        }
    }
    return bits;
}

bool is_left_over(const Cell* cell) {
    return cell && cell->as_env() && cell->as_env()->left_over;
}

} // namespace

RegisteredBy registered_by(const Obstacle& obstacle, const ObjectRules& rules) {
    const Object& object = obstacle.object;
    if (object.state.has(PhysicsFlag::ParticleEmitter)) {
        return RegisteredBy::OwnCell;
    }
    if (rules.grid_radius_registration) {
        return object.ref.source == ObjectSource::Cell ? RegisteredBy::OwnCell : RegisteredBy::Grid;
    }
    if (object.state.has(PhysicsFlag::HasPhysicsBSP) && !(rules.door_bounding_cylinder && object.has_weenie())) {
        return RegisteredBy::PartBoxes;
    }
    if (!obstacle.shapes.cylspheres.empty()) {
        return RegisteredBy::CylSpheres;
    }
    return object.has_weenie() ? RegisteredBy::SortingSphere : RegisteredBy::PartBoxes;
}

std::vector<CellId> calc_cross_cells(WorldView& view, const Obstacle& obstacle, CellListObserver* observer,
                                     std::span<const CellId> earlier) {
    const Position& position = obstacle.object.position;
    CellList list;
    if (view.rules().cell_list_kept) {
        for (const CellId id : earlier) {
            list.add(view.cell(id), {id}, nullptr);
        }
    }
    switch (registered_by(obstacle, view.rules())) {
    case RegisteredBy::PartBoxes:
        flood_parts(view, obstacle, list, observer);
        break;
    case RegisteredBy::CylSpheres:
        flood_cylspheres(view, obstacle, list, observer);
        break;
    case RegisteredBy::SortingSphere: {
        const Sphere& local = obstacle.object.model->sorting_sphere;
        const Sphere sphere{position.frame.localtoglobal(local.center), local.radius};
        find_cell_list(view, position, {&sphere, 1}, list, observer);
        break;
    }
    case RegisteredBy::OwnCell:
        list.add(view.cell(position.cell), {position.cell}, observer);
        break;
    case RegisteredBy::Grid:
        add_grid_cells(view, obstacle, list, observer);
        break;
    }

    // The game never loads a left-over cell, so its statics must not reach the cells that it does load.
    const bool confined = obstacle.object.ref.source == ObjectSource::Cell && is_left_over(view.cell(position.cell));
    std::vector<CellId> cells;
    for (const auto& [id, cell] : list.entries) {
        if (cell && (!confined || is_left_over(cell))) {
            cells.push_back(id);
        }
    }
    return cells;
}

std::uint64_t grid_cells(const Obstacle& obstacle, const ObjectRules& rules) {
    const Frame& frame = obstacle.object.position.frame;
    const float scale = obstacle.object.scale;
    std::uint64_t bits = 0;
    for (const CylSphere& shape : obstacle.shapes.cylspheres) {
        bits |= grid_square(frame.localtoglobal(shape.low_point * scale), shape.radius * scale);
    }
    for (const Sphere& shape : obstacle.shapes.spheres) {
        bits |= grid_square(frame.localtoglobal(shape.center * scale), shape.radius * scale);
    }
    for (const SolidPart& part : obstacle.shapes.parts) {
        const float radius = rules.grid_part_radius > 0 ? rules.grid_part_radius : part.tree->bounds().radius;
        bits |= grid_square(part.position.frame.origin, radius * part.scale);
    }
    return bits;
}

} // namespace sweepscope
