// What a maintainer asks of an ACE server: who ends up elsewhere, and who can see whom.
#include "core/engine/rules/deviations.h"
#include "core/model/scenario/scenario_file.h"
#include "core/model/trace/run_trace.h"
#include "core/tools/explain/server_comparison.h"
#include "core/tools/explain/why.h"

#include <gmock/gmock.h>

namespace sweepscope::test {
namespace {

std::vector<explain::ServerDifference> differences_on_ace(Scenario scenario) {
    const sweepscope::Run client = run_scenario(scenario);
    scenario.rules = with_deviation(scenario.rules, "ace");
    return explain::server_differences(client, run_scenario(scenario));
}

TEST(ServerComparison, BlamesTheOneSwitchThatHoldsACreatureBack) {
    const auto found = differences_on_ace(load_scenario(example_path("ace-ledge")));
    ASSERT_EQ(found.size(), 1);
    EXPECT_THAT(found[0].switches, testing::ElementsAre("precipice-slide-discarded"));
    EXPECT_GT(found[0].client_end.frame.origin.x, found[0].server_end.frame.origin.x + 0.3f);
    EXPECT_THAT(found[0].sentence.text(), testing::Not(testing::HasSubstr("rubber")));
}

TEST(ServerComparison, SaysThatAPlayerIsNotPulledBack) {
    Scenario scenario = load_scenario(example_path("ace-ledge"));
    scenario.movers[0].weenie = player_weenie;
    EXPECT_THAT(differences_on_ace(scenario).at(0).sentence.text(), testing::HasSubstr("no rubber-banding"));
    scenario.ticks = 10;
    scenario.expectations.clear();
    EXPECT_THAT(differences_on_ace(scenario), testing::IsEmpty());
}

/// The attacker stands before the cottage's door, and each of the others this far north of it.
std::string sight_through_doorway(const std::string& scene, bool melee, const std::vector<float>& others) {
    Scenario scenario{.world = {.scene = scene}, .rules = with_deviation({}, "ace")};
    const auto add = [&](float north) {
        const ObjectId id{0x80002001 + static_cast<std::uint32_t>(scenario.movers.size())};
        const CellId cell{north < 2 ? 0x4040001DU : 0x40400101U};
        scenario.movers.push_back(
            {.id = id, .position = {cell, Frame({83, 104 + north, 94.005f})}, .weenie = creature_weenie});
    };
    add(0);
    std::ranges::for_each(others, add);
    const ObjectId probe{0x60000001};
    scenario.probes = {{probe, "", SightProbe{scenario.movers.front().id, scenario.movers.back().id, melee}}};
    return explain::explain_trace(trace_tick(run_scenario(scenario), 0, probe)).sentence.text();
}

TEST(Sight, AClosedDoorBlocksAMissileButAnotherCreatureDoesNot) {
    EXPECT_THAT(sight_through_doorway("doors-open", false, {3.5f}), testing::StartsWith("Can see"));
    EXPECT_THAT(sight_through_doorway("doors-closed", false, {3.5f}), testing::StartsWith("Cannot see"));
    EXPECT_THAT(sight_through_doorway("empty", false, {1.2f, 3.5f}), testing::StartsWith("Can see"));
}

TEST(Sight, MeleeSweepsTheAttackersOwnBody) {
    EXPECT_THAT(sight_through_doorway("empty", true, {3.5f}), testing::StartsWith("Can strike"));
    EXPECT_THAT(sight_through_doorway("doors-closed", true, {3.5f}), testing::StartsWith("Cannot strike"));
    EXPECT_THAT(sight_through_doorway("empty", true, {1.2f, 3.5f}), testing::StartsWith("Cannot strike"));
    EXPECT_THAT(sight_through_doorway("empty", true, {5}), testing::HasSubstr("only from 0.6 to 4 m"));
}

} // namespace
} // namespace sweepscope::test
