#include "core/tools/audit/doorway.h"

namespace sweepscope::audit {
namespace {

/// How far from its doorway a door may stand.
constexpr float most_setback = 0.75f;

Box take_leaves(const Object& object, Doorway& doorway) {
    Box box;
    doorway.leaves.clear();
    for (std::size_t i = 0; object.pose && i < object.model->parts.size(); ++i) {
        const std::optional<PhysicsTree>& tree = object.model->parts[i].mesh->physics;
        for (const Polygon& polygon : tree ? std::span(tree->polygons) : std::span<const Polygon>()) {
            Corners corners = placed(polygon.corners(), object.part_position(i).frame, object.part_scale(i).z);
            for (Vec3& corner : corners) {
                corner = doorway.frame.globaltolocal(corner);
                box.add(corner);
            }
            doorway.leaves.emplace_back(polygon.id(), std::move(corners));
        }
    }
    return box;
}

/// An arch or a frame is flat too, but is meant to be walked through.
bool is_filled_in(const Doorway& doorway) {
    constexpr int side = 8;
    int shut = 0;
    for (int i = 0; i < side * side; ++i) {
        const std::div_t place = std::div(i, side);
        const Vec3 at = doorway.box.min + doorway.box.size() * (Vec3(place.rem, 0, place.quot) + 0.5f) / float{side};
        shut += doorway.is_shut_at(at.x, at.z) ? 1 : 0;
    }
    return shut > side * side * 2 / 3;
}

/// The door alone: `box` is still its own.
std::optional<Doorway> as_door(const Object& object, const Spawn& spawn) {
    if (object.state.has(PhysicsFlag::Ethereal) || object.weenie.has(WeenieFlag::Creature) ||
        object.position.frame.up().z < 0.95f) {
        return std::nullopt;
    }
    for (const float turn : {0.0f, 90.0f}) {
        Doorway doorway{&spawn, Frame(object.position.frame.origin)};
        doorway.frame.set_heading(object.position.frame.get_heading() + turn);
        doorway.box = take_leaves(object, doorway);
        const Vec3 size = doorway.box.size();
        if (!doorway.box.empty() && size.y < size.x / 2 && size.y < size.z / 3 && size.z > 0.9f &&
            is_filled_in(doorway)) {
            return doorway;
        }
    }
    return std::nullopt;
}

/// Anything wider is a room, in which the thing merely stands.
float widest_opening(const Box& door) {
    return std::max(2.5f * door.size().x, door.size().x + 3);
}

/// Of the portals that the door stands across, the nearest.
std::optional<Box> opening_by_portal(const Site& site, const Doorway& doorway) {
    const Box& door = doorway.box;
    std::optional<Box> best;
    const auto setback = [&](const Box& box) { return std::abs(box.center().y - door.center().y); };
    for (const EnvCell& room : site.block->env_cells) {
        for (const CellPortal& portal : room.portals) {
            Box box;
            for (const Vec3& corner : portal.polygon->corners()) {
                box.add(doorway.frame.globaltolocal(room.position.frame.localtoglobal(corner)));
            }
            const Vec3 overlap = glm::min(box.max, door.max) - glm::max(box.min, door.min);
            if (box.size().y < box.size().x / 3 && setback(box) < most_setback && overlap.x > door.size().x / 5 &&
                overlap.z > door.size().z / 3 && box.size().x < widest_opening(door) &&
                (!best || setback(box) < setback(*best))) {
                best = box;
            }
        }
    }
    return best;
}

float distance_to_wall(std::span<const Sheet* const> sheets, const Vec3& origin, const Vec3& direction) {
    float nearest = std::numeric_limits<float>::infinity();
    for (const Sheet* sheet : sheets) {
        for (const Polygon& polygon : sheet->survey->physics->polygons) {
            if (const auto reach =
                    polygon.hits_ray(sheet->to_local(origin), sheet->frame.globaltolocalvec(direction))) {
                nearest = std::min(nearest, *reach * sheet->scale);
            }
        }
    }
    return nearest;
}

/// The narrowest place near the door that has something solid on both sides.
std::optional<Box> opening_between_walls(const Site& site, const Doorway& doorway) {
    const std::span<const Sheet* const> sheets = site.sheets_in(*site.block->find_cell(doorway.door->position.cell));
    const Vec3 middle = doorway.box.center();
    std::optional<Box> best;
    for (const float setback : {0.0f, 0.1f, -0.1f, 0.2f, -0.2f, 0.35f, -0.35f, 0.5f, -0.5f}) {
        const Vec3 origin = doorway.frame.localtoglobal(middle + Vec3{0, setback, 0});
        const Box box{{middle.x - distance_to_wall(sheets, origin, -doorway.frame.right()), middle.y + setback,
                       doorway.box.min.z},
                      {middle.x + distance_to_wall(sheets, origin, doorway.frame.right()), middle.y + setback,
                       doorway.box.max.z}};
        if (box.size().x < (best ? best->size().x - 0.01f : widest_opening(doorway.box))) {
            best = box;
        }
    }
    return best;
}

} // namespace

bool Doorway::is_shut_at(float across, float up) const {
    return std::ranges::any_of(
        leaves, [&](const Polygon& leaf) { return leaf.hits_ray({across, box.min.y - 1, up}, {0, 1, 0}).has_value(); });
}

std::vector<Doorway> find_doorways(const Site& site) {
    std::vector<Doorway> doorways;
    for (const Spawn& spawn : site.spawns) {
        std::optional<Doorway> doorway = spawn.position.cell.landblock() == site.id
                                             ? as_door(site.objects.find(spawn.id)->object, spawn)
                                             : std::nullopt;
        if (!doorway) {
            continue;
        }
        std::optional<Box> opening = opening_by_portal(site, *doorway);
        if (opening || (opening = opening_between_walls(site, *doorway))) {
            opening->min.y = std::min(opening->min.y, doorway->box.min.y);
            opening->max.y = std::max(opening->max.y, doorway->box.max.y);
            doorway->box = *opening;
            doorways.push_back(std::move(*doorway));
        }
    }
    return doorways;
}

} // namespace sweepscope::audit
