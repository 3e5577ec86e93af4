// A ReplayedCapture is a whole capture with a verdict on each record. It is a value: following a file makes a new one
// from the last. The command line and the window both start here.
#pragma once

#include "core/tools/captures/carried_state.h"

namespace sweepscope::captures {

struct ReplayedCapture {
    Listing listing;
    std::shared_ptr<const ReplayWorld> world;
    /// One for each entry.
    std::vector<RecordCheck> checks;
    /// How many of the checks stand from the capture that this one was made from.
    std::size_t kept = 0;
    /// What describe_bad_spots says. It is kept because saying it takes sweeps.
    std::vector<std::string> bad_spots;
    /// The stuck records that match only because an earlier one went wrong.
    Inheritances inheritances;
};

/// What `previous` has open is reused. Throws Error if the world cannot be read.
ReplayedCapture replay_capture(Listing listing, const ReplayOptions& options, Progress& progress,
                               const OpenedWorld* previous = nullptr);

/// Lists the file first.
ReplayedCapture replay_capture(const std::filesystem::path& path, const ReplayOptions& options, Progress& progress,
                               const OpenedWorld* previous = nullptr);

/// Reads and replays what has been appended. Everything is replayed if the file was written anew, or shows a new floor.
ReplayedCapture follow_capture(ReplayedCapture capture, Progress& progress);

} // namespace sweepscope::captures
