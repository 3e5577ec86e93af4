// A scenario on the retail client beside the same scenario on an ACE server: who ends up differently, and because of
// which of ACE's departures.
#pragma once

#include "core/base/progress.h"
#include "core/model/scenario/run.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::explain {

struct ServerDifference {
    /// A mover, a probe, or a spawn that the scenario places.
    ObjectId actor;
    std::string label;
    /// The first in which it differs.
    Tick tick = 0;
    Position client_end;
    Position server_end;
    /// Enough of the server's switches to give its whole course, with none to spare.
    std::vector<std::string> switches;
    Sentence sentence;
};

/// `rules` without the switches of the preset ace.
Rules client_rules(Rules rules);

/// The two are runs of one scenario, and the server's rules include the client's. Positions within a millimetre are the
/// same. Cameras are left out, since a server has none.
std::vector<ServerDifference> server_differences(const Run& client, const Run& server, Progress* progress = nullptr);

/// Why a player whose sweep differs on ACE is not pulled back. Empty for any other actor, and unless just one of the
/// runs is ACE's.
std::string_view rubber_banding_note(const Run& first, const Run& second, ObjectId actor);

inline constexpr std::string_view ace_adopts_position =
    "ACE adopts a player's own position whatever its sweep says, so there is no rubber-banding.";

} // namespace sweepscope::explain
