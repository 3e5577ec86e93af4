// A replayed capture as a report, for a CI system or a person to read.
#pragma once

#include "core/formats/report/report.h"
#include "core/tools/captures/capture_diagnosis.h"

namespace sweepscope::captures {

/// `diagnosis` may be empty.
formats::Report capture_report(const ReplayedCapture& capture, const CaptureDiagnosis& diagnosis, Progress& progress);

} // namespace sweepscope::captures
