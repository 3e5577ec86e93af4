#include "core/model/scenario/scenario_file.h"
#include "tests/model/scenario/random_scenario.h"

#include <gmock/gmock.h>

namespace sweepscope::test {
namespace {

/// "tick count: actual" of the expectation on `cottage-door`, or nothing if it holds.
std::string verdict(std::optional<Tick> from, std::optional<Tick> to, const Condition& condition) {
    static const auto example = run_on_demo(load_scenario(example_path("cottage-door")));
    Scenario scenario = example.scenario();
    scenario.expectations = {{scenario.movers[0].id, from, to, condition}};
    const auto run = run_on_demo(scenario, &example);
    const Failure* failure = run.passed() ? nullptr : &run.failures().at(0);
    return failure ? fmt::format("{} x{}: {}", failure->tick, failure->count, failure->actual) : "";
}

TEST(Expectations, GiveTheFirstTickThatFailsAndWhatWasFound) {
    EXPECT_EQ(verdict(0, 50, expect::InCell{{{0x4040001D}}}), "");
    EXPECT_EQ(verdict(90, {}, expect::InCell{{{0x4040001D}}}), "90 x11: in cell 0x40400101");
    EXPECT_EQ(verdict(0, 0, expect::InBox{{0x4040}, {{0, 0, 0}, {1, 1, 1}}}), "0 x1: at (83, 102.11, 94.005)");
    EXPECT_EQ(verdict(0, 0, expect::InBox{{0x3F40}, {{274, 102, 94}, {276, 103, 95}}}), "");
    EXPECT_EQ(verdict(3, 4, expect::InContact{false}), "3 x2: in contact");
    EXPECT_EQ(verdict(30, 40, expect::Speed{{2.5f, 2.7f}}), "36 x5: 0 m/s");
    EXPECT_EQ(verdict(36, 36, expect::Result{}), "36 x1: Collided");
    EXPECT_EQ(verdict(1, 1, expect::Apart{{}, {{}, 5}}), "1 x1: no other mover");
}

TEST(Expectations, AHitIsSomewhereInTheRangeAndPassingThroughIsNone) {
    const ObjectRef door = ObjectRef::spawn({0x80000001});
    EXPECT_EQ(verdict({}, {}, expect::Hit{door}), "");
    EXPECT_EQ(verdict({}, {}, expect::Hit{door, false}), "36 x1: a hit");
    EXPECT_EQ(verdict(60, {}, expect::Hit{door}), "100 x1: no hit");
}

TEST(Expectations, OneThatNamesNothingOrCanNeverFailFailsAndItsScenarioStillRuns) {
    const ObjectId player{0x50000001};
    const std::vector<std::pair<Condition, std::string>> worthless{
        {expect::Hit{ObjectRef::spawn({0x80000099}), false}, "the world has no object 0x80000099"},
        {expect::Hit{{ObjectSource::Cell, 0x40400101, 99}, false}, "the world has no static 99"},
        {expect::Hit{ObjectRef::spawn(player), false}, "cannot be asked of 0x50000001"},
        {expect::InCell{{{0x4040001D}, {0x40400999}}}, "the world has no cell 0x40400999"},
        {expect::InBox{{0x4040}, Box::around(zero_vector, 1e6f)}, "the whole world"},
        {expect::Apart{{7}, {1, {}}}, "no mover or probe with the id 0x00000007"},
        {expect::Apart{player, {{}, 1}}, "cannot be asked of"},
        {expect::Apart{{}, {1, {}}}, "no other mover"},
        {expect::Speed{{0, {}}}, "every value"},
        {expect::Speed{{-1, 1e9f}}, "every value"},
        {expect::PullIn{{{}, 1}}, "cannot be asked of"}};
    for (const auto& [condition, flaw] : worthless) {
        EXPECT_THAT(verdict(0, 9, condition), testing::HasSubstr(flaw));
    }
    EXPECT_THAT(verdict(0, 0, expect::Hit{ObjectRef::spawn({0x80000001}), false}), testing::HasSubstr("only enters"));
    for (const ObjectId actor : {ObjectId{}, player}) {
        EXPECT_FALSE(run_on_demo({.expectations = {{actor, {}, {}, expect::InContact{}}}}).passed());
    }
}

TEST(Expectations, OneBeyondTheRunFails) {
    EXPECT_EQ(verdict(90, 101, expect::InContact{}), "100 x1: a run of ticks 0 to 100");
    EXPECT_EQ(verdict(101, {}, expect::InContact{}), "100 x1: a run of ticks 0 to 100");
}

} // namespace
} // namespace sweepscope::test
