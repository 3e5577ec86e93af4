// The radial query is not retail's. Three switches add it, and differ in who gets it.
#pragma once

#include "core/engine/sweep/transition/transition.h"

namespace sweepscope::inline SWEEP_BUILD {

/// Land cells offer this mover their terrain only: no building and no shadow list.
inline bool is_gated(const Transition& t) {
    return (t.rules.indoor_gate || (t.rules.viewer_gate_exemption && !t.mover.flags.has(MoverFlag::IsViewer))) &&
           t.path.check_pos.cell.is_indoors();
}

inline bool has_radial_query(const Transition& t) {
    const Rules& rules = t.rules;
    return (rules.building_radial_query || rules.indoor_gate || rules.viewer_gate_exemption) && !rules.terrain_only &&
           !is_gated(t) && t.path.insert_type != InsertType::InitialPlacement;
}

/// Tests every shell and every object of the nine land cells round the foot, each once, by ascending cell.
TransitionState radial_query(Transition& t);

} // namespace sweepscope::inline SWEEP_BUILD
