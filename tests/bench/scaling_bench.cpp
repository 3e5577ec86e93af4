// Each reader, and what follows it, on an input and on one ten times the size.
#include "core/base/files.h"
#include "core/engine/dat/verify.h"
#include "core/formats/content/server_spawns.h"
#include "core/formats/content/sql_files.h"
#include "core/formats/json/scenes.h"
#include "core/formats/mesh/collision_mesh.h"
#include "core/model/scenario/position_feed.h"
#include "core/model/scenario/run.h"
#include "core/model/scenario/scenario_file.h"
#include "core/tools/audit/findings_file.h"
#include "core/tools/captures/replayed_capture.h"
#include "core/tools/inspect/bookmarks.h"
#include "tests/bench/large_inputs.h"
#include "tests/bench/private_memory.h"
#include "tests/support/paths.h"
#include "tests/support/test_world.h"

#include <benchmark/benchmark.h>

namespace sweepscope::test {
namespace {

using Path = std::filesystem::path;

void verify_dat(const Path& path) {
    Progress progress;
    dat::verify(dat::DatFile(dat::map_file(path), "large.dat"), progress);
}

void run_file(const Path& path) {
    const Run run = run_scenario(load_scenario(path));
    if (!run.passed()) {
        fail("the run failed: {}", run.failures().empty() ? run.error() : run.failures().front().actual);
    }
}

void spawn_scene(const Path& path) {
    WorldView view(*demo_world());
    force_spawns(view, formats::scene_spawns(formats::read_scenes(path), "barrels"));
}

void replay_file(const Path& path) {
    Progress progress;
    captures::replay_capture(path, {}, progress);
}

void load_dump(const Path& path) {
    open_world({.dumps = path})->world->landblock(LandblockId{0x0102});
}

void populate_all(const Path& path) {
    const auto database = formats::open_world_sql(std::array{path});
    Progress progress;
    formats::link_spawns(*database, database->all_rows(progress));
}

void run_feed(const Path& path) {
    Scenario scenario;
    add_position_feed(scenario, read_position_feed(path));
    run_scenario(scenario);
}

void compile_mesh(const Path& path) {
    const formats::MeshFile file = formats::read_mesh(path);
    formats::compile_gfx_obj(formats::make_collision_mesh(file, file.units), DatId{0x01001000}, {});
}

void compare_findings(const Path& path) {
    const audit::Findings findings = audit::load_findings(path);
    audit::compare_with_baseline(findings, findings);
}

void merge_bookmark_file(const Path& path) {
    std::vector<inspect::Bookmark> bookmarks;
    inspect::merge_bookmarks(bookmarks, inspect::parse_bookmarks(read_text_file(path), "bookmarks.json"));
}

struct Workload {
    std::string_view file;
    std::string (*make)(int);
    void (*use)(const Path&);
    /// The larger of the two sizes.
    int count;
};

constexpr auto workloads = std::to_array<Workload>({
    {"cells.dat", dat_of_cells, verify_dat, 700'000},
    {"inputs.sweep", scenario_of_inputs, run_file, 200'000},
    {"spawns.sweep", scenario_of_spawns, run_file, 20'000},
    {"movers.sweep", scenario_of_movers, run_file, 1000},
    {"ticks.sweep", scenario_of_ticks, run_file, 500'000},
    {"expectations.sweep", scenario_of_expectations, run_file, 100'000},
    {"scenes.json", scenes_of_spawns, spawn_scene, 100'000},
    {"capture.jsonl", capture_of_records, replay_file, 200'000},
    {"dump.json", dump_of_polygons, load_dump, 19'000},
    {"probes.log", log_of_lines, replay_file, 100'000},
    {"instances.sql", sql_of_instances, populate_all, 400'000},
    {"weenies.sql", sql_of_weenies, populate_all, 100'000},
    {"feed.csv", feed_of_rows, run_feed, 500'000},
    {"mesh.obj", obj_of_triangles, compile_mesh, 60'000},
    {"findings.json", findings_of, compare_findings, 200'000},
    {"bookmarks.json", bookmarks_of, merge_bookmark_file, 10'000},
});

void measure_workload(benchmark::State& state, const Workload& workload) {
    const ScratchFolder folder;
    const Path path = folder.write(workload.file, workload.make(static_cast<int>(state.range())));
    const PeakMemory peak;
    for ([[maybe_unused]] auto pass : state) {
        workload.use(path);
    }
    state.counters["peak_MB"] = peak.megabytes();
}

[[maybe_unused]] const bool workloads_registered = [] {
    for (const Workload& workload : workloads) {
        benchmark::RegisterBenchmark(fmt::format("tenfold/{}", workload.file).c_str(), measure_workload, workload)
            ->Arg(workload.count / 10)
            ->Arg(workload.count)
            ->Iterations(1)
            ->MeasureProcessCPUTime()
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

} // namespace
} // namespace sweepscope::test
