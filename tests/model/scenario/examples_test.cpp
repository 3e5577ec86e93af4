#include "core/engine/rules/deviations.h"
#include "core/model/scenario/scenario_file.h"
#include "tests/model/scenario/random_scenario.h"

#include <gmock/gmock.h>

#include <ranges>

namespace sweepscope::test {
namespace {

TEST(Examples, PassUnderRetailAndFailUnderTheirBugs) {
    const std::map<std::string, std::string> bugs{{"cellar-ramp", "building-radial-query"},
                                                  {"cottage-door", "door-bounding-cylinder"},
                                                  {"ace-ledge", "ace"},
                                                  {"indoor-camera", "viewer-gate-exemption"},
                                                  {"crowd", "remote-hard-snap"},
                                                  {"run-and-jump", "run-rate-ignored"}};
    ASSERT_EQ(example_paths().size(), bugs.size());
    for (const auto& [name, bug] : bugs) {
        SCOPED_TRACE(name);
        Scenario scenario = load_scenario(example_path(name));
        EXPECT_EQ(scenario.bug, bug);
        EXPECT_NE(scenario.description, "");

        const auto retail = run_on_demo(scenario);
        EXPECT_TRUE(retail.passed());
        EXPECT_THAT(retail.warnings(), testing::IsEmpty());
        scenario.rules = with_deviation({}, bug);
        EXPECT_THAT(run_on_demo(scenario).failures(), testing::Not(testing::IsEmpty()));
    }
}

TEST(Examples, TheRunnersRampIsMarkedAndAWalkersCoast) {
    const auto runner = run_on_demo(load_scenario(example_path("run-and-jump")));
    EXPECT_TRUE(runner.sample(0, 2).has(SampleFlag::Ramping));
    EXPECT_FALSE(runner.sample(0, 20).has(SampleFlag::Ramping));
    EXPECT_TRUE(run_on_demo(load_scenario(example_path("cellar-ramp"))).sample(0, 82).has(SampleFlag::Coasting));
}

TEST(Examples, TheCrowdOverlapsOnlyUnderItsBug) {
    Scenario scenario = load_scenario(example_path("crowd"));
    scenario.ticks = 60;
    const auto overlaps = [&scenario] {
        const auto run = run_on_demo(scenario);
        return std::ranges::count_if(std::views::iota(std::size_t{0}, run.tracks().size()), [&run](std::size_t track) {
            return run.sample(track, 60).has(SampleFlag::Overlapping);
        });
    };
    EXPECT_EQ(overlaps(), 0);
    scenario.rules.remote_hard_snap = true;
    EXPECT_GT(overlaps(), 5);
}

} // namespace
} // namespace sweepscope::test
