#include "core/tools/captures/capture_diagnosis.h"
#include "tests/support/made_up_captures.h"

#include <benchmark/benchmark.h>

#include <fstream>

namespace sweepscope::test {
namespace {

/// The reference sweeps as OpenAC's records, round and round, each with a floor as real ones have.
void write_long_capture(const std::filesystem::path& path, std::size_t count, const Vec3& fault) {
    WorldView view(*demo_world());
    Sweeper sweeper(view);
    std::vector<std::string> lines;
    std::vector<std::string> warnings;
    for (const formats::Json& query : reference_cases("sweep")) {
        const SweepRequest request = formats::read_sweep_request(formats::JsonField(query));
        auto record = formats::make_resolve_record(request, sweeper.sweep(request, {}), std::ssize(lines), warnings);
        const Vec3 at = record.input.current;
        record.before->walkable_plane = {record.before->contact.value.plane, true};
        record.before->walkable_vertices = record.after->walkable_vertices =
            floor_face(at.z, at.x, at.x + 1, at.y, at.y + 1);
        record.result.position += fault;
        lines.push_back(formats::write_resolve_record(record) + '\n');
    }
    std::ofstream file(path, std::ios::binary);
    for (std::size_t index = 0; index < count; ++index) {
        file << lines[index % lines.size()];
    }
}

void list_and_replay_100000_records(benchmark::State& state) {
    const ScratchFolder folder;
    const std::filesystem::path path = folder.path() / "long.jsonl";
    write_long_capture(path, 100'000, zero_vector);
    for ([[maybe_unused]] auto pass : state) {
        Progress progress;
        const captures::ReplayedCapture capture = captures::replay_capture(path, {}, progress);
        state.counters["records"] = static_cast<double>(capture.checks.size());
        state.counters["file_MB"] = static_cast<double>(capture.listing.size) / 1e6;
    }
}

/// The worst case: nothing explains any record.
void diagnose_10000_records(benchmark::State& state) {
    const ScratchFolder folder;
    const std::filesystem::path path = folder.path() / "faulty.jsonl";
    write_long_capture(path, 10'000, {0, 0, 0.0123f});
    Progress progress;
    const captures::ReplayedCapture capture = captures::replay_capture(path, {}, progress);
    const std::vector<std::size_t> differing = captures::differing_records(capture.checks);
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(diagnose_capture(capture, progress));
    }
    state.counters["differing"] = static_cast<double>(differing.size());
}

BENCHMARK(list_and_replay_100000_records)->Unit(benchmark::kSecond)->UseRealTime()->MeasureProcessCPUTime();
BENCHMARK(diagnose_10000_records)->Unit(benchmark::kSecond)->UseRealTime()->MeasureProcessCPUTime();

} // namespace
} // namespace sweepscope::test
