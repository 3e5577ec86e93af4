#include "tests/support/reference_sweeps.h"
#include "tests/support/test_world.h"

#include <benchmark/benchmark.h>

namespace sweepscope::test {
namespace {

// Each thread makes whole passes over the reference sweeps, through one shared World.
void reference_sweep_passes(benchmark::State& state) {
    static const auto sweeps = reference_sweeps();
    WorldView view(*demo_world());
    const auto scenes = demo_scenes(view);
    std::vector<const DynamicObjects*> objects;
    Sweeper sweeper(view);
    for (const ReferenceSweep& sweep : sweeps) {
        objects.push_back(&scenes.at(sweep.scene));
        sweeper.sweep(sweep.request, *objects.back());
    }
    while (state.KeepRunning()) {
        for (std::size_t i = 0; i < sweeps.size(); ++i) {
            benchmark::DoNotOptimize(sweeper.sweep(sweeps[i].request, *objects[i]).ok);
        }
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(sweeps));
}
// In a shorter run, the system may leave both threads on one core for much of the time.
BENCHMARK(reference_sweep_passes)->Threads(1)->Threads(2)->MinTime(3)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sweepscope::test
