#include "core/engine/world/landblock.h"
#include "core/tools/audit/audit.h"
#include "tests/bench/retail_world.h"

#include <benchmark/benchmark.h>

namespace sweepscope::test {
namespace {

/// From opening the dats to the last finding, on two threads.
void time_audit(benchmark::State& state, const WorldSource& source, LandblockId landblock) {
    std::size_t cells = 0;
    for ([[maybe_unused]] auto pass : state) {
        const auto world = open_world(source);
        if (audit::count_of(audit::audit_landblocks(*world, {&landblock, 1}, {.threads = 2}), audit::Severity::Error) >
            0) {
            state.SetLabel("found errors");
        }
        cells = world->world->landblock(landblock)->env_cells.size();
    }
    state.counters["rooms"] = static_cast<double>(cells);
    state.counters["time_per_room"] = benchmark::Counter(
        static_cast<double>(cells), benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert);
}

void audit_demo_dungeon(benchmark::State& state) {
    time_audit(state, {.scene = "doors-closed"}, {0x0140});
}

void audit_large_dungeon(benchmark::State& state) {
    time_audit(state, {.dats = retail_world().folder}, retail_world().dungeon);
}

void audit_town(benchmark::State& state) {
    time_audit(state, {.dats = retail_world().folder}, retail_world().town);
}

BENCHMARK(audit_demo_dungeon)->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
BENCHMARK(audit_large_dungeon)->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
BENCHMARK(audit_town)->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();

} // namespace
} // namespace sweepscope::test
