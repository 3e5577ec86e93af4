// OpenAC's log lines as records: a logged sweep is run again, a logged eye is tested, and logged shapes are counted.
#pragma once

#include "core/formats/openac/log_line.h"
#include "core/tools/captures/listing.h"

namespace sweepscope::captures {

/// A log has two or three decimals, and a client's feet can rest 0.005 from retail's.
inline constexpr float log_rounding = 0.02f;

/// Throws Error if the world lacks the line's cell or model.
Record record_of(const formats::LogLine& line, const RecordContext& context);

/// The shapes that a client says it registered for a model, against those that the rules give it.
OwnVerdict check_shapes(const World& world, const Rules& rules, const formats::LoggedShapes& line);

} // namespace sweepscope::captures
