// The verdict on a tick query that has another engine's answer.
#pragma once

#include "core/tools/captures/listing.h"
#include "core/tools/history/tick_history.h"

namespace sweepscope::captures {

/// Its reading is the sweep of the first tick that differs, or else the latest sweep before that or before the end.
Record judge_ticks(std::shared_ptr<const history::TickHistory> ticks, const RecordContext& context);

/// The sweep of a tick, which must have one, with the position and contact that the other engine had after that tick.
Reading reading_of_tick(const history::TickHistory& ticks, std::span<const history::ReplayedTick> replayed,
                        std::size_t tick);

/// "In tick 12 of 35, your engine ... and retail ...", for the last of the replayed ticks.
explain::Sentence describe_parting(const history::TickHistory& ticks, std::span<const history::ReplayedTick> replayed,
                                   const Rules& rules);

} // namespace sweepscope::captures
