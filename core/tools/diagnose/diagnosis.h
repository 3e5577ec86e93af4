// A Diagnosis puts the sweeps on which another engine differs from retail down to causes, each in a retail function.
// docs/diagnosis.md describes the method.
#pragma once

#include "core/base/progress.h"
#include "core/model/scenario/world_source.h"
#include "core/model/trace/trace.h"
#include "core/tools/diagnose/sample.h"
#include "core/tools/explain/sentence.h"
#include "core/tools/what_if/what_if.h"

namespace sweepscope::diagnose {

/// Names as `--deviation` takes them, in the order of the table.
using SwitchNames = std::vector<std::string>;

enum class Confidence : std::uint8_t {
    Proved,     // the change gives the recorded answers of most of its records, and alters no record that matches
    Likely,     // it gives some, or alters a few that match
    Fact,       // the records show it by themselves
    Correlated, // its records have it in common, and nothing more is known
    Unknown,
};

std::span<const Named<Confidence>> names_of(Confidence);

struct Cause {
    /// The retail function to look in, spelled as in the call tree. Empty only if nothing at all is known.
    std::string function;
    /// Empty unless known switches are the cause.
    SwitchNames switches;
    /// The change that gives the recorded answers; for a correlation, the one to which they are most sensitive.
    std::optional<what_if::WhatIf> what_if;
    Confidence confidence = Confidence::Unknown;
    /// The index of each record put down to it, ascending. No record has two causes.
    std::vector<std::size_t> records;
    /// How many of them it gives exactly, and how many matching records it would alter.
    std::size_t reproduced = 0;
    std::size_t contradicted = 0;
    /// It has no records of its own: it explains those of the first cause nearly as well.
    bool is_alternative = false;

    /// The record to look at first, and the event that decides it, in its trace under the rules that count as right.
    std::size_t simplest = 0;
    EventIndex event = no_event;

    /// What retail does there and what the other engine does; how sure that is, and why; how the function works.
    explain::Sentence finding;
    explain::Sentence evidence;
    std::string background;
};

/// A switch that is not named as a cause, though it comes close.
struct NearMiss {
    std::string name;
    std::vector<std::size_t> records;
    std::string text;
};

struct Diagnosis {
    std::size_t differing = 0;
    /// The likeliest first, and the alternatives last.
    std::vector<Cause> causes;
    /// By record: each smallest set of the named switches under which the engine gives its answer.
    std::map<std::size_t, std::vector<SwitchNames>> explained_by;
    std::vector<NearMiss> near_misses;
    /// The rules that count as right, with every switch that is named.
    Rules rules;
    /// The preset that the engine is, or is a fork of, and the sentence that says so. Both may be empty.
    std::string preset;
    std::string engine;
};

/// `samples` are the matching ones as well as the differing, and `rules` are those that count as right. It uses every
/// core, and gives the same diagnosis with any number of them.
Diagnosis diagnose(const std::shared_ptr<const OpenedWorld>& world, const Rules& rules,
                   std::span<const SweepSample> samples, Progress& progress);

/// "bsp_find_collisions, in 84 of 87 differing sweeps."
std::string headline(const Cause& cause, const Diagnosis& diagnosis);

/// The headline, the finding and the evidence.
explain::Sentence describe(const Cause& cause, const Diagnosis& diagnosis);

} // namespace sweepscope::diagnose
