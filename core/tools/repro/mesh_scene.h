// Collision geometry as a tree of named nodes: cells, the objects in them, and their parts.
#pragma once

#include "core/formats/mesh/mesh_export.h"
#include "core/tools/repro/fixture.h"

namespace sweepscope::repro {

/// Landblocks and cells come with all that stands in them. Points are measured from the corner of `landblock`.
formats::MeshNode geometry_scene(WorldView& view, const DynamicObjects& objects, std::span<const Element> elements,
                                 LandblockId landblock, Progress& progress);

/// What the cut touched, as it stands after the last tick, with each actor's spheres, paths and contact planes.
formats::MeshNode run_scene(const Run& run, const Cut& cut, Progress& progress);

} // namespace sweepscope::repro
