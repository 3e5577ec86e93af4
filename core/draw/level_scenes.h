// The scenes that the view shows: a landblock, the server's objects, and a model by itself.
#pragma once

#include "core/base/progress.h"
#include "core/draw/assets.h"
#include "core/draw/layers.h"
#include "core/draw/scene.h"
#include "core/world/world.h"

namespace sweepscope::draw {

/// Never throws for bad data: what cannot be drawn gets a marker.
Scene landblock_scene(const World& world, const Assets& assets, LandblockId id, const SceneOptions& options,
                      Progress& progress);

/// Spawns or movers, measured from `landblock`. Movers are never cut away, and get their spheres as guides.
Scene objects_scene(const Assets& assets, std::span<const Obstacle> obstacles, bool are_movers, LandblockId landblock,
                    const SceneOptions& options);

/// A Setup or GfxObj on a grid at the world's corner, with its parts named and its collision shapes over it.
/// Throws Error if it is missing or damaged.
Scene model_scene(const World& world, const Assets& assets, DatId model, const SceneOptions& options);

} // namespace sweepscope::draw
