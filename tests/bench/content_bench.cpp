#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/engine/dat/source.h"
#include "core/formats/content/spawn_checks.h"
#include "core/formats/content/sql_files.h"
#include "tests/bench/private_memory.h"
#include "tests/bench/retail_world.h"
#include "tests/support/world_sql.h"

#include <benchmark/benchmark.h>

#include <random>

namespace sweepscope {
namespace {

constexpr std::uint32_t dumped_instances = 365'000;
constexpr std::uint32_t dumped_weenies = 43'000;

const World& content_world() {
    static const World world(dat::open_folder(test::retail_world().folder));
    return world;
}

/// As mysqldump writes a table: many rows to a statement, and no column list.
void dump_table(std::string& sql, std::string_view table, std::uint32_t rows,
                const std::function<std::string(std::uint32_t)>& row) {
    for (std::uint32_t i = 0; i < rows; ++i) {
        sql += (i % 10'000 == 0 ? fmt::format(";\nINSERT INTO `{}` VALUES\n", table) : ",\n") + row(i);
    }
}

/// 73 in each of 5,000 landblocks: on the ground, or where the landblock has rooms, in the middle of one.
std::vector<Position> instance_places() {
    std::vector<Position> places;
    std::mt19937 random(1);
    const std::vector<LandblockId> landblocks = content_world().landblock_ids();
    for (std::size_t i = 0; i < 5000; ++i) {
        const auto landblock = content_world().landblock(landblocks[i * landblocks.size() / 5000]);
        for (int n = 0; n < 73; ++n) {
            if (!landblock->env_cells.empty()) {
                places.push_back(landblock->env_cells[random() % landblock->env_cells.size()].position);
                continue;
            }
            const LandCell& cell = landblock->land_cells.at(random() % 64);
            const auto& corners = cell.triangles.at(n % 2).corners;
            places.push_back({cell.id(), Frame((corners[0] + corners[1] + corners[2]) / 3.0f)});
        }
    }
    return places;
}

/// 160 MB, of which two fifths are of tables that are not read.
std::string retail_sized_dump() {
    std::string sql = read_file(test::content_sample("dump.sql"));
    const std::vector<Position> places = instance_places();
    dump_table(sql, "landblock_instance", dumped_instances, [&places](std::uint32_t i) {
        const auto [cell, frame] = places[i];
        return fmt::format("({},{},{},{},{},{},{},0.707107,0,0,-0.707107,'\\0','2024-05-26 19:09:10')",
                           formats::first_guid_of(cell.landblock()).value + 100 + i % 73, cell.landblock().value,
                           1 + i % dumped_weenies, cell.value, frame.origin.x, frame.origin.y, frame.origin.z);
    });
    dump_table(sql, "weenie", dumped_weenies, [](std::uint32_t i) {
        return fmt::format("({0},'ace{0}-thing',{1},'2024-05-26 19:09:10')", i + 1, i % 10 == 0 ? 19 : 10);
    });
    for (const auto& [table, each] : {std::pair{"int", 20U}, {"bool", 4}, {"float", 12}, {"d_i_d", 7}, {"string", 3}}) {
        dump_table(sql, fmt::format("weenie_properties_{}", table), dumped_weenies * each,
                   [each = each](std::uint32_t i) {
                       const std::uint32_t wcid = 1 + i / each;
                       const std::string number = std::to_string(each == 7 ? 0x02000001 + (wcid % 10 == 1 ? 4 : 0) : 1);
                       return fmt::format("({},{},{},{})", i, wcid, 1 + i % each,
                                          each == 3 ? "'A thing with a name of the usual length'" : number);
                   });
    }
    while (sql.size() < 160'000'000) {
        dump_table(sql, "weenie_properties_emote_action", 10'000, [](std::uint32_t i) {
            return fmt::format(
                "({0},{0},0,10,0,1,NULL,'Well met, traveller.',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0.5)", i);
        });
    }
    return sql;
}

const std::filesystem::path& retail_sized_dump_file() {
    static const test::ScratchFolder folder;
    static const std::filesystem::path path = folder.write("world.sql", retail_sized_dump());
    return path;
}

void content_load_a_dump(benchmark::State& state) {
    const std::vector paths{retail_sized_dump_file()};
    for ([[maybe_unused]] const auto pass : state) {
        const test::PeakMemory memory;
        benchmark::DoNotOptimize(formats::open_world_sql(paths));
        state.counters["peak_MB"] = memory.megabytes();
    }
}
BENCHMARK(content_load_a_dump)->Unit(benchmark::kSecond)->Iterations(1)->MeasureProcessCPUTime();

void content_check_every_instance(benchmark::State& state) {
    const auto database = formats::open_world_sql(std::vector{retail_sized_dump_file()});
    for ([[maybe_unused]] const auto pass : state) {
        Progress progress;
        std::vector<formats::ServerSpawn> spawns = formats::link_spawns(*database, database->all_rows(progress));
        formats::check_spawns(content_world(), *database, spawns, progress);
        state.counters["instances"] = static_cast<double>(spawns.size());
        state.counters["placed"] = static_cast<double>(std::ranges::count_if(
            spawns, [](const formats::ServerSpawn& spawn) { return spawn.placement.placed.has_value(); }));
    }
}
BENCHMARK(content_check_every_instance)->Unit(benchmark::kSecond)->Iterations(1)->MeasureProcessCPUTime();

/// The one with the most rooms, from cold dats, once the content has been read.
void content_check_one_landblock(benchmark::State& state) {
    const auto database = formats::open_world_sql(std::vector{retail_sized_dump_file()});
    const LandblockId largest = std::ranges::max(database->landblocks(), {}, [](LandblockId id) {
        return dat::env_cells_of(content_world().source(), id).size();
    });
    for ([[maybe_unused]] const auto pass : state) {
        const World cold(dat::open_folder(test::retail_world().folder));
        benchmark::DoNotOptimize(formats::checked_spawns(cold, *database, largest));
    }
}
BENCHMARK(content_check_one_landblock)->Unit(benchmark::kMillisecond)->Iterations(1);

} // namespace
} // namespace sweepscope
