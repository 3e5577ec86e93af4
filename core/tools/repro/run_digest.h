// A RunDigest is what became of some of a scenario's actors in each tick, boiled down so that two runs can be compared
// bit for bit: the answer of every sweep, and where each body ended up.
#pragma once

#include "core/model/scenario/run.h"

#include <set>

namespace sweepscope::repro {

/// Which actors count, and from when.
struct Watch {
    Tick from = 0;
    /// Empty for all of them.
    std::set<ObjectId> actors;

    bool covers(ObjectId id) const { return actors.empty() || actors.contains(id); }
};

/// A hash for each tick that could be run.
using RunDigest = std::vector<std::uint64_t>;

/// Runs the scenario under these rules in place of its own, until its end or an error. `progress` advances each tick.
RunDigest run_digest(const OpenedWorld& world, const Scenario& scenario, const Rules& rules, const Watch& watch,
                     Progress& progress);

/// The outcome of a run that has been made, up to `last`.
RunDigest run_digest(const Run& run, Tick last, const Watch& watch);

/// Runs the scenario to its end under `observer`. An Error ends it early, as it ends a Run.
void observe(Simulation& simulation, const Scenario& scenario, TickObserver& observer, Progress& progress);

/// A set of rules, and the outcome that a fixture must have under it.
struct Variant {
    /// "retail", a switch or a preset; empty for the scenario's own rules.
    std::string name;
    Rules rules;
    RunDigest outcome;
};

/// The scenario's own rules first; then retail's, and its own with each switch and preset. None is listed twice.
std::vector<Variant> variants_of(const OpenedWorld& world, const Scenario& scenario, const Watch& watch,
                                 Progress& progress);

/// The first variant under which the scenario, in its own world, has another outcome. Null if there is none.
const Variant* first_mismatch(const Scenario& scenario, std::span<const Variant> variants, const Watch& watch,
                              Progress& progress);

} // namespace sweepscope::repro
