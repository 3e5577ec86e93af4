// Listing the files of a folder.
#pragma once

#include "core/base/files.h"

namespace sweepscope {

/// Files and folders under one path.
inline constexpr std::size_t folder_entry_limit = 2'000'000;

struct FoundFile {
    std::filesystem::path path;
    /// With links resolved.
    std::filesystem::path real_path;
};

struct FolderContents {
    /// By path. A link that leads nowhere is among them.
    std::vector<FoundFile> files;
    /// Why some are missing; empty if none is.
    std::string fault;
};

/// In and below the folder. Links are followed, and each real folder is entered once. The folders of version control
/// are left out, since they hold only old copies.
FolderContents files_below(const std::filesystem::path& folder);
bool is_version_control(const std::filesystem::path& folder);

/// The files of the folder itself that end in `extension`, in any letter case, by name. Throws Error if it cannot be
/// listed.
Paths files_in(const std::filesystem::path& folder, std::string_view extension);

} // namespace sweepscope
