// Checking a record runs it through the engine, by itself, and says whether the answers match.
#pragma once

#include "core/tools/captures/listing.h"

namespace sweepscope::captures {

struct RecordCheck {
    Agreement agreement = Agreement::NotReplayed;
    /// The reading that matches, or else the likeliest.
    std::uint8_t reading = 0;
    /// The engine's sweep in one word.
    TransitionState result = TransitionState::OK;
    /// The keys of the answer that the record has.
    formats::AnswerKeys compared;
    /// The distance between the two end positions.
    float gap = 0;
    /// Why there is no telling, or why it was not replayed.
    std::string reason;

    bool is_decided() const { return agreement == Agreement::Matches || agreement == Agreement::Differs; }
};

/// Whatever keeps it from being read or run goes into the result.
RecordCheck check_record(RecordReader& reader, std::size_t index);

/// Why the answer may be no verdict. Empty if the world has all that it could depend on.
std::string lack_near(RequestRunner& runner, const Reading& reading);

/// Calls `visit` with each number below `count`, on every core and with a reader for that thread alone. It advances
/// `progress` once for each.
void for_each_on_all_cores(const Listing& listing, const ReplayWorld& world, std::size_t count, Progress& progress,
                           const std::function<void(RecordReader&, std::size_t)>& visit);

/// The indices of those that differ.
std::vector<std::size_t> differing_records(std::span<const RecordCheck> checks);

} // namespace sweepscope::captures
