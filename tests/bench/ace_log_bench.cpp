#include "core/tools/captures/replayed_capture.h"
#include "tests/support/paths.h"
#include "tests/support/world_sql.h"

#include <benchmark/benchmark.h>

#include <fstream>

namespace sweepscope::test {
namespace {

/// One line in twenty is a failed move, each from a place of its own, and one in twenty a failed spawn at one of 200.
std::string ace_log_line(int number) {
    if (number % 20 == 0) {
        return fmt::format(
            "Tester (50000001).UpdateObjectInternal(0.0333) - failed transition from 0x01400101 [0.3 {0} -5.995] "
            "1 0 0 0 to 0x01400101 [1.6 {0} -5.995] 1 0 0 0",
            -7 - number * 1e-6);
    }
    if (number % 20 == 10) {
        return fmt::format("AddWorldObjectInternal: couldn't spawn 0x8{:07X}:Ogre [7 - Creature] at 0x40400105 [{} "
                           "112.4 90.905] 1 0 0 0",
                           number, 85 + number / 20 % 200 * 0.001);
    }
    return fmt::format("Network: session {} has sent an acknowledgement of sequence {}", number % 50, number);
}

void open_ace_log_of_a_million_lines(benchmark::State& state) {
    const ScratchFolder folder;
    const std::filesystem::path path = folder.path() / "ACE_Log.txt";
    std::ofstream file(path, std::ios::binary);
    for (int number = 0; number < 1'000'000; ++number) {
        file << "2026-01-02 10:00:00,123 [12] DEBUG (ACE.Server.Physics.PhysicsObj) " << ace_log_line(number) << '\n';
    }
    file.close();
    captures::ReplayOptions options;
    options.world.sql = {folder.write(
        "ogre.sql", weenie_sql(7, "Ogre", 10, 0x02000001) +
                        "INSERT INTO `weenie_properties_float` (`object_Id`, `type`, `value`) VALUES (7, 39, 2);")};
    for ([[maybe_unused]] auto pass : state) {
        Progress progress;
        const captures::ReplayedCapture capture = captures::replay_capture(path, options, progress);
        state.counters["records"] = static_cast<double>(capture.checks.size());
        state.counters["spots"] = static_cast<double>(capture.listing.bad_spots.size());
    }
}

BENCHMARK(open_ace_log_of_a_million_lines)->Unit(benchmark::kSecond)->UseRealTime()->MeasureProcessCPUTime();

} // namespace
} // namespace sweepscope::test
