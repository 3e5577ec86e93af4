// Causes in words, each with the record to look at first and the event that decides it.
#pragma once

#include "core/tools/diagnose/attribution.h"
#include "core/tools/diagnose/plain_facts.h"

namespace sweepscope::diagnose {

/// The first `alone` of `own` need no switch but the first.
Cause switch_cause(const SortedSamples& samples, const SwitchNames& switches, const Samples& own, std::size_t alone);

/// `rules` are those under which the lead was found.
Cause lead_cause(const SortedSamples& samples, const Rules& rules, const CheckedLead& checked);

Cause fact_cause(const SortedSamples& samples, FactKind kind, const Samples& own);

Cause unknown_cause(const SortedSamples& samples, const Samples& own);

/// How an engine stands to a preset.
struct EngineLikeness {
    std::string_view preset;
    /// How many of the preset's switches the records show, and how many they could not show.
    std::size_t shown = 0;
    std::size_t untested = 0;
    SwitchNames mended;
    SwitchNames added;
    /// Those that no switch explains.
    std::size_t other_records = 0;
};

/// "This engine is ACE, except that it slides at ledges as retail does."
std::string engine_sentence(const EngineLikeness& likeness);

} // namespace sweepscope::diagnose
