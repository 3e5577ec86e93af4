// A Doorway is the opening that a closed door is meant to shut. Nothing marks a spawn as a door, so it is told by its
// shape: solid, upright, flat and filled in, and standing across a portal or between two walls.
#pragma once

#include "core/tools/audit/site.h"

namespace sweepscope::audit {

struct Doorway {
    const Spawn* door = nullptr;
    /// At the door. Its x runs across the opening, its y through it, and its z up.
    Frame frame;
    /// In that frame: the opening across and up, and through it the door and the jambs.
    Box box;
    /// The door's own polygons, in that frame.
    std::vector<Polygon> leaves;

    /// Does the door lie on the line through the opening at this place?
    bool is_shut_at(float across, float up) const;
};

/// Those of the site's own landblock.
std::vector<Doorway> find_doorways(const Site& site);

} // namespace sweepscope::audit
