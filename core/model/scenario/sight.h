// Sight on an ACE server is a sweep. The attacker sees its target if the target is among the objects hit.
#pragma once

#include "core/engine/motion/stage.h"
#include "core/model/scenario/actors.h"

namespace sweepscope {

/// What ACE sweeps for a monster that casts projectiles.
inline constexpr DatId sight_setup{0x02000124};

/// That Setup as a missile. In a world that lacks it, retail's dummy sphere stands in.
Mover sight_missile(const World& world);

/// None if either mover is in no cell.
std::optional<SweepRequest> sight_request(const Stage& stage, const SightProbe& probe);

} // namespace sweepscope
