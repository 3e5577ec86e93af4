// A live MySQL or MariaDB database as a WorldDatabase. It is only read, a landblock at a time, and each row only once.
#pragma once

#include "core/formats/content/database_address.h"
#include "core/formats/content/world_database.h"

#include <span>

namespace sweepscope::formats {

/// `patches` are files that apply over it, in memory; with any, all of it is read at once. Throws Error if it cannot be
/// reached, or lacks ACE's tables.
std::shared_ptr<const WorldDatabase> open_live_database(const DatabaseLogin& login, const Variation& layer = {},
                                                        std::span<const std::filesystem::path> patches = {},
                                                        Progress* progress = nullptr);

} // namespace sweepscope::formats
