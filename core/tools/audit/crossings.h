// Where a mover's path goes through what is drawn, or out of a room.
#pragma once

#include "core/tools/audit/walker.h"

namespace sweepscope::audit {

/// Gives `outcome` the first face that looks solid and that the segment goes in through, unless it has one already.
void find_crossing(std::span<const Sheet* const> sheets, const Vec3& from, const Vec3& to, MoveResult& outcome);

/// The stretch with no collision that it passed through; null if there was collision, or it passed through nothing.
const Patch* bare_patch(const MoveResult& outcome);

/// Where the segment leaves the room, or its end if it does not.
Vec3 exit_point(const EnvCell& room, const Vec3& from, const Vec3& to);

/// Does the point lie in the plane of one of the room's polygons?
bool is_on_a_surface(const EnvCell& room, const Vec3& point);

/// Is the nearest polygon that the ray meets one that faces away from it?
bool meets_a_back(const Sheet& sheet, const Vec3& origin, const Vec3& direction);

} // namespace sweepscope::audit
