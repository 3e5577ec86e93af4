// ReplayTest writes a capture, and replays and diagnoses it.
#pragma once

#include "core/tools/captures/capture_diagnosis.h"
#include "core/tools/captures/capture_summary.h"
#include "core/tools/captures/record_detail.h"
#include "tests/support/made_up_captures.h"
#include "tests/support/matchers.h"

namespace sweepscope::captures {

class ReplayTest : public testing::Test {
protected:
    void replay_file(const std::filesystem::path& path) { capture = replay_capture(path, options, progress); }
    void replay_text(std::string_view text) { replay_file(folder.write("capture.jsonl", text)); }

    std::vector<Agreement> agreements() const {
        std::vector<Agreement> all;
        std::ranges::transform(capture.checks, std::back_inserter(all), &RecordCheck::agreement);
        return all;
    }

    CaptureDiagnosis diagnosis() { return diagnose_capture(capture, progress); }

    RecordDetail detail(std::size_t index) const {
        RecordReader reader(capture.listing, *capture.world);
        return examine_record(reader, index, capture.checks.at(index));
    }

    Trace retail_trace(std::size_t index) const {
        RequestRunner runner(capture.world->opened(), {});
        return trace_reading(runner, detail(index).reading.value());
    }

    SweepResult retail_result(std::size_t index) const { return retail_trace(index).sweeps.at(0).result.value(); }

    test::ScratchFolder folder;
    ReplayOptions options;
    Progress progress;
    ReplayedCapture capture;
};

} // namespace sweepscope::captures
