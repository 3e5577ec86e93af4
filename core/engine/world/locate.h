// Finding the cell that a point is in.
#pragma once

#include "core/engine/world/world_view.h"

namespace sweepscope {

/// `cell` itself if it holds `point`. Otherwise the first that does in its stab list, or with `search` off, among the
/// cells behind its portals. Null if there is none.
const EnvCell* find_visible_child_cell(WorldView& view, const EnvCell& cell, const Vec3& point, bool search);

/// Retail's AdjustPosition: `position` in the loaded cell that holds `center`, a point of its own frame. It never turns
/// an outdoor id into an indoor one.
std::optional<Position> adjust_position(WorldView& view, const Position& position, const Vec3& center,
                                        bool search = true);

/// Not retail's: `position` in whichever EnvCell of its landblock holds `center`, preferring the one that it names, or
/// else in the land cell under it. A dungeon has no outdoors to fall back on unless `position` names a land cell.
std::optional<Position> locate(WorldView& view, const Position& position, const Vec3& center = {0, 0, 0.475f});

/// Where retail's terrain is over or under a point; none off the map, or where there is no terrain.
std::optional<float> terrain_height(WorldView& view, LandblockId landblock, const Vec3& point);

} // namespace sweepscope
