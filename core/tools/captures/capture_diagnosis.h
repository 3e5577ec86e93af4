// A CaptureDiagnosis puts the differing records of a capture down to their causes.
#pragma once

#include "core/model/trace/trace.h"
#include "core/tools/captures/replayed_capture.h"

#include <map>

namespace sweepscope::captures {

struct Cause {
    /// The retail function to look in.
    std::string function;
    /// Empty unless known switches are the cause.
    SwitchSet switches;
    /// Ascending.
    std::vector<std::size_t> records;
    /// The one to look at first.
    std::size_t simplest = 0;
    /// How sure it is, in a word.
    std::string confidence;
    /// What goes wrong, and then paragraphs on the evidence and on what retail does there.
    explain::Sentence summary;
    std::vector<explain::Sentence> details;
    /// In retail's trace of the simplest record: the call or the test that decides it. It may be no_event.
    EventIndex event = no_event;
};

/// The function, or the switches if there is none.
std::string title_of(const Cause& cause);

struct CaptureDiagnosis {
    /// The likeliest first.
    std::vector<Cause> causes;
    /// How many records differed.
    std::size_t differing = 0;
    /// By record: the smallest sets of switches that reproduce it.
    std::map<std::size_t, std::vector<SwitchSet>> explained_by;

    /// The likeliest that has this record; null if none has.
    const Cause* cause_of(std::size_t record) const;
    std::span<const SwitchSet> switches_for(std::size_t record) const;
};

/// It uses every core.
CaptureDiagnosis diagnose_capture(const ReplayedCapture& capture, Progress& progress);

} // namespace sweepscope::captures
