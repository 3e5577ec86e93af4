// A folder of captures is replayed file by file, and summed up with its differences grouped by place.
#pragma once

#include "core/formats/report/report.h"
#include "core/tools/captures/replayed_capture.h"

namespace sweepscope::captures {

struct FolderReplay {
    std::filesystem::path folder;
    ReplayOptions options;
    /// Called for each capture in the order of their names, with the `index` that its first record has in the report.
    std::function<void(const std::string& name, const ReplayedCapture&, std::size_t first_index)> on_capture;
};

/// Captures are told by their content, in subfolders too. One that cannot be read is a gap in the report's coverage,
/// and each of the report's causes is one cell. Throws Error if the folder holds no capture.
formats::Report replay_folder(const FolderReplay& replay, Progress& progress);

} // namespace sweepscope::captures
