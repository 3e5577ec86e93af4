// Traces, reports, breakpoints and comparisons of whole runs.
#include "core/model/scenario/run.h"
#include "core/model/trace/run_trace.h"
#include "core/model/trace/trace_queries.h"
#include "core/tools/explain/breakpoints.h"
#include "core/tools/explain/run_comparison.h"
#include "core/tools/explain/run_report.h"
#include "tests/support/matchers.h"

namespace sweepscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

constexpr ObjectId player{0x50000001};
constexpr ObjectId door{0x80000001};
constexpr CellId doorway{0x40400100};
constexpr CellId lawn{0x4040001D};

/// The player walks at the cottage's closed door, presses on it over a checkpoint, and steps aside and goes in once it
/// opens.
Scenario door_scenario() {
    Scenario scenario{.world = {.scene = "doors-closed"}, .ticks = 110};
    scenario.movers = {{.id = player, .name = "player", .position = {lawn, Frame({83, 102, 94.005f})}}};
    scenario.inputs = {{1, player, input::Hold{{Key::Forward}}},
                       {70, door, input::MoveDoor{}},
                       {80, player, input::Hold{{Key::Forward, Key::StepLeft}}},
                       {82, player, input::Hold{{Key::Forward}}}};
    return scenario;
}

const Run& door_run() {
    static const Run run = run_scenario(door_scenario());
    return run;
}

std::optional<Cursor> stop_of(const Run& run, const Breakpoint& breakpoint, const Cursor& from = {0, player},
                              Direction direction = Direction::Forwards) {
    const auto stop = explain::find_stop(run, {&breakpoint, 1}, from, direction);
    return stop ? std::optional(stop->cursor) : std::nullopt;
}

Tick first_hit() {
    return stop_of(door_run(), {.on = BreakOn::Hit, .element = Element::of(door)}).value().tick;
}

std::vector<std::string> kinds_of(const explain::ActorReport& report) {
    std::vector<std::string> kinds;
    for (const explain::TickRange& range : report.ranges) {
        if (kinds.empty() || kinds.back() != range.kind) {
            kinds.emplace_back(range.kind);
        }
    }
    return kinds;
}

TEST(RunTrace, EveryTickEndsWhereTheRunSaysThatItDoes) {
    for (Tick tick = 0; tick <= door_run().last_tick(); ++tick) {
        const Trace trace = trace_tick(door_run(), tick, player);
        ASSERT_EQ(trace.sweeps.size(), 1U) << tick;
        EXPECT_EQ(trace.sweeps[0].result->position.frame.origin, door_run().sample(0, tick).origin) << tick;
    }
}

TEST(RunTrace, ATickThatTestsNothingStillNamesWhatHoldsTheMover) {
    const explain::Explanation told = explain::explain_trace(trace_tick(door_run(), 68, player));
    EXPECT_THAT(told.sentence.text(),
                AllOf(StartsWith("Stopped: the mover is still pressing against polygon"),
                      HasSubstr(fmt::format("of part 0 of cottage-door 0x80000001, met in tick {}.", first_hit()))));
}

TEST(RunReport, ASlidingNormalThatALandingLeftIsToldWithItsTick) {
    Trace trace = trace_tick(door_run(), 68, player);
    trace.earlier_hit->normal = unit_z;
    EXPECT_THAT(explain::explain_trace(trace).sentence.text(),
                HasSubstr(fmt::format("cottage-door 0x80000001 in tick {} left a sliding normal", first_hit())));
}

TEST(RunReport, LikeTicksAreFoldedAndCoverTheRun) {
    const std::vector<explain::ActorReport> reports = explain::explain_run(door_run());
    ASSERT_EQ(reports.size(), 2U);
    const std::vector<explain::TickRange>& ranges = reports[0].ranges;
    for (std::size_t i = 1; i < ranges.size(); ++i) {
        EXPECT_EQ(ranges[i].first, ranges[i - 1].last + 1);
    }
    EXPECT_EQ(ranges.back().last, 110);
    EXPECT_LT(ranges.size(), 15U);
    const float walked = door_run().sample(0, first_hit() - 1).origin.y - 102;
    EXPECT_THAT(explain::to_text(reports), HasSubstr(fmt::format("Walked {} m.", format_number(walked))));
    EXPECT_THAT(explain::to_text({&reports[1], 1}), AllOf(HasSubstr("Began to open."), HasSubstr("Turned ethereal")));
}

