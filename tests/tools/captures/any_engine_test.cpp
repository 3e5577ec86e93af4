#include "core/formats/json/recorded_answer_json.h"
#include "core/model/scenario/run.h"
#include "core/model/trace/trace_recorder.h"
#include "core/tools/captures/capture_scenario.h"
#include "core/tools/captures/side_by_side.h"
#include "tests/support/test_world.h"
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
        EXPECT_GE(capture.checks.size(), 300U);
        EXPECT_EQ(tally(capture.checks).matching, capture.checks.size()) << mode;
        EXPECT_EQ(capture.listing.skipped_count, 0U);
    }
}

TEST_F(AnyEngine, FindsWhereAcesAnswersDiffer) {
    const auto path = test::shared_path("reference/ace-answers.jsonl");
    if (!path) {
        GTEST_SKIP() << "no sample of ACE's answers";
    }
    replay_file(*path);
    EXPECT_EQ(summary_of(capture), "550 records: 275 match retail, 275 differ.");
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
    replay_changed([](Json& expect) { expect = {{"end", 1}}; });
    EXPECT_THAT(capture.listing.skipped.at(0).cause, HasSubstr("$.expect: has none of the keys"));
}

TEST_F(AnyEngine, ShowsTheFirstCallOrElseTheFirstStepThatDiffers) {
    replay_changed([](Json& expect) {
        expect["calls"][6][3][2] = -50;
        expect["calls"][7][3][2] = -50;
    });
    const Difference difference = detail(0).difference;
    EXPECT_THAT(difference.sentence.text(), HasSubstr("Call 7 is the first to differ"));
    const Trace trace = retail_trace(0);
    EXPECT_EQ(name_of(trace.events.at(difference.event).as<CallReturned>()->call),
              traced_case()["expect"]["calls"][6][1].get<std::string>());

    replay_changed([](Json& expect) {
        expect.erase("calls");
        expect["steps"][1]["origin"][2] = -50;
    });
    EXPECT_THAT(detail(0).difference.sentence.text(), HasSubstr("Sub-step 2 is the first to differ"));
}

TEST_F(AnyEngine, KeysAreReadInAnyLetterCaseAndWithUnderscores) {
    std::string line = formats::to_line(traced_case());
    for (const auto& [key, spelled] : {std::pair{"stepUp", "step_up"},
                                       {"mover", "Mover"},
                                       {"expect", "EXPECT"},
                                       {"origin", "Origin"},
                                       {"collisionNormal", "collision_normal"}}) {
        line.replace(line.find(fmt::format("\"{}\"", key)) + 1, std::strlen(key), spelled);
    }
    replay_text(line);
    EXPECT_THAT(agreements(), ElementsAre(Agreement::Matches));
    EXPECT_TRUE(capture.checks[0].compared.has(formats::AnswerKey::CollisionNormal));
}

TEST_F(AnyEngine, WhatIsNoNumberDiffersHoweverItIsSpelled) {
    Json query = traced_case();
    query["expect"]["position"]["origin"][1] = "here";
    const std::string line = formats::to_line(query);
    for (const char* word : {"NaN", "\"NaN\"", "null", "-nan(ind)", "Infinity", "-inf", "1.#INF", "1e999", "1e39"}) {
        replay_text(std::string(line).replace(line.find("\"here\""), 6, word));
        EXPECT_THAT(agreements(), ElementsAre(Agreement::Differs)) << word;
    }
}

TEST_F(AnyEngine, AnAnswerWithNoEndNeverMatches) {
    replay_changed([](Json& expect) { expect.erase("position"); });
    EXPECT_THAT(agreements(), ElementsAre(Agreement::CannotTell));
    replay_changed([](Json& expect) { expect = {{"ok", expect["ok"] != true}}; });
    EXPECT_THAT(agreements(), ElementsAre(Agreement::Differs));
}

