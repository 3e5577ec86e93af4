// Makes a world of a footprint alone.
#pragma once

#include "core/engine/dat/source.h"
#include "core/tools/repro/touched_parts.h"

namespace sweepscope::repro {

/// The stripped records of the footprint's cells and statics, and of `models` (Setups, GfxObjs and MotionTables), with
/// all that they refer to. A static or a building keeps its place in its list: one that is left out becomes an entry
/// with no model. Scenery is numbered anew.
dat::MemorySource extract_records(const World& world, const TouchedParts& footprint, std::span<const DatId> models,
                                  std::span<const DatId> walking_tables = {});

/// The scenario on the records of the footprint, without the spawns that are outside it. `scenario` must hold all its
/// own spawns, as a slice does.
Scenario confined_to(const TouchedParts& footprint, const World& world, Scenario scenario);

} // namespace sweepscope::repro
