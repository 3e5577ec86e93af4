// Files of content as a WorldDatabase: SQL, dumps and JSON, plain or compressed, up to a whole checkout of ACE's world
// repositories. Every file is read, whatever its name says that it holds.
#pragma once

#include "core/formats/content/world_tables.h"

namespace sweepscope::formats {

/// Of one file, unpacked.
inline constexpr std::uintmax_t content_file_limit = 1024U << 20;

/// Later paths override earlier ones, and patches override the base. Throws Error if a path cannot be read, or has no
/// usable row. A bad file within a folder costs only the rest of that file, and is a gap of the coverage.
void apply_content_files(std::span<const std::filesystem::path> paths, WorldTables& tables,
                         Progress* progress = nullptr);

std::shared_ptr<const WorldDatabase> open_world_sql(std::span<const std::filesystem::path> paths,
                                                    const Variation& layer = {}, Progress* progress = nullptr);

} // namespace sweepscope::formats
