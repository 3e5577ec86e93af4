#include "core/tools/conform/landmarks.h"

#include "core/engine/world/land_defs.h"
#include "core/model/surfaces/convex.h"

namespace sweepscope::conform {
namespace {

enum class Family : std::uint8_t { Ground, Room, Portals, Object };

// Gathers landmarks by sort. It keeps a few random specimens of each, as a dungeon repeats one room hundreds of times.
class Sorter {
public:
    explicit Sorter(Dice& dice) : dice_(dice) {}

    /// Where to put the specimen's landmarks, or null if it is not kept.
    std::vector<Landmark>* specimen(std::uint64_t key) {
        constexpr std::size_t most = 12;
        Specimens& sort = sorts_[key];
        const std::size_t slot = ++sort.seen <= most ? sort.seen - 1 : dice_.below(sort.seen);
        sort.kept.resize(std::min(sort.seen, most));
        return slot < most ? &(sort.kept[slot] = {}) : nullptr;
    }

    std::vector<LandmarkSort> sorts() const {
        std::vector<LandmarkSort> list;
        for (const auto& [key, sort] : sorts_) {
            LandmarkSort joined{key};
            std::ranges::copy(std::views::join(sort.kept), std::back_inserter(joined.landmarks));
            if (!joined.landmarks.empty()) {
                list.push_back(std::move(joined));
            }
        }
        return list;
    }

private:
    struct Specimens {
        std::size_t seen = 0;
        std::vector<std::vector<Landmark>> kept;
    };

