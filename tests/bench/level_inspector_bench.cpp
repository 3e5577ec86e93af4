#include "core/formats/content/sql_files.h"
#include "core/tools/draw/world_map.h"
#include "core/tools/inspect/destination.h"
#include "tests/bench/retail_world.h"
#include "tests/support/paths.h"
#include "tests/support/world_sql.h"

#include <benchmark/benchmark.h>

namespace sweepscope {
namespace {

/// From opening the dats to the picture and the list of dungeons. The limit is 5 s.
void world_map_first_time(benchmark::State& state) {
    const std::filesystem::path folder = test::retail_world().folder;
    for ([[maybe_unused]] const auto pass : state) {
        Progress progress;
        const auto source = dat::open_folder(folder);
        state.counters["pixels"] = static_cast<double>(draw::world_map(*source, progress).pixels.size());
        state.counters["dungeons"] = static_cast<double>(draw::find_dungeons(*source, progress).size());
    }
}
BENCHMARK(world_map_first_time)->Unit(benchmark::kMillisecond)->Iterations(1);

/// Where the cottages' shell is used, in every landblock.
void where_used_in_the_whole_world(benchmark::State& state) {
    const inspect::Level level{std::make_shared<const World>(dat::open_folder(test::retail_world().folder))};
    const DatId shell = level.world->landblock(test::retail_world().town)->buildings.front().shell.object.model->id;
    for ([[maybe_unused]] const auto pass : state) {
        Progress progress;
        state.counters["uses"] = static_cast<double>(inspect::find_all_uses(level, shell, progress).size());
    }
}
BENCHMARK(where_used_in_the_whole_world)->Unit(benchmark::kMillisecond)->Iterations(1);

/// Opens a checkout with this many weenie files, and reads one landblock with its 100 weenies.
void one_landblock_of_a_checkout(benchmark::State& state) {
    const test::ScratchFolder folder;
    std::string instances;
    for (int wcid = 1; wcid <= state.range(); ++wcid) {
        folder.write(fmt::format("Database/3-Core/9 WeenieDefaults/SQL/{}/{:05} Thing.sql", wcid % 50, wcid),
                     test::weenie_sql(wcid, "Thing", 1, 0x02000001));
        instances += wcid <= 100 ? test::instance_sql(0x7A9B4000 + wcid, wcid, 0xA9B40001, "1, 2, 3") : "";
    }
    folder.write("Database/3-Core/6 LandBlockExtendedData/SQL/A9B4.sql", instances);
    for ([[maybe_unused]] const auto pass : state) {
        const auto database = formats::open_world_sql(std::vector{folder.path()});
        for (const formats::Instance& instance : database->instances_in({0xA9B4}).instances) {
            benchmark::DoNotOptimize(database->weenie(instance.wcid));
        }
    }
}
BENCHMARK(one_landblock_of_a_checkout)->Unit(benchmark::kMillisecond)->Iterations(1)->Arg(4000)->Arg(40000);

} // namespace
} // namespace sweepscope
