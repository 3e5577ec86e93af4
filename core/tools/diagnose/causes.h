// The causes of a whole capture: its differing records grouped by what explains them and by where they happen.
#pragma once

#include "core/tools/captures/replay.h"
#include "core/tools/diagnose/diagnosis.h"

namespace sweepscope::captures {

struct CausePlace {
    /// Where the sweeps start. 0 for unexplained records that are grouped by how they differ, which `what` then says.
    CellId cell;
    /// "against polygon 5 of shell 0x01000A2B"; empty if nothing in particular is met.
    explain::Sentence what;
    std::vector<std::size_t> records;
};

struct Cause {
    /// Empty for the records that nothing explains.
    SwitchSet switches;
    /// Ascending.
    std::vector<std::size_t> records;
    /// The busiest first.
    std::vector<CausePlace> places;
    /// Records that match as they are and would not under these switches, which tells against them.
    std::size_t contradicted = 0;
    /// Every one of its records is explained by causes that rank higher.
    bool alternative = false;
};

/// Matching records are checked against this many causes, and this many of them at most, evenly spread.
inline constexpr std::size_t checked_cause_limit = 16;
inline constexpr std::size_t checked_record_limit = 10'000;

/// Those that explain most come first, and among equals the least contradicted. Then come the alternatives, and last
/// the records that nothing explains, if there are any.
std::vector<Cause> rank_causes(const Listing& listing, const Setting& setting, std::span<const RecordCheck> verdicts,
                               std::span<const Diagnosis> diagnoses, Progress& progress);

/// "412 of 431 differing sweeps are explained by building-radial-query, all in 0xA9B40147 against polygon 5 of ...".
explain::Sentence describe(const Cause& cause, std::size_t differing);

/// "in 0xA9B40147 against polygon 5 of shell 0x01000A2B".
explain::Sentence describe(const CausePlace& place);

} // namespace sweepscope::captures
