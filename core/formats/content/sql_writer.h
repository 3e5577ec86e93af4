// Writes instances in the layout of ACE's own files, so that the result compares cleanly with its repositories.
#pragma once

#include "core/formats/content/instance_edits.h"

#include <chrono>

namespace sweepscope::formats {

struct SqlWriting {
    /// For the links of what is written, and the names in comments.
    const WorldDatabase& database;
    /// For last_Modified.
    std::chrono::sys_seconds modified;
};

/// At most six decimals, with no trailing zeros and no negative zero.
std::string sql_float(float value);

/// "/* @teleloc ... */"
std::string teleloc_comment(const Instance& row);

/// One INSERT, with its comments.
std::string write_instance(const Instance& row, const SqlWriting& writing);

/// A script that makes the edits in a database: it deletes each instance by its guid, and inserts what remains of it
/// with its links.
std::string write_patch(std::span<const InstanceEdit> edits, const SqlWriting& writing);

/// "A9B4.sql"
std::string landblock_file_name(LandblockId landblock);

} // namespace sweepscope::formats
