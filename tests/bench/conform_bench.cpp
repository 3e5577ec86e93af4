// Testing an engine from end to end, with `sweepscope-cli query sweep` as the engine.
#include "core/base/files.h"
#include "core/tools/conform/conformance.h"
#include "core/tools/conform/generator.h"
#include "tests/bench/retail_world.h"
#include "tests/support/paths.h"

#include <benchmark/benchmark.h>

namespace sweepscope::test {
namespace {

void conform_20000_cases(benchmark::State& state, bool retail_size, const char* deviation) {
    const WorldSource source{.dats = retail_size ? retail_world().folder : std::filesystem::path()};
    conform::EngineOptions engine{{to_utf8(program_path("sweepscope-cli")), "query", "sweep"}};
    if (retail_size) {
        engine.command.insert(engine.command.end(), {"--dats", to_utf8(source.dats)});
    }
    if (deviation != nullptr) {
        engine.command.insert(engine.command.end(), {"--deviation", deviation});
    }
    for ([[maybe_unused]] auto pass : state) {
        Progress progress;
        const auto world = open_world(source);
        const conform::Conformance run =
            conform::test_engine(engine, conform::generate(world, {}, progress).cases, world, {}, progress);
        state.counters["differing"] = static_cast<double>(run.count(conform::CaseStatus::Differs));
        state.counters["causes"] = static_cast<double>(run.faults.size());
    }
}

void in_real_seconds(benchmark::internal::Benchmark* timed) {
    timed->Unit(benchmark::kSecond)->UseRealTime()->MeasureProcessCPUTime();
}

BENCHMARK_CAPTURE(conform_20000_cases, retail, false, nullptr)->Apply(in_real_seconds);
BENCHMARK_CAPTURE(conform_20000_cases, one_bug, false, "spheres-as-cylinders")->Apply(in_real_seconds);
BENCHMARK_CAPTURE(conform_20000_cases, world_of_retail_size, true, "spheres-as-cylinders")->Apply(in_real_seconds);

} // namespace
} // namespace sweepscope::test
