// A SweepSample is one sweep or placement of another engine's, with the answer that it gave.
#pragma once

#include "core/formats/json/recorded_answer.h"
#include "core/model/scenario/spawn_store.h"

namespace sweepscope::diagnose {

struct SweepSample {
    /// What a diagnosis calls it: its record's index.
    std::size_t index = 0;
    Request request;
    Surroundings surroundings;
    formats::RecordedAnswer answer;
    /// Other ways to read a record that leaves some of its request open. Switches are tried on these too.
    std::vector<SweepSample> other_readings;
};

} // namespace sweepscope::diagnose
