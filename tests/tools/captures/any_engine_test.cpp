#include "core/model/scenario/run.h"
#include "core/tools/captures/capture_scenario.h"
#include "tests/tools/captures/replay_fixture.h"

namespace sweepscope::captures {
namespace {

using formats::Json;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

class AnyEngine : public ReplayTest {
protected:
    // A traced sweep of several sub-steps.
    static Json traced_case() {
        static const std::vector<Json> cases = test::reference_cases("trace");
        return *std::ranges::find_if(cases, [](const Json& query) {
            return query["expect"]["steps"].size() > 1 && query["expect"]["calls"].size() > 8;
        });
    }

    void replay_changed(const std::function<void(Json& expect)>& change) {
        Json query = traced_case();
        change(query["expect"]);
        replay_text(formats::to_line(query));
    }
};

TEST_F(AnyEngine, RetailsOwnAnswersHaveNoDifferingRecord) {
    for (const char* mode : {"sweep.jsonl", "trace.jsonl", "place.jsonl"}) {
        replay_file(test::reference_directory() / "cases" / mode);
        EXPECT_GE(capture.verdicts.size(), 300U);
        EXPECT_EQ(tally(capture.verdicts).matching, capture.verdicts.size()) << mode;
        EXPECT_EQ(capture.listing.bad_line_count, 0U);
    }
}

TEST_F(AnyEngine, FindsWhereAcesAnswersDiffer) {
    const auto path = test::shared_path("reference/ace-answers.jsonl");
    if (!path) {
        GTEST_SKIP() << "no sample of ACE's answers";
    }
    replay_file(*path);
    EXPECT_EQ(describe(tally(capture.verdicts), {}), "550 records: 275 match retail, 275 differ");
}

TEST_F(AnyEngine, KeysThatAreLeftOutAddedOrSpelledAsNumbersAreNoDifference) {
    replay_changed([](Json& expect) { expect = {{"position", {{"origin", expect["position"]["origin"]}}}}; });
    EXPECT_THAT(agreements(), ElementsAre(Agreement::Matches));
    replay_changed([](Json& expect) {
        expect["elapsedMs"] = 3;
        expect["ok"] = expect["ok"] == true ? 1 : 0;
        expect["position"]["rotation"] = {1, 0, 0, 0};
        expect["position"]["cell"] = *parse_hex(expect["position"]["cell"].get<std::string>());
        expect["steps"][0]["insert"] = to_lower(expect["steps"][0]["insert"].get<std::string>());
        expect["calls"] = nullptr;
    });
    EXPECT_THAT(agreements(), ElementsAre(Agreement::Matches));
}

TEST_F(AnyEngine, AnAnswerWithNothingToCompareIsABadLine) {
    replay_changed([](Json& expect) { expect = {{"Position", 1}}; });
    EXPECT_THAT(capture.listing.unfinished->cause, HasSubstr("$.expect: has none of the keys"));
}

TEST_F(AnyEngine, ShowsTheFirstCallOrElseTheFirstStepThatDiffers) {
    replay_changed([](Json& expect) {
        expect["calls"][6][3][2] = -50;
        expect["calls"][7][3][2] = -50;
    });
    Diagnosis diagnosis = diagnoses().at(0);
    EXPECT_TRUE(diagnosis.explanations.empty());
    EXPECT_THAT(diagnosis.difference.sentence.text(), HasSubstr("Call 7 is the first to differ"));
    Referee referee(*capture.setting, {});
    const Trace trace = referee.trace(referee.readings(RecordReader(capture.listing).read(0)).front());
    EXPECT_EQ(name_of(trace.events.at(diagnosis.difference.event).as<CallReturned>()->call),
              traced_case()["expect"]["calls"][6][1].get<std::string>());

    replay_changed([](Json& expect) {
        expect.erase("calls");
        expect["steps"][1]["origin"][2] = -50;
    });
    EXPECT_THAT(diagnoses().at(0).difference.sentence.text(), HasSubstr("Sub-step 2 is the first to differ"));
}

TEST_F(AnyEngine, AnUnknownSceneCostsOnlyItsRecord) {
    Json lost = traced_case();
    lost["scene"] = "nowhere";
    replay_text(formats::to_line(lost) + '\n' + formats::to_line(traced_case()));
    EXPECT_THAT(agreements(), ElementsAre(Agreement::NotReplayed, Agreement::Matches));
    EXPECT_THAT(capture.verdicts[0].error, HasSubstr("nowhere"));
}

TEST_F(AnyEngine, RecordsBecomeAScenarioThatEndsWhereTheyDo) {
    std::string text;
    for (const Json& query : test::reference_cases("sweep", "door")) {
        text += query["scene"] == "doors-closed" && !query["expect"]["hitObjects"].empty() ? query.dump() + '\n' : "";
    }
    replay_text(text);
    const Scenario scenario =
        capture_scenario(capture.listing, *capture.setting, records_in_ticks(capture.listing, 1, 3));
    const sweepscope::Run run(open_world(scenario.world), scenario);
    ASSERT_EQ(scenario.probes.size(), 3U);
    for (Tick tick = 0; tick < 3; ++tick) {
        const Sample& sample = run.sample(*run.find_track(scenario.probes[tick].id), tick);
        EXPECT_EQ(sample.origin, retail_outcome(tick + 1).position->frame.origin);
    }
}

} // namespace
} // namespace sweepscope::captures
