// The markup that tells of a capture. Its links are "capture:" followed by:
//
//   cause/2      choose that cause
//   records/2    list only the records of that cause; with no number, all of them
//   compare/0    compare retail with that explanation of the selected record
//   beside       compare it with the record itself
//   difference   move the cursor to where the selected record first differs
#pragma once

#include "widgets/panels/capture/capture_session.h"

namespace sweepscope::ui {

/// The selected record's verdict, and what each engine does. Its detail must have arrived.
QString record_account(const CaptureSession& session);

/// The totals, the ranked causes, and notes on what was assumed and what was not checked.
QString causes_page(const CaptureSession& session);

} // namespace sweepscope::ui
