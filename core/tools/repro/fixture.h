// A Fixture is a stretch of a run as a scenario that needs no dats. It steps as the original does under its own rules,
// under retail's, and with any one switch or preset added.
#pragma once

#include "core/formats/json/recorded_answer.h"
#include "core/tools/repro/run_digest.h"
#include "core/tools/repro/touched_parts.h"

namespace sweepscope::repro {

/// Which part of a run is wanted. Both ticks are included.
struct Cut {
    Tick first = 0;
    Tick last = 0;
    bool minimise = false;
    /// The mover or probe whose outcome minimising keeps. With 0: those that have expectations, else the first mover,
    /// else every probe.
    ObjectId subject;
    /// What another engine answered, if the run is a record of its capture. Minimising keeps whatever that
    /// engine may have met.
    std::optional<formats::RecordedAnswer> other_answer;

    static Cut whole(const Run& run) { return {run.first_tick(), run.last_tick()}; }
};

/// Throws an Error that gives the run's ticks unless the cut lies within them, and its subject is in the run.
void check_cut(const Run& run, const Cut& cut);

struct Fixture {
    Scenario scenario;
    /// In the original world.
    TouchedParts footprint;
    /// The ticks and actors that are as in the original.
    Watch watch;
    /// How many sets of rules it was compared under, and the names of those that change its outcome.
    std::size_t rule_sets = 0;
    std::vector<std::string> decisive_rules;
};

/// Throws Error if no fixture can be made that replays exactly, and Cancelled.
Fixture make_fixture(const Run& run, const Cut& cut, Progress& progress);

/// None for a probe that never looks.
std::optional<Tick> last_tick_present(const Run& run, std::size_t track);

/// What a scenario touches under these rules, with its surroundings.
TouchedParts footprint_of(const OpenedWorld& world, Scenario scenario, const Rules& rules, Progress& progress);

} // namespace sweepscope::repro
