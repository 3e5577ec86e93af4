// The outline lists landblocks, and in each its spawns, buildings, cells and statics.
#pragma once

#include "core/base/progress.h"
#include "core/tools/inspect/field.h"
#include "core/tools/inspect/level.h"

namespace sweepscope::inspect {

/// With no more landblocks than this that have buildings, statics or rooms, the outline always lists those.
inline constexpr std::size_t whole_outline_limit = 64;
inline constexpr std::size_t outline_match_limit = 2000;

/// Each list is ascending.
struct LandblockIndex {
    std::vector<LandblockId> all;
    /// Those with more than terrain.
    std::vector<LandblockId> built_on;
};

LandblockIndex index_landblocks(const World& world);

/// `focus` and its neighbours, and those that are built on if they are few.
std::vector<LandblockId> outlined_landblocks(const LandblockIndex& index, LandblockId focus);

/// A row under which every landblock can be found, by its place from west to east.
Field all_landblocks_row(const Level& level, std::shared_ptr<const LandblockIndex> index);

/// A row for each landblock, whose contents are loaded when it is opened.
Fields outline(const Level& level, std::span<const LandblockId> landblocks);

/// The rows of those landblocks that hold every word of `filter`, under their ancestors, and open.
Fields filtered_outline(const Level& level, std::span<const LandblockId> landblocks, std::string_view filter,
                        Progress& progress);

/// The landblock under which the outline lists an element; none for a record, a lone model or an absent spawn.
std::optional<LandblockId> landblock_of(const Level& level, const Element& element);

} // namespace sweepscope::inspect
