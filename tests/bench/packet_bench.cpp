#include "core/tools/captures/capture_summary.h"
#include "tests/bench/private_memory.h"
#include "tests/support/made_up_packets.h"
#include "tests/support/paths.h"

#include <benchmark/benchmark.h>

namespace sweepscope::test {
namespace {

Position east_of_the_hamlet(float x, float y) {
    Position position{{x < 144 ? 0x4040002CU : 0x40400034U}, Frame({x, y, 94.005f})};
    position.frame.set_heading(90);
    return position;
}

/// Each second the player runs 6 m and reports both ends, ten creatures move, one is created, and other traffic passes.
void write_long_session(const std::filesystem::path& path, std::size_t bytes) {
    constexpr std::size_t file_header = 24;
    constexpr std::uint32_t first_creature = 0x80000001;
    MadeUpCapture made;
    made.log_in({.id = 0x50000001, .position = east_of_the_hamlet(125, 80)});
    std::ofstream file(path, std::ios::binary);
    for (std::uint32_t second = 0; static_cast<std::size_t>(file.tellp()) < bytes; ++second) {
        const float y = 76 + static_cast<float>(second % 100) / 10;
        made.now = second;
        made.from_client(keys_report(2 * second, east_of_the_hamlet(125, y), true));
        made.from_server(create_object({.id = first_creature + second % 5000,
                                        .name = "Drudge Skulker",
                                        .position = east_of_the_hamlet(140, y),
                                        .is_creature = true}));
        for (std::uint32_t back = 0; back < std::min(second, 10U); ++back) {
            made.from_server(update_position(first_creature + (second - back) % 5000, east_of_the_hamlet(141, y),
                                             static_cast<std::uint16_t>(back + 1)));
        }
        made.from_server(wire(0xF7B0, std::string(600, 'x')));
        made.now += 0.9;
        made.from_client(keys_report(2 * second + 1, east_of_the_hamlet(131, y), false));
        file << made.pcap().substr(second == 0 ? 0 : file_header);
        made.clear();
    }
}

void list_and_check_200_MB_of_packets(benchmark::State& state) { // NOLINT(readability-identifier-naming): the unit
    const ScratchFolder folder;
    const std::filesystem::path path = folder.path() / "long.pcap";
    write_long_session(path, 200'000'000);
    for ([[maybe_unused]] auto pass : state) {
        const PeakMemory peak;
        Progress progress;
        const captures::ReplayedCapture capture = captures::replay_capture(path, {}, progress);
        state.counters["reports"] = static_cast<double>(capture.checks.size());
        state.counters["agreeing"] = static_cast<double>(captures::tally(capture.checks).matching);
        state.counters["peak_MB"] = peak.megabytes();
    }
}

BENCHMARK(list_and_check_200_MB_of_packets)
    ->Unit(benchmark::kSecond)
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Iterations(1);

} // namespace
} // namespace sweepscope::test
