// What to show of the place round the user's focus: the landscape or only rooms, which cells, and where to cut.
#pragma once

#include "core/engine/world/world.h"
#include "core/tools/draw/cutaway.h"
#include "core/tools/draw/layers.h"
#include "core/tools/draw/overlay.h"

namespace sweepscope::draw {

enum class Isolation : std::uint8_t { None, Cell, VisibleCells, Floor };

struct ShownSurroundings {
    Extent extent = Extent::Landscape;
    /// It opens the focus's room to the sky.
    Cutaway cutaway;
};

/// `point` is on the floor of `cell`, which is in `landblock`. `raise` moves the cut by that many metres; outdoors,
/// unless it is 0, it opens the buildings near by.
ShownSurroundings surroundings_of(const Landblock& landblock, CellId cell, const Vec3& point, float raise = 0);

/// Where to look at a world first: its best-known town, or else the first landblock with anything built on it.
std::optional<LandblockId> starting_landblock(const World& world);

/// The sorted cells that an isolation leaves; empty for all of them.
std::vector<CellId> isolated_cells(const Landblock& landblock, CellId cell, const Vec3& point, Isolation isolation);

/// Faint outlines of the floors just above the cut, which say where a cellar lies under its house.
Overlay floors_cut_away(const Landblock& landblock, const Cutaway& cutaway);

/// Outlines of the buildings' shells, for a world that has no drawn geometry to show them by.
Overlay shell_outlines(const Landblock& landblock);

/// Labels with the ids of the cells on show that are nearest to `point`.
Overlay cell_id_labels(const Landblock& landblock, const DisplayOptions& options, const Cutaway& cutaway,
                       const Vec3& point);

} // namespace sweepscope::draw
