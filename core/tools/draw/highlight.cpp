#include "core/tools/draw/highlight.h"

#include "core/base/lookup.h"
#include "core/engine/dat/records_geometry.h"
#include "core/engine/dat/source.h"
#include "core/engine/world/land_defs.h"
#include "core/model/surfaces/cell_geometry.h"
#include "core/model/surfaces/collision_geometry.h"
#include "core/model/surfaces/convex.h"

namespace sweepscope::draw {
namespace {

void add_polygon_by_id(Overlay& overlay, std::span<const Polygon> polygons, std::uint32_t id, const Frame& frame,
                       float scale, const Paint& paint) {
    if (const Polygon* found = find_by(polygons, id, &Polygon::id)) {
        add_polygon(overlay, found->corners(), frame, scale, paint);
    }
}

void add_portal(Overlay& overlay, const EnvCell& room, std::uint32_t portal, const Paint& paint) {
    if (portal < room.portals.size()) {
        add_polygon(overlay, room.portals[portal].polygon->corners(), frame_in(room.position, overlay.landblock), 1,
                    paint);
    }
}

void add_room_element(Overlay& overlay, const EnvCell& room, const Element& element, const Paint& paint) {
    const Frame frame = frame_in(room.position, overlay.landblock);
    if (element.kind == ElementKind::Cell) {
        // A volume is seen through two of its faces, and often with its neighbours.
        for (const Corners& face : room_faces(*room.shape)) {
            add_polygon(overlay, face, frame, 1, {paint.color, paint.fill / 3, paint.width, paint.dashed});
        }
    } else if (element.kind == ElementKind::PhysicsPolygon) {
        add_polygon_by_id(overlay, room.shape->physics.polygons, element.index, frame, 1, paint);
    } else if (element.kind == ElementKind::DrawnPolygon) {
        add_polygon_by_id(overlay, room.shape->drawn, element.index, frame, 1, paint);
    } else if (element.kind == ElementKind::Portal) {
        add_portal(overlay, room, element.index, paint);
    }
}

void add_land_element(Overlay& overlay, const LandCell& cell, const Element& element, const Paint& paint) {
    const Frame frame(block_offset(overlay.landblock, cell.id().landblock()));
    for (std::uint32_t i = 0; i < cell.triangles.size(); ++i) {
        if (element.kind == ElementKind::Cell || (element.kind == ElementKind::Triangle && element.index == i)) {
            // So large a sheet would drown whatever stands on it.
            add_polygon(overlay, cell.triangles[i].corners, frame, 1,
                        {paint.color, paint.fill / 2, paint.width, paint.dashed});
        }
    }
}

Box landblock_bounds(const Landblock& landblock) {
    Box box;
    for (const EnvCell& room : landblock.env_cells) {
        box.add(cell_bounds(room));
    }
    if (!landblock.is_dungeon()) {
        for (const LandCell& cell : landblock.land_cells) {
            box.add(cell_bounds(cell));
        }
    }
    return box;
}

void add_drawn_polygon(Overlay& overlay, const World& world, const Object& object, const Element& element,
                       const Paint& paint) {
    const auto record = dat::load<dat::GfxObj>(world.source(), object.model->parts[*element.part].mesh->id);
    if (const dat::Polygon* polygon = record ? dat::find_by_id(record->polygons, element.index) : nullptr) {
        const Frame frame = frame_in(object.part_position(*element.part), overlay.landblock);
        add_polygon(overlay, placed(record->vertex_array.corners(*polygon), frame, object.part_scale(*element.part)),
                    paint);
    }
}

void add_part_box(Overlay& overlay, const Object& object, std::size_t part, const Paint& paint) {
    const Box& box = object.model->parts[part].mesh->box;
    const Vec3 scale = object.part_scale(part);
    add_box(overlay, {box.min * scale, box.max * scale}, frame_in(object.part_position(part), overlay.landblock),
            {paint.color, paint.fill / 3, paint.width, true});
}

void add_solid_part(Overlay& overlay, const SolidPart& part, const Paint& paint) {
    const Frame frame = frame_in(part.position, overlay.landblock);
    for (const Polygon& polygon : part.tree->polygons) {
        add_polygon(overlay, polygon.corners(), frame, part.scale,
                    {paint.color, paint.fill / 2, paint.width * 0.75f, paint.dashed});
    }
}

void add_part_element(Overlay& overlay, const World& world, const Obstacle& obstacle, const Element& element,
                      const Paint& paint) {
    const Object& object = obstacle.object;
    const std::uint32_t part = *element.part;
    const std::optional<PhysicsTree>& tree = object.model->parts[part].mesh->physics;
    const SolidPart solid{part, tree ? &*tree : nullptr, object.part_position(part), object.part_scale(part).z};
    if (element.kind == ElementKind::DrawnPolygon) {
        add_drawn_polygon(overlay, world, object, element, paint);
    } else if (element.kind == ElementKind::PhysicsPolygon && solid.tree) {
        add_polygon_by_id(overlay, solid.tree->polygons, element.index, frame_in(solid.position, overlay.landblock),
                          solid.scale, paint);
    } else if (element.kind == ElementKind::Part && solid.tree) {
        add_solid_part(overlay, solid, paint);
    } else if (element.kind == ElementKind::Part) {
        add_part_box(overlay, object, part, paint);
    }
}

void add_whole_object(Overlay& overlay, const Obstacle& obstacle, const Paint& paint) {
    add_round_shapes(overlay, obstacle, paint);
    for (const SolidPart& part : obstacle.shapes.parts) {
        add_solid_part(overlay, part, paint);
    }
    for (std::size_t part = 0; obstacle.shapes.empty() && part < obstacle.object.model->parts.size(); ++part) {
        add_part_box(overlay, obstacle.object, part, paint);
    }
}

/// The rules may have given the object round shapes other than its model's.
template <class Round>
std::vector<Round> only_shape(const std::vector<Round>& in_use, const std::vector<Round>& of_model, std::size_t index) {
    const std::vector<Round>& all = index < in_use.size() ? in_use : of_model;
    return index < all.size() ? std::vector{all[index]} : std::vector<Round>{};
}

std::span<const BuildingPortal> portals_of(WorldView& view, const ObjectRef& shell) {
    for (const Building& building : view.landblock(shell.landblock()).buildings) {
        if (building.shell.object.ref == shell) {
            return building.portals;
        }
    }
    return {};
}

void add_building_portal(Overlay& overlay, WorldView& view, const Element& element, const Paint& paint) {
    const std::span<const BuildingPortal> portals = portals_of(view, *element.object);
    if (element.index < portals.size() && portals[element.index].room_cell != nullptr &&
        portals[element.index].room_portal) {
        add_portal(overlay, *portals[element.index].room_cell, *portals[element.index].room_portal, paint);
    }
}

/// A building is looked at from behind its lowest opening, which is its door.
void step_inside(Whereabouts& where, WorldView& view, const ObjectRef& shell) {
    for (const BuildingPortal& portal : portals_of(view, shell)) {
        if (portal.room_cell != nullptr &&
            (!where.cell.is_indoors() || floor_center(*portal.room_cell).z < where.floor.z)) {
            where.cell = portal.room;
            where.floor = floor_center(*portal.room_cell);
        }
    }
}

void add_object_element(Overlay& overlay, WorldView& view, const Obstacle& obstacle, const Element& element,
                        const Paint& paint) {
    const Model& model = *obstacle.object.model;
    const Shapes& shapes = obstacle.shapes;
    if (element.kind == ElementKind::Object) {
        add_whole_object(overlay, obstacle, paint);
    } else if (element.kind == ElementKind::Sphere) {
        add_round_shapes(
            overlay, {obstacle.object, {.spheres = only_shape(shapes.spheres, model.spheres, element.index)}}, paint);
    } else if (element.kind == ElementKind::CylSphere) {
        add_round_shapes(overlay, {obstacle.object, {only_shape(shapes.cylspheres, model.cylspheres, element.index)}},
                         paint);
    } else if (element.kind == ElementKind::Portal && element.object->source == ObjectSource::Building) {
        add_building_portal(overlay, view, element, paint);
    } else if (element.part && *element.part < model.parts.size()) {
        add_part_element(overlay, view.world(), obstacle, element, paint);
    }
}

std::optional<Whereabouts> landblock_whereabouts(const Landblock& landblock) {
    if (landblock.empty()) {
        return std::nullopt;
    }
    const bool is_rooms = landblock.is_dungeon() || landblock.land_cells.empty();
    const Cell& cell = is_rooms ? static_cast<const Cell&>(landblock.env_cells.front())
                                : landblock.land_cells[(cells_per_side + 1) * cells_per_side / 2];
    return Whereabouts{cell.id(), floor_center(cell), landblock_bounds(landblock)};
}

std::optional<Whereabouts> owner_whereabouts(WorldView& view, const DynamicObjects& objects, const Element& element) {
    if (!element.object) {
        const Cell* cell = element.cell ? view.cell(element.cell) : nullptr;
        return cell ? std::optional(Whereabouts{cell->id(), floor_center(*cell), cell_bounds(*cell)}) : std::nullopt;
    }
    const std::optional<Obstacle> obstacle = resolve_object(view, objects, *element.object);
    if (!obstacle) {
        return std::nullopt;
    }
    const Object& object = obstacle->object;
    Overlay boxes{object.position.cell.landblock()};
    add_whole_object(boxes, *obstacle, {});
    for (std::size_t part = 0; part < object.model->parts.size(); ++part) {
        add_part_box(boxes, object, part, {});
    }
    Whereabouts where{object.position.cell, object.position.frame.origin, boxes.bounds()};
    where.bounds.add(where.floor);
    return where;
}

} // namespace

void add_element(Overlay& overlay, WorldView& view, const DynamicObjects& objects, const Element& element,
                 const Paint& paint) {
    if (element.object) {
        if (const std::optional<Obstacle> obstacle = resolve_object(view, objects, *element.object)) {
            add_object_element(overlay, view, *obstacle, element, paint);
        }
    } else if (element.kind == ElementKind::Landblock) {
        const LandblockId id = element.cell.landblock();
        add_box(overlay, landblock_bounds(view.landblock(id)), Frame(block_offset(overlay.landblock, id)),
                {paint.color, 0, paint.width, true});
    } else if (const Cell* cell = element.cell ? view.cell(element.cell) : nullptr) {
        if (cell->as_env()) {
            add_room_element(overlay, *cell->as_env(), element, paint);
        } else {
            add_land_element(overlay, *cell->as_land(), element, paint);
        }
    }
}

void add_round_shapes(Overlay& overlay, const Obstacle& obstacle, const Paint& paint) {
    const Frame frame = frame_in(obstacle.object.position, overlay.landblock);
    const float scale = obstacle.object.scale;
    for (const auto& [low_point, radius, height] : obstacle.shapes.cylspheres) {
        add_cylinder(overlay, {frame.localtoglobal(low_point * scale), radius * scale, height * scale}, paint);
    }
    for (const auto& [center, radius] : obstacle.shapes.spheres) {
        add_sphere(overlay, {frame.localtoglobal(center * scale), radius * scale}, paint);
    }
}

std::optional<Whereabouts> whereabouts(WorldView& view, const DynamicObjects& objects, const Element& element) {
    if (element.kind == ElementKind::Landblock) {
        return landblock_whereabouts(view.landblock(element.cell.landblock()));
    }
    std::optional<Whereabouts> where = owner_whereabouts(view, objects, element);
    if (!where) {
        return std::nullopt;
    }
    if (element.kind != ElementKind::Object) {
        Overlay drawn{where->cell.landblock()};
        add_element(drawn, view, objects, element, {});
        where->bounds = drawn.empty() ? where->bounds : drawn.bounds();
    }
    if (element.kind == ElementKind::Object && element.object->source == ObjectSource::Building) {
        step_inside(*where, view, *element.object);
    }
    // A lamp on a wall is looked at from the floor beneath it.
    if (const EnvCell* room = element.object && where->cell ? view.env_cell(where->cell) : nullptr) {
        where->floor.z = floor_under(*room, where->floor + unit_z * 0.1f);
    }
    return where;
}

} // namespace sweepscope::draw
