// World SQL as a WorldDatabase: single files, and folders up to a whole checkout of ACE's world repositories.
#pragma once

#include "core/formats/content/world_database.h"

#include <filesystem>
#include <span>

namespace sweepscope::formats {

/// Later paths override earlier ones, and patches override the base. Single files and small folders are read at once.
/// In a large folder, a file that is named for a landblock or a weenie is read only when that is asked for.
/// Throws Error if a path cannot be read. A bad file within a folder costs only that file, with a warning.
std::shared_ptr<const WorldDatabase> open_world_sql(std::span<const std::filesystem::path> paths);

} // namespace sweepscope::formats
