// Writes instances in the layout of ACE's own files, so that the result compares cleanly with its repositories.
#pragma once

#include "core/formats/content/rows.h"

#include <chrono>

namespace sweepscope::formats {

struct SqlWriting {
    /// Set only when the rows are all that this landblock has: the script then begins by deleting the landblock.
    /// Otherwise each instance is deleted by its guid.
    std::optional<LandblockId> whole_landblock;
    /// For last_Modified.
    std::chrono::sys_seconds modified;
    /// For comments.
    std::map<ObjectId, std::string> names;
};

/// The instances in guid order, each followed by the links of which it is the parent.
std::string write_instances(const InstanceRows& rows, const SqlWriting& writing);

/// "A9B4.sql"
std::string landblock_file_name(LandblockId landblock);

} // namespace sweepscope::formats
