#include "core/engine/rules/deviations.h"
#include "tests/tools/diagnose/planted.h"

#include <benchmark/benchmark.h>

namespace sweepscope::test {
namespace {

/// The samples of a smaller capture, each repeated, to so many differing and matching ones.
std::vector<diagnose::SweepSample> long_capture(PlantedCaptures& planted, const PlantedEngine& engine,
                                                std::size_t differing, std::size_t matching) {
    std::vector<diagnose::SweepSample> samples;
    for (const auto& [some, count] : {std::pair(planted.capture(engine, differing, 0), differing),
                                      std::pair(planted.capture(engine, 0, matching), matching)}) {
        for (std::size_t i = 0; i < count; ++i) {
            samples.push_back(some[i % some.size()]);
            samples.back().index = samples.size() - 1;
        }
    }
    return samples;
}

void time_diagnosis(benchmark::State& state, const PlantedCaptures& planted,
                    std::span<const diagnose::SweepSample> samples) {
    for ([[maybe_unused]] auto pass : state) {
        const diagnose::Diagnosis diagnosis = planted.diagnosis_of(samples);
        state.counters["causes"] = static_cast<double>(diagnosis.causes.size());
        state.counters["differing"] = static_cast<double>(diagnosis.differing);
    }
}

/// The sample bug that takes longest, since a number has to be fitted.
void diagnose_one_bug(benchmark::State& state) {
    PlantedCaptures planted;
    const formats::Json bug = PlantedCaptures::read_bug("sphere-fat");
    const auto differing = static_cast<std::size_t>(state.range(1));
    time_diagnosis(state, planted,
                   long_capture(planted, PlantedCaptures::from_file(bug), differing, state.range(0) - differing));
}

void diagnose_six_bugs_and_two_switches(benchmark::State& state) {
    using what_if::Operation;
    PlantedCaptures planted;
    const auto engine =
        planted.with_what_ifs({{Lever::LeavesGround, Call::SubStep, {Operation::Never}},
                               {Lever::WaterDepth, std::nullopt, {Operation::Scale, 0}},
                               {Lever::SlideTooShort, std::nullopt, {Operation::Never}},
                               {Lever::StepUpHeight, std::nullopt, {Operation::Scale, 0.7f}},
                               {Lever::TestsOtherCell, std::nullopt, {Operation::Never}},
                               {Lever::Shift, Call::CliffSlide, {Operation::Scale, 0.5f}}},
                              with_deviation(with_deviation({}, "viewer-step-clip"), "statics-bsp-only"));
    time_diagnosis(state, planted, long_capture(planted, engine, 10'000, 90'000));
}

BENCHMARK(diagnose_one_bug)
    ->Args({30, 8})
    ->Args({100'000, 10'000})
    ->Unit(benchmark::kSecond)
    ->UseRealTime()
    ->MeasureProcessCPUTime();
BENCHMARK(diagnose_six_bugs_and_two_switches)->Unit(benchmark::kSecond)->UseRealTime()->MeasureProcessCPUTime();

} // namespace
} // namespace sweepscope::test
