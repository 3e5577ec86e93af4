// What the formats with a JSON object on each line share. One file may mix them, and its records stay in the file until
// they are needed.
#pragma once

#include "core/tools/captures/capture_format.h"

namespace sweepscope::captures {

/// Lists the lines from Listing::end on, using every core.
void list_json_lines(Listing& listing, Progress& progress);

/// Whatever a logger has put before or after the object is ignored. Throws Error if the line holds no record.
StatedRecord read_json_line(std::string_view line);

/// However the key is spelled: "stepUp", "StepUp" or "step_up".
bool has_key(const simdjson::dom::element& object, std::string_view key);

/// A copy for the readers of `query`, with each key spelled as they expect it.
formats::Json to_query_json(const simdjson::dom::element& element);

} // namespace sweepscope::captures
