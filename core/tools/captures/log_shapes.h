// The shapes that a client says it registered for a model, against those that retail gives it.
#pragma once

#include "core/tools/captures/log_check.h"

namespace sweepscope::captures {

/// Throws Error if the world lacks the model.
LogCheck check_shapes(const Setting& setting, const formats::LoggedShapes& line);

} // namespace sweepscope::captures
