// The keys that every kind of query line may have in a capture.
#pragma once

#include "core/tools/captures/json_lines.h"

namespace sweepscope::captures {

/// Gives it the line's "name" and "tick".
void label_query_entry(Entry& entry, const formats::JsonField& line);

} // namespace sweepscope::captures
