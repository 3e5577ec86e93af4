// The files that an audit's world was read from, so that a journal can tell when they have changed.
#pragma once

#include "core/base/outputs.h"
#include "core/model/scenario/world_source.h"

namespace sweepscope::audit {

/// The dats, dumps, scenes and server content, in a fixed order. Links are followed.
Paths world_files(const OpenedWorld& world);

/// Of their contents alone, so that a fresh checkout of the same files has the same digest.
std::string digest_of_world(const OpenedWorld& world);

} // namespace sweepscope::audit
