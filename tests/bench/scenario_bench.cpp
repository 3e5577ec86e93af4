#include "core/model/scenario/run.h"
#include "core/model/scenario/scenario_file.h"

#include <benchmark/benchmark.h>

namespace sweepscope::test {
namespace {

void crowd_300_ticks(benchmark::State& state) {
    const Scenario crowd = load_scenario(example_path("crowd"));
    const auto world = open_world(crowd.world);
    for ([[maybe_unused]] auto pass : state) {
        if (!Run(world, crowd).passed()) {
            state.SkipWithError("the example failed");
        }
    }
}

BENCHMARK(crowd_300_ticks)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sweepscope::test
