// Replaying runs each record of a capture through the engine, by itself, and says whether the answers match.
#pragma once

#include "core/tools/captures/listing.h"
#include "core/tools/captures/trial.h"

namespace sweepscope::captures {

enum class Agreement : std::uint8_t {
    Matches,
    Differs,
    NotReplayed, // the world lacks its cell or its scene, or its numbers cannot be swept
};

struct RecordCheck {
    Agreement agreement = Agreement::NotReplayed;
    /// The reading that matches, or else the likeliest.
    std::uint8_t reading = 0;
    /// The engine's sweep in one word.
    TransitionState result = TransitionState::OK;
    /// The distance between the two end positions.
    float gap = 0;
    /// Why it was not replayed.
    std::string error;
};

/// Tries each of a record's readings until one matches.
RecordCheck judge(Referee& referee, std::span<const Trial> readings);

/// It is called from many threads at once, with the reading that the verdict names and that thread's referee.
using ReplayVisitor = std::function<void(std::size_t index, const RecordCheck&, const Trial&, Referee&)>;

/// The verdicts of the records from `first` up to, but without, `last`. It uses every core, and advances `progress`
/// once for each record. `visit` sees each record that could be replayed.
std::vector<RecordCheck> replay_records(const Listing& listing, const Setting& setting, std::size_t first,
                                        std::size_t last, Progress& progress, const ReplayVisitor& visit = {});

/// The indices of those that differ, where the first verdict is that of record `first`.
std::vector<std::size_t> differing_records(std::span<const RecordCheck> verdicts, std::size_t first = 0);

struct Tally {
    std::size_t matching = 0;
    std::size_t differing = 0;
    std::size_t not_replayed = 0;
};

Tally tally(std::span<const RecordCheck> verdicts);

/// "550 records: 275 match retail and 275 differ".
std::string describe(const Tally& tally, const Rules& rules);

/// "retail", or the switches that are on.
std::string rules_label(const Rules& rules);

/// A sentence for each of the commonest reasons why records were not replayed.
std::vector<std::string> describe_failures(const Listing& listing, std::span<const RecordCheck> verdicts);

/// A sentence for each switch that the recorded movers show by themselves.
std::vector<std::string> describe_mover_switches(const Listing& listing);

} // namespace sweepscope::captures
