// The search for the known switches under which the engine gives the most of a capture's answers, and still gives every
// answer that it gave without them.
#pragma once

#include "core/engine/rules/deviations.h"
#include "core/tools/diagnose/diagnosis.h"
#include "core/tools/diagnose/sample_runner.h"

namespace sweepscope::diagnose {

/// A capture's samples in a world, sorted by how they fare under the rules that count as right.
struct SortedSamples {
    WorldPtr world;
    Rules rules;
    Samples differing;
    Samples matching;
};

/// Those of the samples that do not get their answers under the rules, in any reading.
Samples wrong_under(const WorldPtr& world, const Rules& rules, const Samples& samples, Progress& progress);

/// Each way to turn on a switch that one sweep can show, and that is not on already.
SwitchNames possible_switches(const Rules& rules);

/// The switches that `rules` have and `base` lacks.
SwitchNames added_switches(const Rules& base, const Rules& rules);

/// `name` must be a switch's, with or without a value.
const Deviation& switch_named(std::string_view name);
Rules without_switch(const Rules& rules, std::string_view name);

/// Every switch that it adds is needed for some record.
Rules find_switches(const SortedSamples& samples, Progress& progress);

/// A switch can agree with a new bug in the same place on some records, and hide it on the rest. It is dropped if it
/// changes most of the `unexplained` samples, and those are at least a quarter of all that it changes.
Rules without_lookalikes(const SortedSamples& samples, const Rules& rules, const Samples& unexplained,
                         Progress& progress);

} // namespace sweepscope::diagnose