    Dice& dice_;
    std::map<std::uint64_t, Specimens> sorts_;
};

void add_polygon(const Polygon& polygon, const Position& position, float scale, std::vector<Landmark>& landmarks) {
    if (!polygon.is_degenerate()) {
        landmarks.push_back({position.cell, placed(polygon.corners(), position.frame, scale),
                             position.frame.localtoglobalvec(polygon.normal())});
    }
}

void add_shapes(const Obstacle& obstacle, std::vector<Landmark>& landmarks) {
    const auto& [cell, frame] = obstacle.object.position;
    const float scale = obstacle.object.scale;
    for (const SolidPart& part : obstacle.shapes.parts) {
        for (const Polygon& polygon : part.tree->polygons) {
            add_polygon(polygon, part.position, part.scale, landmarks);
        }
    }
    // Also those that retail passes over for a physics tree, since another engine may not.
    for (const CylSphere& shape : obstacle.object.model->cylspheres) {
        const Vec3 base = frame.localtoglobal(shape.low_point * scale);
        landmarks.push_back({cell, {base, base + unit_z * (shape.height * scale)}, zero_vector, shape.radius * scale});
    }
    for (const Sphere& shape : obstacle.object.model->spheres) {
        landmarks.push_back({cell, {frame.localtoglobal(shape.center * scale)}, zero_vector, shape.radius * scale});
    }
    if (landmarks.empty()) {
        landmarks.push_back({cell, {frame.origin}, zero_vector, 0.1f});
    }
}

void add_obstacle(const Obstacle& obstacle, Sorter& sorter) {
    const Object& object = obstacle.object;
    const auto in_other_landblock = [&](CellId cell) { return cell.landblock() != object.position.cell.landblock(); };
    const std::uint64_t key =
        mixed(Family::Object, object.model->id.value, object.ref.source, object.state.bits(), object.weenie.bits(),
              object.position.cell.is_indoors(), std::min<std::size_t>(obstacle.cells.size(), 2),
              std::ranges::any_of(obstacle.cells, in_other_landblock), object.position.frame.up().z < 0.99f,
              object.has_weenie() && object.scale != 1);
    if (std::vector<Landmark>* landmarks = sorter.specimen(key)) {
        add_shapes(obstacle, *landmarks);
    }
}

void add_room(const EnvCell& room, Sorter& sorter) {
    const CellShape& shape = *room.shape;
    if (auto* walls = sorter.specimen(mixed(Family::Room, shape.environment.value, shape.cell_struct))) {
        for (const Polygon& polygon : shape.physics.polygons) {
            add_polygon(polygon, room.position, 1, *walls);
        }
    }
    for (const CellPortal& portal : room.portals) {
        const bool leads_nowhere = !portal.leads_outside && !portal.other;
        const bool upright = std::abs(portal.polygon->normal().z) < 0.5f;
        const std::uint64_t which_exit = portal.leads_outside ? mixed(shape.environment.value, shape.cell_struct) : 0;
        const bool restricted = room.restriction || (portal.other && portal.other->restriction);
        if (auto* portals = sorter.specimen(mixed(Family::Portals, which_exit, leads_nowhere, upright, restricted))) {
            add_polygon(*portal.polygon, room.position, 1, *portals);
        }
    }
}

// What lies across each side of the cell that it shares with another landblock: 1 land, 2 sea, 4 nothing.
unsigned borders_of(WorldView& view, const LandCell& cell) {
    const LandCoord own = LandCoord::of(cell.id());
    unsigned borders = 0;
    for (const auto& [east, north] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        const LandCoord beside{own.x + east, own.y + north};
        const Cell* other = beside.on_map() ? view.cell(beside.id()) : nullptr;
        if (!other) {
            borders |= 4;
        } else if (other->id().landblock() != cell.id().landblock()) {
            borders |= other->as_land()->open_sea ? 2 : 1;
        }
    }
    return borders;
}

void add_ground(WorldView& view, const LandCell& cell, Sorter& sorter) {
    // Level, sloping, nearly too steep to walk on, just too steep, and a cliff.
    const std::array slope_bounds{0.999f, 0.75f, Rules{}.floor_z(), 0.55f};
    const unsigned borders = borders_of(view, cell);
    for (const TerrainTriangle& triangle : cell.triangles) {
        const auto slope = std::ranges::count_if(slope_bounds, [&](float z) { return triangle.plane.normal.z < z; });
        const std::uint64_t key =
            mixed(Family::Ground, borders > 1 ? 0 : slope, cell.water, borders, bool{cell.restriction});
        if (std::vector<Landmark>* landmarks = sorter.specimen(key)) {
            landmarks->push_back(
                {cell.id(), {triangle.corners.begin(), triangle.corners.end()}, triangle.plane.normal});
        }
    }
}

AimPoint aim_at_round(const Landmark& shape, Dice& dice) {
    if (shape.corners.size() == 1) {
        const Vec3 normal = dice.direction();
        return {shape.cell, shape.corners[0] + normal * shape.radius, normal};
    }
    const Vec3 outward = dice.level_direction();
    if (dice.chance(0.3f)) {
        return {shape.cell, shape.corners[1] + outward * (shape.radius * std::min(dice.between(0, 1.5f), 1.0f)),
                unit_z};
    }
    return {shape.cell, glm::mix(shape.corners[0], shape.corners[1], dice.between(0, 1)) + outward * shape.radius,
            outward};
}

} // namespace

std::vector<LandmarkSort> level_landmarks(WorldView& view, LandblockId landblock, Dice& dice) {
    Sorter sorter(dice);
    const Landblock& level = view.landblock(landblock);
    if (!level.is_dungeon()) {
        std::ranges::for_each(level.land_cells, [&](const LandCell& cell) { add_ground(view, cell, sorter); });
    }
    std::ranges::for_each(level.env_cells, [&](const EnvCell& room) { add_room(room, sorter); });
    std::ranges::for_each(level.buildings, [&](const Building& building) { add_obstacle(building.shell, sorter); });
    std::ranges::for_each(view.statics(landblock), [&](const Obstacle& obstacle) { add_obstacle(obstacle, sorter); });
    return sorter.sorts();
}

std::vector<LandmarkSort> spawn_landmarks(const DynamicObjects& objects, LandblockId landblock, Dice& dice) {
    Sorter sorter(dice);
    for (const Obstacle& obstacle : objects.all()) {
        if (obstacle.object.position.cell.landblock() == landblock) {
            add_obstacle(obstacle, sorter);
        }
    }
    return sorter.sorts();
}

AimPoint aim_at(const Landmark& landmark, Dice& dice) {
    const std::vector<Vec3>& corners = landmark.corners;
    if (corners.size() < 3) {
        return aim_at_round(landmark, dice);
    }
    const std::size_t first = dice.below(corners.size());
    Vec3 point = corners[first];
    if (dice.chance(0.8f)) {
        point = glm::mix(point, corners[(first + 1) % corners.size()], dice.between(0, 1));
        if (dice.chance(0.5f)) {
            const Vec3& across = corners[(first + 2 + dice.below(corners.size() - 2)) % corners.size()];
            point = glm::mix(point, across, dice.between(0, 0.8f));
        }
    }
    return {landmark.cell, point, landmark.normal};
}

} // namespace sweepscope::conform
