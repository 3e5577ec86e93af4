// The causes of a capture's tick queries. Switches and wrong numbers are tried over whole records. Where those fail and
// the fault is in a sweep, that sweep is handed to the diagnosis of sweeps.
#pragma once

#include "core/tools/diagnose/diagnosis.h"
#include "core/tools/history/tick_history.h"

namespace sweepscope::captures {

/// By the record's index; the matching ones too.
using TickRecords = std::map<std::size_t, std::shared_ptr<const history::TickHistory>>;

struct TickDiagnosis {
    std::vector<diagnose::Cause> causes;
    std::map<std::size_t, std::vector<diagnose::SwitchNames>> explained_by;
    /// For each record that has no cause here, the sweep in which it parts. With those come sweeps that agree.
    std::vector<diagnose::SweepSample> sweeps;
};

/// A switch is named only if `is_allowed` is true of the rules with it.
TickDiagnosis diagnose_ticks(const TickRecords& records, const Rules& rules,
                             const std::function<bool(const Rules&)>& is_allowed, Progress& progress);

} // namespace sweepscope::captures
