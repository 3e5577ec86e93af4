// ReplayTest writes a capture, and replays and diagnoses it.
#pragma once

#include "core/tools/captures/replayed_capture.h"
#include "core/tools/diagnose/causes.h"
#include "tests/support/made_up_captures.h"
#include "tests/support/matchers.h"

namespace sweepscope::captures {

class ReplayTest : public testing::Test {
protected:
    void replay_file(const std::filesystem::path& path) { capture = replay_capture(path, options, progress); }
    void replay_text(std::string_view text) { replay_file(folder.write("capture.jsonl", text)); }

    std::vector<Agreement> agreements() const {
        std::vector<Agreement> all;
        std::ranges::transform(capture.verdicts, std::back_inserter(all), &RecordCheck::agreement);
        return all;
    }

    std::vector<Diagnosis> diagnoses() {
        return diagnose(capture.listing, *capture.setting, differing_records(capture.verdicts), progress);
    }

    std::vector<Cause> causes() {
        return rank_causes(capture.listing, *capture.setting, capture.verdicts, diagnoses(), progress);
    }

    static std::vector<SwitchSet> switch_sets(const Diagnosis& diagnosis) {
        std::vector<SwitchSet> sets;
        std::ranges::transform(diagnosis.explanations, std::back_inserter(sets), &SwitchExplanation::switches);
        return sets;
    }

    /// What the engine does with the likeliest reading of a record.
    SweepEnd retail_outcome(std::size_t index) const {
        Referee referee(*capture.setting, {});
        return outcome_of(referee.run(referee.readings(RecordReader(capture.listing).read(index)).front()));
    }

    test::ScratchFolder folder;
    ReplayOptions options;
    Progress progress;
    ReplayedCapture capture;
};

} // namespace sweepscope::captures
