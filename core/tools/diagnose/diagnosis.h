// A Diagnosis names every smallest set of switches under which the engine gives a differing record's answer.
#pragma once

#include "core/tools/captures/difference.h"
#include "core/tools/captures/listing.h"
#include "core/tools/captures/suspects.h"

namespace sweepscope::captures {

struct SwitchExplanation {
    SwitchSet switches;
    /// The reading of the record that they reproduce.
    std::uint8_t reading = 0;
    /// The first at which they part from retail, from 1; 0 if they part before any, or only in the answer.
    std::size_t sub_step = 0;
    /// What one of the two meets there and the other does not, if that is the difference.
    Element element;
    std::string element_name;
    /// It is retail that meets it.
    bool missed = false;
    explain::Sentence sentence;
};

/// "Explained by building-radial-query.", and where that parts from retail.
explain::Sentence describe(const SwitchExplanation& explanation);

inline constexpr std::string_view unexplained_advice =
    "Check first that the world here has all that the other engine had, such as its spawns.";

struct Diagnosis {
    std::size_t record = 0;
    /// Empty if nothing known reproduces the record.
    std::vector<SwitchExplanation> explanations;
    Difference difference;
};

/// One for each of `records`, which differ, in the same order. It uses every core, and advances `progress` once for
/// each.
std::vector<Diagnosis> diagnose(const Listing& listing, const Setting& setting, std::span<const std::size_t> records,
                                Progress& progress);

} // namespace sweepscope::captures