TEST(RunReport, WhyNotSaysWhenTheDoorWasOutOfReachHitAndEthereal) {
    const explain::ActorReport report =
        explain::why_not_run(door_run(), explain::find_why_not_target(door_run(), "cottage-door")).at(0);
    EXPECT_THAT(kinds_of(report), testing::IsSupersetOf({"not-in-cells-searched", "hit", "not-swept", "ethereal"}));
    const auto hit = std::ranges::find(report.ranges, "hit", &explain::TickRange::kind);
    EXPECT_EQ(hit->first, first_hit());
    EXPECT_THAT(std::next(hit)->sentence.text(),
                HasSubstr(fmt::format("of cottage-door 0x80000001 in tick {}.", first_hit())));
}

TEST(RunReport, ATargetIsAnIdANameAModelACellOrAPath) {
    const auto target = [](std::string_view text) { return to_string(explain::find_why_not_target(door_run(), text)); };
    EXPECT_EQ(target("0x80000001"), "object/0x80000001");
    EXPECT_EQ(target("Cottage-Door"), "object/0x80000001");
    EXPECT_EQ(target("0x01000028"), "building/0x4040FFFF/0");
    EXPECT_EQ(target("0x40400101"), "cell/0x40400101");
    EXPECT_EQ(target("object/0x80000001/part/0/polygon/1"), "object/0x80000001/part/0/polygon/1");
    EXPECT_THAT([&] { target("0x80009999"); }, fails_with("0x80009999", "no such object"));
    EXPECT_THAT([&] { target("object/0x80009999"); }, fails_with("0x80009999", "no such object"));
}

TEST(Breakpoints, EachKindStopsAtTheDoor) {
    for (const Breakpoint& breakpoint : std::initializer_list<Breakpoint>{
             {.on = BreakOn::Result, .result = TransitionState::Collided},
             {.on = BreakOn::Call, .call = Call::StepUp, .answer = false},
             {.on = BreakOn::Call, .call = Call::SlideSphere, .result = TransitionState::Collided},
             {.on = BreakOn::NoProgress}}) {
        EXPECT_EQ(stop_of(door_run(), breakpoint).value().tick, first_hit()) << explain::describe(breakpoint, {});
    }
    EXPECT_FALSE(stop_of(door_run(), {.on = BreakOn::Hit, .element = Element::of(ObjectId{0x80000002})}));
    EXPECT_FALSE(stop_of(door_run(), {.on = BreakOn::NoProgress, .enabled = false}));
}

TEST(Breakpoints, BackwardsFindsTheSameStopsAsForwards) {
    const Breakpoint breakpoint{.on = BreakOn::EnterCell};
    std::vector<Cursor> stops;
    for (auto at = stop_of(door_run(), breakpoint); at; at = stop_of(door_run(), breakpoint, *at)) {
        stops.push_back(*at);
    }
    ASSERT_EQ(stops.size(), 2U);
    EXPECT_EQ(stop_of(door_run(), breakpoint, {110, player}, Direction::Backwards), stops[1]);
    EXPECT_EQ(stop_of(door_run(), breakpoint, stops[1], Direction::Backwards), stops[0]);
    EXPECT_FALSE(stop_of(door_run(), breakpoint, stops[0], Direction::Backwards));
    EXPECT_EQ(door_run().sample(0, stops[0].tick).cell, doorway);
    EXPECT_EQ(door_run().sample(0, stops[0].tick - 1).cell, lawn);
    EXPECT_EQ(stop_of(door_run(), {.on = BreakOn::LeaveCell, .element = Element::of(doorway)}), stops[1]);
}

