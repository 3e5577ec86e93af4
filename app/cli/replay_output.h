// What `replay` prints, for people or as a line of JSON for each record.
#pragma once

#include "core/tools/captures/log_check.h"

namespace sweepscope::cli {

struct ReplayOutput {
    bool json = false;
    bool diagnose = false;
    bool summary_only = false;
};

/// Replays and prints a batch at a time, so that memory does not grow with the answers.
captures::Tally print_replay(const captures::Listing& listing, const captures::Setting& setting,
                             const ReplayOutput& output);

captures::Tally print_log_checks(const captures::Log& log, const captures::Setting& setting,
                                 const ReplayOutput& output);

} // namespace sweepscope::cli
