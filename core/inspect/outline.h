// The outline lists landblocks, and in each its spawns, buildings, cells and statics.
#pragma once

#include "core/base/progress.h"
#include "core/inspect/field.h"
#include "core/inspect/level.h"

namespace sweepscope::inspect {

/// A world with no more landblocks than this is outlined whole.
inline constexpr std::size_t whole_outline_limit = 64;
inline constexpr std::size_t outline_match_limit = 2000;

/// Of the world's landblocks, `all`: every one if they are few, and otherwise `focus` and its neighbours.
std::vector<LandblockId> outlined_landblocks(std::span<const LandblockId> all, LandblockId focus);

/// A row for each landblock, whose contents are loaded when it is opened.
Fields outline(const Level& level, std::span<const LandblockId> landblocks);

/// The rows of those landblocks that hold every word of `filter`, under their ancestors, and open.
Fields filtered_outline(const Level& level, std::span<const LandblockId> landblocks, std::string_view filter,
                        Progress& progress);

/// The landblock under which the outline lists an element; none for a record, a lone model or an absent spawn.
std::optional<LandblockId> landblock_of(const Level& level, const Element& element);

} // namespace sweepscope::inspect
