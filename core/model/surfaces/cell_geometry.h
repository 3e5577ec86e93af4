// The space that a cell takes up, in its landblock's coordinates.
#pragma once

#include "core/engine/world/landblock.h"
#include "core/model/surfaces/shape.h"

namespace sweepscope {

/// An EnvCell's vertices, or a land cell's terrain.
Box cell_bounds(const Cell& cell);

/// The faces of a room's convex volume, looking outwards, in its own frame.
std::vector<Corners> room_faces(const CellShape& shape);

/// The middle of a cell's floor.
Vec3 floor_center(const Cell& cell);

/// The height of the highest floor of the cell that is under `point`, or else of the cell's lowest point.
float floor_under(const EnvCell& cell, const Vec3& point);

Shape terrain_shape(const LandCell& cell);

/// The terrain without what runs through rooms. The game never shows it there, and it would cover floors and hatches.
Shape terrain_outside_rooms(const LandCell& cell, const Landblock& landblock);

} // namespace sweepscope
