#include "core/engine/dat/source.h"
#include "core/model/surfaces/camera.h"
#include "core/tools/draw/level_display_lists.h"
#include "core/tools/draw/pick.h"
#include "core/tools/draw/surroundings.h"
#include "tests/bench/retail_world.h"

#include <benchmark/benchmark.h>

namespace sweepscope::test {
namespace {

draw::DisplayList scene_round(const World& world, const Position& place) {
    const LandblockId id = place.cell.landblock();
    const draw::ShownSurroundings around = draw::surroundings_of(*world.landblock(id), place.cell, place.frame.origin);
    Progress progress;
    return draw::landblock_display_list(world, draw::Assets(world.shared_source()), id, {.extent = around.extent},
                                        progress);
}

/// From dats that have just been opened, to textured vertex arrays.
void go_to(benchmark::State& state, Position RetailWorld::* place) {
    const RetailWorld& retail = retail_world();
    std::size_t vertices = 0;
    for ([[maybe_unused]] auto pass : state) {
        const World world(dat::open_folder(retail.folder));
        vertices = 0;
        for (const draw::Batch& batch : draw::bake(scene_round(world, retail.*place)).batches) {
            vertices += batch.vertices.size();
        }
    }
    state.counters["triangles"] = static_cast<double>(vertices) / 3;
}

/// The rays are shallow, and so pass through many rooms.
void pick_in_dungeon(benchmark::State& state) {
    const RetailWorld& retail = retail_world();
    const World world(dat::open_folder(retail.folder));
    const draw::DisplayList scene = scene_round(world, retail.in_dungeon);
    Camera camera{.target = {retail.dungeon, retail.in_dungeon.frame.origin + unit_z}, .pitch = -1};
    for ([[maybe_unused]] auto pass : state) {
        camera.orbit(37, 0);
        if (draw::pick(std::array{&scene}, camera.ray_through({400, 300}, {800, 600})).empty()) {
            state.SkipWithError("the ray met nothing");
        }
    }
}

BENCHMARK_CAPTURE(go_to, dungeon, &RetailWorld::in_dungeon)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(go_to, town, &RetailWorld::in_town)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(pick_in_dungeon)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sweepscope::test
