// A SavePlan says how edits reach the disk: in the rows that they came from where that can be, and otherwise as a
// patch.
#pragma once

#include "core/formats/content/sql_writer.h"

namespace sweepscope::formats {

struct FileChange {
    std::filesystem::path path;
    std::string before;
    std::string after;
    /// The lines that differ, each after "-" or "+".
    std::string diff;
};

struct SavePlan {
    std::vector<FileChange> files;
    /// For the rows of a dump, of JSON or of a database. Empty if there are none.
    std::string patch;
};

/// Throws Error if a file no longer holds a row as it was read.
SavePlan plan_save(std::span<const InstanceEdit> edits, const SqlWriting& writing);

/// Throws Error, before any is written, if a file is no longer as it was when the plan was made.
void write_changes(std::span<const FileChange> changes);

} // namespace sweepscope::formats
