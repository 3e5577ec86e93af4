// The movers that cases are made with: the game's kinds, in the sizes and with the flags that they come in.
#pragma once

#include "core/engine/sweep/mover.h"
#include "core/tools/conform/dice.h"

namespace sweepscope::conform {

inline float foot_radius(const Mover& mover) {
    return mover.spheres[0].radius * mover.scale;
}

/// From the mover's origin to its foot's centre, before it is turned.
inline Vec3 foot_offset(const Mover& mover) {
    return mover.spheres[0].center * mover.scale;
}

/// A player or a creature. `natives` are the creatures of the user's own world, which get their turn if there are any.
Mover random_walker(std::span<const Mover> natives, Dice& dice);

/// A camera, a missile or something thrown.
Mover random_flier(Dice& dice);

/// Rerolls the flags that say whom it collides with, and whether it stops at edges.
void reroll_temperament(Mover& mover, Dice& dice);

} // namespace sweepscope::conform