TEST(Breakpoints, AJumpIndoorsLosesContactMeetsTheCeilingAndLands) {
    Scenario scenario{.ticks = 400};
    scenario.movers = {{.id = player, .position = {CellId{0x40400101}, Frame({83, 108, 94.005f})}}};
    scenario.movers[0].skills.jump = 300;
    scenario.inputs = {{5, player, input::Jump{}}};
    const auto run = run_scenario(scenario);
    const Cursor from{1, player};
    const Tick ceiling = stop_of(run, {.on = BreakOn::NormalDown}, from).value().tick;
    EXPECT_EQ(stop_of(run, {.on = BreakOn::LoseContact}, from).value().tick, 5);
    EXPECT_GT(stop_of(run, {.on = BreakOn::GainContact}, from).value().tick, ceiling);
    EXPECT_EQ(stop_of(run, {.on = BreakOn::NormalDown}, {400, player}, Direction::Backwards).value().tick, ceiling);
    EXPECT_THAT(explain::explain_trace(trace_tick(run, 5, player)).sentence.text(), StartsWith("Jumped at"));
    EXPECT_THAT(explain::explain_trace(trace_tick(run, ceiling, player)).sentence.text(),
                HasSubstr("a ceiling, normal 0, 0, -1"));
}

TEST(Breakpoints, ASearchCanBeCancelled) {
    Progress progress;
    progress.cancel();
    const Breakpoint never{.on = BreakOn::NormalDown};
    EXPECT_THROW(explain::find_stop(door_run(), {&never, 1}, {0, player}, Direction::Forwards, &progress), Cancelled);
}

TEST(RunReport, ARemoteIsHeldBackAndThenBlips) {
    Scenario scenario{.ticks = 20};
    const auto on_lawn = [](float x) { return Position{lawn, Frame({x, 99, 94.005f})}; };
    scenario.movers = {
        {.id = player, .name = "player", .position = on_lawn(83)},
        {.id = {0x80001001}, .name = "drudge", .position = on_lawn(80), .weenie = creature_weenie, .remote = true}};
    scenario.inputs = {{1, {0x80001001}, input::ServerPosition{on_lawn(82.6f)}}};
    EXPECT_THAT(explain::to_text(explain::explain_run(run_scenario(scenario), nullptr, {0x80001001})),
                AllOf(HasSubstr("of player 0x50000001"),
                      HasSubstr("It is held back 0.733 m from the server's position."), HasSubstr("Blipped")));
}

TEST(RunComparison, TwoRunsPartAtTheDoorThatOneDoesNotMeet) {
    Scenario scenario = door_scenario();
    scenario.rules.door_bounding_cylinder = true;
    const explain::RunParting found = explain::first_parting(door_run(), run_scenario(scenario)).value();
    EXPECT_EQ(found.tick(), first_hit());
    EXPECT_EQ(found.actor(), player);
    EXPECT_TRUE(traits_of(found.traces[0].decision(found.parting.events[0]).reason).hit);
    EXPECT_THAT(found.parting.sentence.text(),
                AllOf(HasSubstr("of cottage-door 0x80000001"), HasSubstr("Under door-bounding-cylinder it did not")));
    EXPECT_FALSE(explain::first_parting(door_run(), door_run()));
}

TEST(Sameness, IsNotClaimedPastTheEndOfARunThatFailed) {
    Scenario scenario = door_scenario();
    const SweepRequest too_long{human_mover(), scenario.movers[0].position, {lawn, Frame({1e6f, 0, 0})}};
    scenario.probes.push_back({{0x60000001}, "", SweepProbe{too_long}, 32});
    EXPECT_THAT(explain::sameness_text(door_run(), run_scenario(scenario)),
                StartsWith("The two runs are the same up to tick 31, where the one under retail stops"));
    EXPECT_EQ(explain::sameness_text(door_run(), door_run()), "The two runs are the same in every tick.");
}

} // namespace
} // namespace sweepscope::test
