// Finding the .sql files under the paths that a user gives, in the order in which they apply.
#pragma once

#include "core/formats/content/rows.h"

#include <filesystem>
#include <span>

namespace sweepscope::formats {

/// A folder with more .sql files than this is trusted to name them as ACE's repositories do.
inline constexpr std::size_t small_folder_limit = 256;
/// Files and folders under one path.
inline constexpr std::size_t checkout_entry_limit = 2'000'000;

struct SqlFile {
    std::filesystem::path path;
    /// What its name says that it holds: "A9B4.sql" or "00412 Door.sql".
    std::optional<LandblockId> landblock;
    std::optional<Wcid> wcid;
    /// The user named this very file.
    bool named = false;
    /// It is read only when its landblock or weenie is asked for.
    bool deferred = false;
};

/// Throws Error for a path that does not exist, and for a folder with no .sql file.
std::vector<SqlFile> find_sql_files(std::span<const std::filesystem::path> paths);

/// It has a .sql file, or the layout of one of ACE's world repositories or of a folder that holds them.
bool is_sql_folder(const std::filesystem::path& folder);

} // namespace sweepscope::formats
