// The markup of the three pages beside the capture's table. Their links are "capture:" followed by:
//
//   cause/2, cause/2/0   show only the records of that cause, or of that place of it
//   compare/0            compare retail with that explanation of the selected record
//   difference           move the cursor to where the selected record first differs
#pragma once

#include "widgets/panels/capture/capture_session.h"

namespace sweepscope::ui {

QString record_page(const CaptureSession& session);
QString causes_page(const CaptureSession& session);

/// The world that it is replayed in, what was assumed, and the lines that were skipped.
QString notes_page(const CaptureSession& session);

/// How many of the notes deserve a look.
std::size_t note_count(const CaptureSession& session);

/// The selected record in plain words, for a scenario's description.
std::string record_summary(const CaptureSession& session);

} // namespace sweepscope::ui
