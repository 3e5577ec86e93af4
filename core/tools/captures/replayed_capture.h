// A ReplayedCapture is a whole capture with its verdicts. It is a value: following a file makes a new one from the
// last.
#pragma once

#include "core/tools/captures/replay.h"

namespace sweepscope::captures {

struct ReplayedCapture {
    Listing listing;
    std::shared_ptr<const Setting> setting;
    /// One for each entry.
    std::vector<RecordCheck> verdicts;
    /// How many of the verdicts stand from the capture that this one was made from.
    std::size_t kept = 0;
};

/// What `previous` has open is reused. Throws Error if the file or the world cannot be read.
ReplayedCapture replay_capture(const std::filesystem::path& path, const ReplayOptions& options, Progress& progress,
                               const OpenedWorld* previous = nullptr);

/// Reads and replays what has been appended. Everything is replayed if the file was replaced, or shows a new floor.
ReplayedCapture follow_capture(ReplayedCapture capture, Progress& progress);

} // namespace sweepscope::captures
