// A Destination is a place or a thing of the level that a pasted location, or a search, leads to.
#pragma once

#include "core/base/progress.h"
#include "core/formats/location/location.h"
#include "core/tools/inspect/level.h"

namespace sweepscope::inspect {

inline constexpr std::size_t destination_limit = 100'000;

struct Destination {
    /// What to select.
    Element element;
    /// Where it is. None for a record, a landblock or a cell, which are framed whole.
    std::optional<Position> position;
    /// For a list of results.
    std::string label;
    /// For the user, such as that a position is not in the cell that it names.
    std::string note;
};

/// Everything that the location can mean, the likeliest first. Throws an Error that says why if there is nothing.
std::vector<Destination> find_destinations(const Level& level, const formats::Location& location, Progress& progress);

/// The first landblock of this world in which the world SQL has instances. Empty if `here` has some, or the SQL has
/// none at all. Throws Error if they are all in landblocks that the world lacks.
std::vector<Destination> find_sql_start(const Level& level, LandblockId here);

/// Where a GfxObj, a Setup or an Environment is used in these landblocks, by spawns too. A GfxObj is found as a part of
/// a Setup as well. It stops at destination_limit.
std::vector<Destination> find_uses(const Level& level, DatId model, std::span<const LandblockId> landblocks,
                                   Progress& progress);

/// The same for the whole world.
std::vector<Destination> find_all_uses(const Level& level, DatId model, Progress& progress);

} // namespace sweepscope::inspect
