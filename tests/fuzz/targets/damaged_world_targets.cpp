#include "core/base/error.h"
#include "core/base/resources.h"
#include "core/engine/dat/records.h"
#include "core/formats/json/scenes.h"
#include "core/formats/json/sweep_query.h"
#include "core/tools/audit/audit.h"
#include "core/tools/draw/level_display_lists.h"
#include "tests/fuzz/targets/demo_records.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/made_up_scene.h"
#include "tests/support/reference_sweeps.h"

#include <nlohmann/json.hpp>

#include <cstring>
#include <set>

namespace sweepscope::test {
namespace {

constexpr LandblockId faulty_dungeon{0x0340};

/// What comes before the record in an input.
struct Replacement {
    std::uint32_t id = 0;
    std::uint16_t in_cell_dat = 0;
    std::uint16_t first_sweep = 0;
};

Replacement replacement_in(std::string_view bytes) {
    Replacement head;
    if (bytes.size() < sizeof head) {
        fail("there is no record");
    }
    std::memcpy(&head, bytes.data(), sizeof head);
    return head;
}

std::shared_ptr<const dat::Source> damaged_records(LandblockId landblock, std::string_view bytes) {
    const Replacement head = replacement_in(bytes);
    const dat::Kind kind = head.in_cell_dat != 0 ? dat::Kind::Cell : dat::Kind::Portal;
    return demo_with(landblock, {kind, DatId{head.id}}, bytes.substr(sizeof head));
}

// Every seventh of the reference sweeps that begin there.
std::vector<SweepRequest> hamlet_sweeps() {
    std::vector<SweepRequest> sweeps;
    std::size_t seen = 0;
    for (const std::string& line : reference_lines("sweep")) {
        if (line.find(R"("from":{"cell":"0x4040)") != std::string::npos && seen++ % 7 == 0) {
            const formats::Json query = formats::parse_json(line);
            sweeps.push_back(formats::read_sweep_request(formats::JsonField(query)));
        }
    }
    return sweeps;
}

void sweep_the_hamlet(const World& world, std::size_t first_sweep) {
    static const auto scenes = formats::read_scenes(demo_world_directory() / "scenes.json");
    static const std::vector<SweepRequest> sweeps = hamlet_sweeps();
    insist(!sweeps.empty(), "there is nothing to sweep");
    WorldView view(world);
    Sweeper sweeper(view);
    const DynamicObjects objects = force_spawns(view, formats::scene_spawns(scenes, "objects"));
    constexpr std::size_t stride = 11;
    for (std::size_t i = first_sweep % stride; i < sweeps.size(); i += stride) {
        const SweepRequest& request = sweeps[i];
        insist(is_finite(sweeper.sweep(request, objects).position.frame.origin), "a sweep ended nowhere");
        if (i % 8 == 0) {
            insist(is_finite(sweeper.place({request.mover, request.from}, objects).position.frame.origin),
                   "a placement ended nowhere");
        }
    }
}

void sweep_damaged_world(std::string_view bytes) {
    sweep_the_hamlet(World(damaged_records(fuzzed_hamlet, bytes)), replacement_in(bytes).first_sweep);
}

// It is a target of its own because it is so much slower, and would take nearly all of the sweeps' time.
void draw_damaged_world(std::string_view bytes) {
    const World world(damaged_records(fuzzed_hamlet, bytes));
    Progress progress;
    const draw::DisplayOptions everything{.layers = draw::Layers::from_bits(0x7FF7)};
    draw::bake(
        draw::landblock_display_list(world, draw::Assets(world.shared_source()), fuzzed_hamlet, everything, progress));
}

void audit_damaged_world(std::string_view bytes) {
    static const auto scenes = formats::read_scenes(demo_world_directory() / "scenes.json");
    const auto doors = formats::scene_spawns(scenes, "faults");
    const auto world = std::make_shared<World>(damaged_records(faulty_dungeon, bytes));
    audit::audit_landblocks(*test::with_scene_of({.world = world}, {doors.begin(), doors.end()}),
                            std::array{faulty_dungeon}, {.threads = 1});
}

std::string replacement_of(dat::RecordKey key, std::size_t first_sweep) {
    const Replacement head{key.id.value, key.kind == dat::Kind::Cell, static_cast<std::uint16_t>(first_sweep)};
    return std::string(reinterpret_cast<const char*>(&head), sizeof head) + *demo_records().read(key.kind, key.id);
}

Seeds replacement_seeds(LandblockId landblock) {
    using enum dat::RecordType;
    Seeds seeds;
    for (const auto type : {LandBlock, LandBlockInfo, EnvCell, GfxObj, Setup, Animation, Environment, Scene, Region}) {
        const dat::Kind kind = dat::kind_of(type);
        for (const DatId id : dat::ids_of(demo_records(), type)) {
            std::string seed = replacement_of({kind, id}, seeds.size());
            if (seed.size() <= largest_seed &&
                (kind == dat::Kind::Portal || CellId{id.value}.landblock() == landblock)) {
                seeds.push_back(std::move(seed));
            }
        }
    }
    return seeds;
}

Seeds every_nth(const Seeds& all, std::size_t stride) {
    Seeds some;
    for (std::size_t i = 0; i < all.size(); i += stride) {
        some.push_back(all[i]);
    }
    return some;
}

// An audit is slow, so its seeds are only records that the dungeon uses: a few rooms, their shapes, and a door.
Seeds audit_seeds() {
    std::set<dat::RecordKey> keys{{dat::Kind::Portal, {0x02000005}}};
    for (const std::uint16_t number : {0x101, 0x108, 0x111}) {
        const DatId id = CellId::in(faulty_dungeon, number).record();
        keys.insert({dat::Kind::Cell, id});
        keys.insert({dat::Kind::Portal, dat::load<dat::EnvCell>(demo_records(), id)->environment});
    }
    Seeds seeds;
    std::ranges::transform(keys, std::back_inserter(seeds), [](dat::RecordKey key) { return replacement_of(key, 0); });
    return seeds;
}

} // namespace

std::vector<FuzzTarget> damaged_world_targets() {
    return {{"geometry", sweep_damaged_world, [] { return replacement_seeds(fuzzed_hamlet); }, false},
            {"drawing", draw_damaged_world, [] { return every_nth(replacement_seeds(fuzzed_hamlet), 8); }, false},
            {"audit", audit_damaged_world, audit_seeds, false}};
}

} // namespace sweepscope::test
