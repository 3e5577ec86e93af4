// A report as a file: JSON for scripts and baselines, JUnit XML for a CI system, Markdown for people.
#pragma once

#include "core/formats/report/report.h"

namespace sweepscope::formats {

/// Gives the text of the file.
using ReportFormat = std::string (*)(const Report& report);

/// By the extension: .json, .xml or .md. Throws Error for any other, so call it before the work starts.
ReportFormat report_format_of(const std::filesystem::path& path);

/// {"format", "version", "command", "subject", "summary", "records", "differing", the coverage's keys, "causes":
/// [{"function", "switches", "records", "text"}]}, the command's own keys, and "baseline". After apply_baseline, also
/// "new" and "gone".
Json to_json(const Report& report);

/// Its tests fail exactly when the run does. What the baseline excuses is a skipped test.
std::string to_junit(const Report& report);

std::string to_markdown(const Report& report);

/// Atomic.
void write_report(const Report& report, const std::filesystem::path& path);

} // namespace sweepscope::formats
