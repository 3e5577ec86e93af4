// A CaptureDiagnosis puts the differing records of a capture down to their causes.
#pragma once

#include "core/tools/captures/replayed_capture.h"
#include "core/tools/diagnose/diagnosis.h"

namespace sweepscope::captures {

using diagnose::Cause;

/// Its switches, or else its function.
std::string title_of(const Cause& cause);

struct CaptureDiagnosis : diagnose::Diagnosis {
    /// Null if the record has none.
    const Cause* cause_of(std::size_t record) const;
    std::span<const SwitchNames> switches_for(std::size_t record) const;
};

/// Records that cannot be told are no evidence either way. It uses every core.
CaptureDiagnosis diagnose_capture(const ReplayedCapture& capture, Progress& progress);

} // namespace sweepscope::captures
