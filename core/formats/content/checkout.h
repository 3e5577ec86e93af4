// Finding the files of content under the paths that a user gives, in the order in which they apply.
#pragma once

#include "core/base/folders.h"

#include <span>

namespace sweepscope::formats {

/// One path that the user gave.
struct ContentRoot {
    std::filesystem::path path;
    bool is_folder = false;
    /// It holds ACE's base repository, and so a whole world.
    bool is_complete = false;
    std::vector<FoundFile> files;
};

/// A file that several paths or links lead to is listed once. Throws Error for a folder that cannot be listed, or has
/// no file of content.
std::vector<ContentRoot> find_content(std::span<const std::filesystem::path> paths);

/// "a.sql", "a.json", or one of those compressed: "a.sql.gz".
bool has_content_extension(std::string_view name);

/// The base before the patches, and each by path. `name` is a file's path below the folder or archive that holds it.
std::pair<bool, std::string> application_order(std::string_view name);

/// It has SQL, or the layout of ACE's Content folder, of one of its world repositories or of a folder that holds them.
bool is_sql_folder(const std::filesystem::path& folder);

} // namespace sweepscope::formats
