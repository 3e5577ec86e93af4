#include "core/model/scenario/run.h"
#include "core/model/trace/run_trace.h"
#include "tests/bench/private_memory.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <random>

namespace sweepscope {
namespace {

constexpr Tick long_run_ticks = 100'000;
constexpr std::uint32_t long_run_movers = 20;

/// Creatures that run in circles between the hamlet's cottages, into the walls and into each other, in every tick.
Scenario milling_crowd() {
    Scenario scenario{.world = {.scene = "doors-closed"}, .ticks = long_run_ticks};
    for (std::uint32_t i = 0; i < long_run_movers; ++i) {
        const std::uint32_t row = i / 5;
        const Vec3 origin{78 + 2.5f * static_cast<float>(i % 5), 97 + 2 * static_cast<float>(row), 94.005f};
        const ObjectId id{0x80001001 + i};
        scenario.movers.push_back(
            {.id = id, .position = {CellId{0x4040001D}, Frame(origin)}, .weenie = creature_weenie});
        scenario.inputs.push_back({1, id, input::Hold{{Key::Forward, i % 2 == 0 ? Key::TurnLeft : Key::TurnRight}}});
    }
    return scenario;
}

void jump_to_tick(benchmark::State& state) {
    const double before = test::private_megabytes();
    const Run run = run_scenario(milling_crowd());
    state.counters["run_MB"] = test::private_megabytes() - before;
    if (run.last_tick() != long_run_ticks) {
        state.SkipWithError(run.error().c_str());
    }
    std::mt19937 random(1);
    std::chrono::duration<double, std::milli> worst{};
    for ([[maybe_unused]] auto iteration : state) {
        const auto tick = static_cast<Tick>(random() % long_run_ticks);
        const auto start = std::chrono::steady_clock::now();
        Trace trace = trace_tick(run, tick, run.tracks()[random() % long_run_movers].id);
        benchmark::DoNotOptimize(trace);
        worst = std::max<decltype(worst)>(worst, std::chrono::steady_clock::now() - start);
    }
    state.counters["worst_ms"] = worst.count();
}

BENCHMARK(jump_to_tick)
    ->Name("trace/jump_in_100000_ticks_of_20_movers")
    ->Unit(benchmark::kMillisecond)
    ->Iterations(500);

} // namespace
} // namespace sweepscope
