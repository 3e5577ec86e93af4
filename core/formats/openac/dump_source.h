// Dumps as dat-shaped records, so that the engine reads them as it reads the dats.
#pragma once

#include "core/engine/dat/source.h"
#include "core/formats/openac/dump.h"
#include "core/formats/openac/stand_ins.h"

#include <span>

namespace sweepscope::formats {

struct DumpSource {
    /// The dats over the records made here.
    std::shared_ptr<const dat::Source> source;
    /// The shells that were placed, and the floors that neither the dumps nor the dats have.
    StandIns used;
    /// A sentence for each kind of stand-in that was made. Unless it is empty, results are approximate.
    std::vector<std::string> assumptions;
};

/// `dats` may be null, and wins wherever it has a record. A model in `spawned` is never assumed to be a shell.
DumpSource make_dump_source(const Dumps& dumps, const StandIns& stand_ins, std::shared_ptr<const dat::Source> dats,
                            std::span<const DatId> spawned = {});

/// Every dump is of a record that `dats` holds, with the same polygons in the same place. Dats that the user did not
/// ask for, such as the demo world, should lie under the dumps only then.
bool dumps_are_of(const Dumps& dumps, std::shared_ptr<const dat::Source> dats);

} // namespace sweepscope::formats
