// What a world lacks, as gaps in the coverage of whatever was checked in it.
#pragma once

#include "core/base/coverage.h"
#include "core/formats/content/lack.h"

namespace sweepscope {

class Run;
struct Landblock;

void add_lack(Coverage& coverage, const Lack& lack);

/// The landblock's records that cannot be read. One that is merely absent is absent for the game too, but one that is
/// damaged may be sound in another's copy.
std::vector<Lack> damage_in(const Landblock& landblock);

/// What the run's movers and probes came near, of all that its world lacks.
Coverage coverage_of(const Run& run);

} // namespace sweepscope
