// A RecordDetail is all that there is to say of one record: both outcomes, why the engine gives its own, and where the
// two part.
#pragma once

#include "core/tools/captures/difference.h"
#include "core/tools/captures/record_check.h"

namespace sweepscope::captures {

/// A set of switches under which the engine gives a record's answer.
struct SwitchExplanation {
    SwitchNames switches;
    /// The first at which they part from retail, from 1; 0 if they part before any, or only in the answer.
    std::size_t sub_step = 0;
    /// What one of the two meets there and the other does not, if that is the difference.
    Element element;
    explain::Sentence sentence;
};

struct RecordDetail {
    /// The one that its check names. None if it could not be replayed, or is no request.
    std::optional<Reading> reading;
    std::optional<OwnVerdict> verdict;
    /// Null unless it is a tick query.
    std::shared_ptr<const history::TickHistory> ticks;
    // The rest is for a reading that was compared.
    /// Each follows its subject: "ends at (1, 2, 3) in 0x40400101 with no collision".
    std::string recorded_outcome;
    std::string own_outcome;
    explain::Sentence why;
    /// Empty unless it differs.
    Difference difference;
    std::vector<SwitchExplanation> explanations;
};

/// `explained_by` is what a diagnosis has found for it, if anything.
RecordDetail examine_record(RecordReader& reader, std::size_t index, const RecordCheck& check,
                            std::span<const SwitchNames> explained_by = {});

Trace trace_reading(RequestRunner& runner, const Reading& reading);

/// "indoor-gate + door-bounding-cylinder".
std::string to_string(const SwitchNames& switches);

} // namespace sweepscope::captures
