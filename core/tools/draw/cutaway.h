// A Cutaway removes what is above a height and in the way of a round patch of floor, so that rooms show from outside.
#pragma once

#include "core/engine/world/spot.h"
#include "core/model/surfaces/piece.h"

namespace sweepscope::draw {

struct Cutaway {
    /// Further than anything in the world.
    static constexpr float unlimited = 1e6f;

    /// The cut is this far above its stated height. Levels are built to round numbers, and a face that lay exactly
    /// in the cut would flicker.
    static constexpr float clearance = 0.0037f;

    /// The middle of the floor that is to be seen.
    Spot center;
    float radius = unlimited;
    float height = unlimited;
    float shell_height = unlimited;
    /// What lies below this height is dimmed, so that the floors of a dungeon can be told apart.
    float dim_below = -unlimited;

    bool is_active() const { return height < unlimited; }

    /// Whether a point is cut away when seen along `sight`. cutaway.glsl applies the same rule.
    bool removes(const Spot& spot, const Vec3& sight, CutRole role) const;

    bool operator==(const Cutaway&) const = default;
};

} // namespace sweepscope::draw
