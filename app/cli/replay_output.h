// What `replay` prints, for people or as a line of JSON for each record.
#pragma once

#include "core/tools/captures/capture_diagnosis.h"

#include <set>

namespace sweepscope::cli {

struct ReplayFindings {
    const captures::ReplayedCapture& capture;
    const captures::CaptureDiagnosis& diagnosis;
    /// The differing records that a baseline has.
    std::set<std::size_t> known;
    /// In a folder, how many records the files before it have.
    std::size_t first_index = 0;
};

void print_json_lines(const ReplayFindings& findings);

/// A paragraph on each differing record that is not known.
void print_differences(const ReplayFindings& findings);

void print_causes(const ReplayFindings& findings);

} // namespace sweepscope::cli
