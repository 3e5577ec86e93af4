// Where dumps stand: which GfxObj is the shell of which cells, and which of their portals meet.
#pragma once

#include "core/engine/geometry/box.h"
#include "core/formats/openac/dump.h"
#include "core/formats/openac/stand_ins.h"

namespace sweepscope::formats {

/// The dumped cells of one landblock that share a frame, as the rooms of a building do.
struct CellGroup {
    Position position;
    std::vector<const CellDump*> cells;
    /// Of all their polygons, in that frame.
    Box box;
    bool has_exit = false;
};

/// The largest groups come first.
std::vector<CellGroup> group_cells(const Dumps& dumps);

/// The largest dumped GfxObj that could stand round or over a group in the group's frame, if any could.
std::optional<StandInShell> assume_shell(const Dumps& dumps, std::span<const CellGroup> groups,
                                         std::span<const DatId> excluded);

/// The index of the portal of `other` that leads back through the same plane, or -1.
std::int16_t portal_back(const CellDump& cell, const dat::CCellPortal& portal, const CellDump& other);

/// `corners`, given in the frame that the dumps are placed in, is one of `polygons` standing in `frame`.
bool has_polygon(std::span<const DumpPolygon> polygons, const Frame& frame, std::span<const Vec3> corners);

} // namespace sweepscope::formats
