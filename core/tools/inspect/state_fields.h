// The variables of a sweep at one event of its trace, under retail's names.
#pragma once

#include "core/engine/motion/body.h"
#include "core/model/trace/trace.h"
#include "core/tools/inspect/field.h"

namespace sweepscope::inspect {

/// `body` is the mover after the tick, or null for a probe.
Fields state_fields(const Trace& trace, EventIndex event, const Body* body);
/// Marks the rows whose values are not what they were.
void mark_changes(Fields& now, const Fields& before);

} // namespace sweepscope::inspect
