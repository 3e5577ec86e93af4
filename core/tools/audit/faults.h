// Turns the moves that went wrong into findings.
#pragma once

#include "core/tools/audit/walker.h"

namespace sweepscope::audit {

/// Makes one finding of all the outcomes that show the same fault, or gives an existing finding its scenario.
void report_faults(const Site& site, std::vector<MoveResult> faults, Findings& findings);

} // namespace sweepscope::audit
