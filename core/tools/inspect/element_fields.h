// The fields of each kind of element. Each function throws Error if a record that it needs is damaged.
#pragma once

#include "core/tools/inspect/field.h"
#include "core/tools/inspect/level.h"

namespace sweepscope::inspect {

Fields landblock_fields(const Level& level, const Landblock& landblock);
Fields land_cell_fields(const Level& level, const LandCell& cell);
Fields env_cell_fields(const Level& level, const Landblock& landblock, const EnvCell& cell);

Fields object_fields(const Level& level, const Obstacle& obstacle);
Fields part_fields(const Level& level, const Obstacle& obstacle, std::uint32_t part);
/// A model's parts and round shapes, as links into the object `ref`.
Fields model_fields(const Model& model, const ObjectRef& ref);

/// What the world SQL says of a spawn; empty if it has no such instance.
Fields instance_fields(const Level& level, ObjectId guid);

/// A polygon, BSP node, triangle, portal or round shape. Each is empty if there is no such member.
Fields cell_member_fields(const Level& level, const Cell& cell, const Element& element);
Fields object_member_fields(const Level& level, const Obstacle& obstacle, const Element& element);

/// One row that names an object and its model.
Field object_row(const Level& level, const Object& object);

/// Rows for the cells behind a building's portals and those seen through them.
Fields building_rooms(const Landblock& landblock, const Building& building);

} // namespace sweepscope::inspect
