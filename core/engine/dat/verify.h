// Checks a whole dat: its length, its directory, and every record of a known type.
#pragma once

#include "core/base/progress.h"
#include "core/engine/dat/dat_file.h"

namespace sweepscope::dat {

struct Complaint {
    std::optional<DatId> id; ///< None when it is about the file or its directory.
    std::string message;     ///< Names the file and the record.
};

struct DamageReport {
    std::vector<Complaint> damaged;
    std::vector<Complaint> warnings;
};

/// The damage that shows without reading any record.
std::vector<Complaint> check_container(const DatFile& file);

/// Also parses every record of a known type, decodes its pixels, and looks for the records that it says exist.
/// `progress` advances once for each entry.
DamageReport verify(const DatFile& file, Progress& progress);

} // namespace sweepscope::dat
