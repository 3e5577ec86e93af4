// Sweepscope puts up with gaps and loose ends in a world's records. ACE, GDLE and DatReaderWriter do not.
#pragma once

#include "core/engine/dat/source.h"

namespace sweepscope::repro {

/// Extracted records, completed for those readers without changing any answer. EnvCells, CellStructs and polygons keep
/// their ids, and stubs that nothing can reach fill the gaps between them.
dat::MemorySource portable_records(dat::MemorySource records);

} // namespace sweepscope::repro
