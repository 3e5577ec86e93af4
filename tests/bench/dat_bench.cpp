#include "core/engine/dat/source.h"
#include "core/engine/sweep/sweeper.h"
#include "tests/bench/retail_world.h"

#include <benchmark/benchmark.h>

namespace sweepscope::test {
namespace {

/// Everything is built anew each time; only the system's file cache stays warm.
void open_and_first_sweep(benchmark::State& state, Position RetailWorld::* place) {
    const RetailWorld& retail = retail_world();
    SweepRequest request{.mover = human_mover(), .from = retail.*place, .to = retail.*place};
    request.to.frame.origin.x -= 1;
    for ([[maybe_unused]] auto pass : state) {
        const World world(dat::open_folder(retail.folder));
        WorldView view(world);
        if (!Sweeper(view).sweep(request, {}).in_cell) {
            state.SkipWithError("the sweep left the world");
        }
    }
}

BENCHMARK_CAPTURE(open_and_first_sweep, town, &RetailWorld::in_town)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(open_and_first_sweep, dungeon, &RetailWorld::in_dungeon)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

} // namespace
} // namespace sweepscope::test
