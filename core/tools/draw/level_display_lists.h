// The lists that the view shows: a landblock, the server's objects, and a model by itself.
#pragma once

#include "core/base/progress.h"
#include "core/engine/world/world.h"
#include "core/tools/draw/assets.h"
#include "core/tools/draw/display_list.h"
#include "core/tools/draw/layers.h"

namespace sweepscope::draw {

/// Never throws for bad data: what cannot be drawn gets a marker.
DisplayList landblock_display_list(const World& world, const Assets& assets, LandblockId id,
                                   const DisplayOptions& options, Progress& progress);

/// Spawns or movers, measured from `landblock`. Movers are never cut away, and get their spheres as guides.
DisplayList objects_display_list(const Assets& assets, std::span<const Obstacle> obstacles, bool are_movers,
                                 LandblockId landblock, const DisplayOptions& options);

/// A Setup or GfxObj on a grid at the world's corner, with its parts named and its collision shapes over it.
/// Throws Error if it is missing or damaged.
DisplayList model_display_list(const World& world, const Assets& assets, DatId model, const DisplayOptions& options);

} // namespace sweepscope::draw
