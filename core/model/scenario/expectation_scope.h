// Whom an expectation is about, and whether it says anything about them at all.
#pragma once

#include "core/model/scenario/run.h"

namespace sweepscope {

/// Places in Run::tracks. With no actor named they are the movers that the condition can be asked of, or if there are
/// none, the probes.
std::vector<std::size_t> tracks_judged(const Run& run, const Expectation& expectation);

/// Why the expectation is worthless: it names something that is not there, or it can never fail. None if it is sound.
std::optional<std::string> flaw_of(const Run& run, WorldView& view, const Expectation& expectation);

} // namespace sweepscope
