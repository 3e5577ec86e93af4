#include "core/engine/rules/deviations.h"
#include "core/model/scenario/edits.h"
#include "core/model/scenario/position_feed.h"
#include "core/model/scenario/scenario_file.h"
#include "core/tools/history/path_diagnosis.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"

#include <regex>

namespace sweepscope::history {
namespace {

using diagnose::Confidence;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class RecordedPathTest : public testing::Test {
protected:
    sweepscope::Run run_of(const Scenario& some) const { return {world, some}; }

    /// The rows that an engine would log, through the file's own text.
    std::vector<FeedRow> logged(const Scenario& engines) const {
        return parse_position_feed(paths_csv(run_of(engines)), "mine.csv");
    }

    std::vector<FeedRow> logged_with(const std::function<void(Scenario&)>& change) const {
        Scenario engines = scenario;
        change(engines);
        return logged(engines);
    }

    void compare(std::vector<FeedRow> rows) {
        Scenario with_paths = scenario;
        assumed = add_recorded_paths(with_paths, std::move(rows));
        run.emplace(world, with_paths);
        comparison = compare_paths(*run);
    }

    std::vector<PathCause> causes_of(std::vector<FeedRow> rows) {
        compare(std::move(rows));
        return diagnose_paths(*run, comparison, progress);
    }

    /// The finding, where one cause gives every position.
    std::string proved_finding(std::vector<FeedRow> rows) {
        const std::vector<PathCause> causes = causes_of(std::move(rows));
        const bool is_proved = !causes.empty() && causes[0].cause.confidence == Confidence::Proved;
        return is_proved ? causes[0].cause.finding.text() : "nothing is proved";
    }

    void use_proving_ground() {
        scenario = load_scenario(test::source_directory() / "tests/tools/history/proving-ground.sweep");
    }

    Scenario scenario = load_scenario(example_path("run-and-jump"));
    std::shared_ptr<const OpenedWorld> world = open_world({});
    Progress progress;
    std::vector<std::string> assumed;
    std::optional<sweepscope::Run> run;
    PathComparison comparison;
};

TEST_F(RecordedPathTest, APathMadeUnderEachSwitchOfTheTickLocomotionAndRemotesIsDiagnosedAsThatSwitch) {
    use_proving_ground();
    std::size_t tried = 0;
    for (const Deviation& deviation : deviations()) {
        if (!is_of_motion(deviation)) {
            continue;
        }
        for (const std::string& name : spellings(deviation)) {
            SCOPED_TRACE(name);
            const auto causes = causes_of(logged_with([&](Scenario& own) { own.rules = with_deviation({}, name); }));
            ASSERT_EQ(causes.size(), 1);
            EXPECT_THAT(causes[0].cause.switches, ElementsAre(name));
            EXPECT_EQ(causes[0].cause.function, deviation.function);
            EXPECT_EQ(causes[0].cause.confidence, Confidence::Proved);
            ++tried;
        }
    }
    EXPECT_GE(tried, 19);
}

TEST_F(RecordedPathTest, SeveralSwitchesAreFoundTogether) {
    use_proving_ground();
    const std::vector<std::string> names{"no-landing-bounce", "constant-root-motion", "run-rate-ignored"};
    const auto causes = causes_of(logged_with([&](Scenario& own) { own.rules = rules_from_names(names); }));
    ASSERT_EQ(causes.size(), 1);
    EXPECT_EQ(causes[0].cause.switches, names);
}

TEST_F(RecordedPathTest, RetailsOwnPathsAgree) {
    use_proving_ground();
    EXPECT_THAT(causes_of(logged(scenario)), IsEmpty());
    EXPECT_EQ(comparison.paths.size(), scenario.movers.size());
    EXPECT_TRUE(comparison.coverage.complete());
    EXPECT_THAT(assumed, IsEmpty());
}

TEST_F(RecordedPathTest, AWrongRunRateAndAWrongJumpAreMeasured) {
    // A skill of 300 gives a rate of 2.65, and a jump of 4.2125 m instead of 3.01.
    EXPECT_EQ(proved_finding(logged_with([](Scenario& own) { own.movers[0].skills.run = 300; })),
              "Your engine moves as if the run rate were 2.65, not 2.375.");
    EXPECT_THAT(proved_finding(logged_with([](Scenario& own) { own.movers[0].skills.jump = 300; })),
                HasSubstr("a jump's height were 1.399"));
    EXPECT_THAT(proved_finding(logged_with([](Scenario& own) {
                    own.rules.constant_root_motion = true;
                    own.movers[0].skills.run = 300;
                })),
                testing::AllOf(HasSubstr("constant-root-motion"), HasSubstr("the run rate were 2.65")));
}

TEST_F(RecordedPathTest, AWalkAtASpeedOfItsOwnIsMeasured) {
    scenario.inputs = {{1, scenario.movers[0].id, input::Hold{{Key::Forward}}}};
    EXPECT_THAT(proved_finding(logged_with([](Scenario& own) {
                    own.rules.constant_root_motion = true;
                    own.movers[0].skills.walk_speed = 3.9f; // retail walks at 2.6 m/s
                })),
                HasSubstr("the speed on the ground were 1.5 times"));
}

TEST_F(RecordedPathTest, AStepUpHeightIsGivenAsTheRangeThatWouldDo) {
    scenario.movers[0].position = {{0x4040001E}, Frame({72.5f, 134.8f, 94.005f})}; // before a step of 0.55 m
    scenario.inputs = {{1, scenario.movers[0].id, input::Hold{{Key::Forward}}}};
    scenario.ticks = 45;
    const std::string finding = proved_finding(logged_with([](Scenario& own) { own.movers[0].step_up = 0.2f; }));
    std::smatch range;
    ASSERT_TRUE(std::regex_search(finding, range, std::regex("step-up height were between (.*) and (.*) m, not 0.6")))
        << finding;
    EXPECT_LE(parse_float(range.str(1)), 0.2f);
    EXPECT_THAT(parse_float(range.str(2)).value(), testing::AllOf(testing::Ge(0.2f), testing::Lt(0.55f)));
}

TEST_F(RecordedPathTest, AWrongGravityIsMeasuredEvenFromRoundedNumbers) {
    scenario.inputs.clear();
    scenario.ticks = 45;
    ScenarioMover& ball = scenario.movers[0];
    ball = {.id = ball.id, .position = {{0x40400014}, Frame({60, 80, 120})}, .entry = EntryMode::Forced, .weenie = {}};
    ball.velocity = {1, 0, 2};
    std::string csv;
    for (int tick = 0; tick <= scenario.ticks; ++tick) {
        const double t = tick / 30.0;
        csv += fmt::format("{:.2f},0x50000001,0x40400014 {:.2f} 80 {:.2f}\n", t, 60 + t, 120 + 2 * t - 6 * t * t);
    }
    EXPECT_EQ(proved_finding(parse_position_feed(csv, "")), "Your engine moves as if gravity were 12 m/s², not 9.8.");
    EXPECT_DOUBLE_EQ(comparison.tolerance, 0.006);
}

TEST_F(RecordedPathTest, FrictionAndElasticityAreMeasured) {
    EXPECT_THAT(proved_finding(logged_with([](Scenario& own) { own.movers[0].friction = 0.6f; })),
                HasSubstr("friction were 0.6, not 0.95"));
    EXPECT_THAT(proved_finding(logged_with([](Scenario& own) { own.movers[0].elasticity = 0.1f; })),
                HasSubstr("elasticity were 0.1, not 0.05"));
}

TEST_F(RecordedPathTest, ALateClockIsToldFromABug) {
    std::vector<FeedRow> rows = logged(scenario);
    rows.pop_back();
    std::ranges::for_each(rows, [](FeedRow& row) { row.time += 1 / 30.0; });
    EXPECT_THAT(proved_finding(rows), HasSubstr("The recording runs 1 tick behind the scenario."));
}

TEST_F(RecordedPathTest, WhatNothingExplainsIsSaidToBeSo) {
    std::vector<FeedRow> rows = logged_with([](Scenario& own) { own.rules.run_rate_ignored = true; });
    std::ranges::for_each(std::span(rows).subspan(30), [](FeedRow& row) { row.position.frame.origin.y += 0.5f; });
    const auto causes = causes_of(rows);
    ASSERT_EQ(causes.size(), 2);
    EXPECT_THAT(causes[0].cause.switches, ElementsAre("run-rate-ignored"));
    EXPECT_EQ(causes[0].cause.confidence, Confidence::Likely);
    EXPECT_EQ(headline(causes[1]), "No cause was found for tick 30.");
}

TEST_F(RecordedPathTest, TheFirstTickThatPartsIsFoundAmongSparseRowsAndStalls) {
    add_input(scenario, {5, {}, input::Stall{0.1}});
    std::vector<FeedRow> all = logged(scenario);
    all[20].position.frame.origin.z += 0.25f;
    compare({all[20], all[0], all[10], all[30]});
    ASSERT_EQ(comparison.partings.size(), 1);
    EXPECT_EQ(comparison.partings[0].tick, 20);
    EXPECT_EQ(comparison.between_ticks, 0);
    EXPECT_THAT(describe(*run, comparison.partings[0]).text(), HasSubstr("0.25 m away. They last agree in tick 10"));
}

TEST_F(RecordedPathTest, AnEnginesOwnIdAndClockAreTakenOverAndSaidToBe) {
    std::vector<FeedRow> rows = logged(scenario);
    std::ranges::for_each(rows, [](FeedRow& row) { row = {row.time + 1.7e9, {1000}, row.position}; });
    compare(rows);
    EXPECT_THAT(assumed, ElementsAre(HasSubstr("the only mover"), HasSubstr("taken to be its start")));
    EXPECT_EQ(comparison.paths.at(0).points.size(), rows.size());
    EXPECT_THAT(comparison.partings, IsEmpty());
}

TEST_F(RecordedPathTest, RowsThatAreNotComparedAreCounted) {
    std::vector<FeedRow> rows = logged_with([](Scenario& own) { own.ticks += 5; });
    rows.push_back({0, {0x80000009}, rows[0].position});
    compare(rows);
    EXPECT_THAT(comparison.partings, IsEmpty());
    EXPECT_EQ(comparison.coverage.skipped(), 6);
}

TEST_F(RecordedPathTest, MapCoordinatesAndStrangersAloneAreRefused) {
    EXPECT_THROW(compare(parse_position_feed("0,0x50000001,42.1N 33.6E\n", "")), Error);
    use_proving_ground();
    EXPECT_THROW(compare({{0, {7}, scenario.movers[0].position}}), Error);
}

TEST_F(RecordedPathTest, ThePathsAreSavedWithTheScenarioAndGoWithTheirMover) {
    use_proving_ground();
    add_recorded_paths(scenario, logged(scenario));
    const Scenario opened = parse_scenario(scenario_text(scenario, {}), {});
    EXPECT_EQ(opened.recorded.rows().size(), scenario.recorded.rows().size());
    EXPECT_THAT(compare_paths(run_of(opened)).partings, IsEmpty());

    remove_actor(scenario, scenario.movers[0].id);
    EXPECT_EQ(scenario.recorded.rows().size(), scenario.movers.size() * (scenario.ticks + 1));
}

} // namespace
} // namespace sweepscope::history
