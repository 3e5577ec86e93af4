// What `replay` prints, for people or as a line of JSON for each record.
#pragma once

#include "core/replay/log_check.h"

namespace sweepscope::cli {

struct ReplayOutput {
    bool json = false;
    bool diagnose = false;
    bool summary_only = false;
};

/// Replays and prints a batch at a time, so that memory does not grow with the answers.
replay::Tally print_replay(const replay::Listing& listing, const replay::Setting& setting, const ReplayOutput& output);

replay::Tally print_log_checks(const replay::Log& log, const replay::Setting& setting, const ReplayOutput& output);

} // namespace sweepscope::cli
