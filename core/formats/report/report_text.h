// The wording that the JUnit and the Markdown report share.
#pragma once

#include "core/formats/report/report.h"

namespace sweepscope::formats {

/// Valid UTF-8 with no folders, and no control characters but line breaks.
std::string publishable(std::string_view text);

/// "step_up", or "step_up (switch, other-switch)".
std::string title_of(const ReportCause& cause);

/// The summary, and then a line for each gap.
std::string gaps_text(const Coverage& coverage);

/// "Records 3, 8 and 120 more."
std::string records_sentence(std::span<const std::size_t> records);

} // namespace sweepscope::formats
