// What a change to some files can affect, so that a pull request checks only that.
#pragma once

#include "core/formats/content/world_database.h"

namespace sweepscope::formats {

struct AffectedContent {
    std::set<LandblockId> landblocks;
    /// Those that the files state, and the generators that make them.
    std::set<Wcid> weenies;
};

/// Files that are not content are passed over. None if a file of content is gone, since there is then no telling what
/// it held. Throws Error for SQL that exists and is not one of the database's files.
std::optional<AffectedContent> affected_by(const WorldDatabase& database,
                                           std::span<const std::filesystem::path> changed, Progress& progress);

/// One path on each line, as `git diff --name-only` prints them.
std::vector<std::filesystem::path> parse_file_list(std::string_view text);

} // namespace sweepscope::formats
