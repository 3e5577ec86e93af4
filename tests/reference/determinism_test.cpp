#include "core/engine/rules/deviations.h"
#include "core/engine/sweep/sweep_observer.h"
#include "tests/reference/allocation_count.h"
#include "tests/support/reference_sweeps.h"
#include "tests/support/test_world.h"

#include <gtest/gtest.h>

#include <future>
#include <numeric>
#include <random>

namespace sweepscope::test {
namespace {

class Bystander : public SweepObserver {
public:
    void on_event(const SweepEvent& /*event*/, const SweepState& /*state*/) override {}
};

struct Conditions {
    Rules rules;
    unsigned shuffle_seed = 0;
    bool forgets_landblocks = false;
    SweepObserver* observer = nullptr;
};

std::vector<SweepResult> run_all(const World& world, std::span<const ReferenceSweep> sweeps, const Conditions& how) {
    std::vector<std::size_t> order(sweeps.size());
    std::iota(order.begin(), order.end(), 0);
    if (how.shuffle_seed != 0) {
        std::ranges::shuffle(order, std::mt19937(how.shuffle_seed));
    }
    WorldView view(world, how.rules);
    const auto scenes = demo_scenes(view);
    Sweeper sweeper(view);
    std::vector<SweepResult> results(sweeps.size());
    std::size_t done = 0;
    for (const std::size_t i : order) {
        results[i] = sweeper.sweep(sweeps[i].request, scenes.at(sweeps[i].scene), how.observer);
        if (how.forgets_landblocks && ++done % 200 == 0) {
            view.trim(0);
        }
    }
    return results;
}

void expect_same(std::span<const ReferenceSweep> sweeps, const std::vector<SweepResult>& expected,
                 std::vector<SweepResult> actual) {
    for (std::size_t i = 0; i < sweeps.size(); ++i) {
        EXPECT_TRUE(actual[i] == expected[i]) << sweeps[i].name;
    }
}

TEST(Determinism, OrderCacheSizeAndThreadsChangeNoBit) {
    const auto sweeps = reference_sweeps();
    const auto expected = run_all(*demo_world(), sweeps, {});
    expect_same(sweeps, expected, run_all(World(demo_world()->shared_source()), sweeps, {.shuffle_seed = 1}));

    const World tiny(demo_world()->shared_source(), 1);
    const auto on_thread = [&](unsigned seed) {
        return std::async(std::launch::async, [&, seed] {
            return run_all(tiny, sweeps, {.shuffle_seed = seed, .forgets_landblocks = true});
        });
    };
    auto first = on_thread(2);
    auto second = on_thread(3);
    expect_same(sweeps, expected, first.get());
    expect_same(sweeps, expected, second.get());
}

// An observer also turns off the short cut past distant objects.
TEST(Determinism, WatchingChangesNoBit) {
    const auto sweeps = reference_sweeps();
    Bystander bystander;
    for (const Rules& rules : {Rules{}, with_deviation({}, "acdream-cellar-cap")}) {
        expect_same(sweeps, run_all(*demo_world(), sweeps, {rules}),
                    run_all(*demo_world(), sweeps, {.rules = rules, .observer = &bystander}));
    }
}

TEST(Determinism, AnUnobservedSweepAllocatesNothing) {
    const auto sweeps = reference_sweeps();
    WorldView view(*demo_world());
    const auto scenes = demo_scenes(view);
    const auto allocations_of_a_pass = [&] {
        Sweeper sweeper(view);
        const std::uint64_t before = allocation_count();
        for (const ReferenceSweep& sweep : sweeps) {
            sweeper.sweep(sweep.request, scenes.at(sweep.scene));
        }
        return allocation_count() - before;
    };
    EXPECT_GT(allocations_of_a_pass(), 0); // this one loads the landblocks
    EXPECT_EQ(allocations_of_a_pass(), 0);
}

} // namespace
} // namespace sweepscope::test
