// Takes out of a record whatever collision does not use: drawn polygons, textures, lights, sounds and most poses.
// The ids of physics polygons and the places of BSP nodes are kept, so that explanations read as they did.
#pragma once

#include "core/engine/dat/records.h"

namespace sweepscope::repro {

dat::GfxObj stripped(dat::GfxObj model);
/// Its drawing polygons stay, since the portals are among them.
dat::CellStruct stripped(dat::CellStruct cell);
dat::Setup stripped(dat::Setup setup);
/// Leaves the default style's resting cycle, the cycles and links of a door and, if it `walks`, those of locomotion.
dat::MotionTable stripped(dat::MotionTable table, bool walks);
/// Leaves the first `frames` frames, and their Ethereal hooks.
dat::Animation stripped(dat::Animation animation, std::size_t frames);
/// Leaves the heights and the terrain types, and no scenery: every scene slot names one empty list.
dat::Region stripped(dat::Region region);

} // namespace sweepscope::repro