TEST_F(AnyEngine, TheToleranceCanBeWidened) {
    const auto nudge = [](Json& expect) {
        expect["position"]["origin"][0] = expect["position"]["origin"][0].get<double>() + 0.005;
    };
    replay_changed(nudge);
    EXPECT_THAT(agreements(), ElementsAre(Agreement::Differs));
    options.tolerance = 0.01;
    replay_changed(nudge);
    EXPECT_THAT(agreements(), ElementsAre(Agreement::Matches));
}

TEST_F(AnyEngine, ARecordAtADoorWithNoModelCannotBeToldAndNamesTheDoor) {
    const std::vector<Json> cases = test::reference_cases("sweep", "door");
    Json blocked = *std::ranges::find_if(cases, [](const Json& query) {
        return query["scene"] == "doors-closed" && query["expect"]["hitObjects"] == Json{"0x80000001"};
    });
    Json far_away = test::reference_cases("sweep", "dungeon").at(0);
    blocked.erase("scene");
    far_away.erase("scene");
    options.spawns = {{Spawn{{0x80000001}, "Oak Door", {0x02000FFF}, {{0x40400100}, Frame({83, 105.8f, 94})}}}};
    replay_text(blocked.dump() + '\n' + far_away.dump());
    EXPECT_EQ(agreements().at(0), Agreement::CannotTell);
    EXPECT_THAT(capture.checks[0].reason, HasSubstr("Oak Door"));
    EXPECT_TRUE(capture.checks.at(1).is_decided());
    const Scenario scenario = record_scenario(capture, 0, detail(0));
    EXPECT_EQ(sweepscope::Run(open_world(scenario.world), scenario).tracks().size(), 1U);
}

TEST(SideBySide, TheToleranceHoldsAfterTheFirstDifferenceToo) {
    const auto world = test::TestWorld().build();
    WorldView view(*world);
    Sweeper sweeper(view);
    const SweepRequest request{human_mover(), test::TestWorld::outdoors({10, 10, 5}),
                               test::TestWorld::outdoors({12, 10, 5})};
    const Json answer = formats::answer_sweep(sweeper, request, {}, true);
    formats::RecordedAnswer recorded = formats::read_recorded_answer(formats::JsonField(answer));
    recorded.tolerance = 0.1;
    recorded.calls->front().origin.x += 1;
    recorded.calls->back().origin.x += 0.05f;
    recorded.steps->front().origin->x += 1;
    recorded.steps->back().origin->x += 0.05f;
    std::vector<ComparedRow> rows = side_by_side(recorded, trace_sweep(view, {}, request));
    std::erase_if(rows, [](const ComparedRow& row) { return !row.differs; });
    EXPECT_THAT(rows, ElementsAre(testing::Field(&ComparedRow::label, "Call 1"),
                                  testing::Field(&ComparedRow::label, "Sub-step 1")));
}

TEST_F(AnyEngine, AnUnknownSceneCostsOnlyItsRecord) {
    Json lost = traced_case();
    lost["scene"] = "nowhere";
    replay_text(formats::to_line(lost) + '\n' + formats::to_line(traced_case()));
    EXPECT_THAT(agreements(), ElementsAre(Agreement::NotReplayed, Agreement::Matches));
    EXPECT_THAT(capture.checks[0].reason, HasSubstr("nowhere"));
}

TEST_F(AnyEngine, RecordsBecomeAScenarioThatEndsWhereTheyDo) {
    std::string text;
    for (const Json& query : test::reference_cases("sweep", "door")) {
        text += query["scene"] == "doors-closed" && !query["expect"]["hitObjects"].empty() ? query.dump() + '\n' : "";
    }
    replay_text(text);
    const Scenario scenario = capture_scenario(capture, records_in_ticks(capture.listing, 1, 3));
    const sweepscope::Run run(open_world(scenario.world), scenario);
    ASSERT_EQ(scenario.probes.size(), 3U);
    for (Tick tick = 0; tick < 3; ++tick) {
        const Sample& sample = run.sample(*run.find_track(scenario.probes[tick].id), tick);
        EXPECT_EQ(sample.origin, retail_result(tick + 1).position.frame.origin);
    }
}

} // namespace
} // namespace sweepscope::captures
