// What an incident of an ACE log becomes: a failed spawn is a placement of its weenie, and a failed move a sweep.
// It matches if the rules in force fail there too, and differs if only ACE's do.
#pragma once

#include "core/formats/content/ace_log.h"
#include "core/tools/captures/listing.h"

namespace sweepscope::captures {

/// Throws Error if the world lacks its cell.
Record record_of(const formats::AceIncident& incident, const RecordContext& context);

} // namespace sweepscope::captures
