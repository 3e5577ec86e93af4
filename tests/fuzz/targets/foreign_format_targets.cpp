#include "core/base/text.h"
#include "core/formats/content/spawn_checks.h"
#include "core/formats/content/sql_files.h"
#include "core/formats/content/sql_script.h"
#include "core/formats/content/sql_writer.h"
#include "core/formats/location/location.h"
#include "core/formats/openac/dump_source.h"
#include "core/model/scenario/position_feed.h"
#include "core/tools/captures/replayed_capture.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/made_up_captures.h"
#include "tests/support/made_up_dumps.h"
#include "tests/support/world_sql.h"

#include <fstream>

namespace sweepscope::test {
namespace {

/// For the readers that take a path.
std::filesystem::path as_file(std::string_view name, std::string_view bytes) {
    static const ScratchFolder folder;
    std::filesystem::path path = folder.path() / name;
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

void replay_capture(std::string_view bytes) {
    static const auto demo = open_world({});
    Progress progress;
    captures::replay_capture(captures::list_capture(captures::pasted_capture(std::string(bytes)), progress), {},
                             progress, demo.get());
}

Seeds capture_seeds() {
    const std::string capture = cellar_capture({});
    const auto lines = split(capture, '\n');
    return {std::string(lines.at(0)), fmt::format("12:00 INFO {}\r\n\r\n{}\n", lines.at(1), lines.at(5)),
            reference_cases("trace", "cellar").at(0).dump(), reference_cases("place", "cellar").at(0).dump(),
            reference_cases("tick", "cellar").at(0).dump()};
}

// The dumps of a folder, with a form feed between each two.
void load_dumps(std::string_view bytes) {
    formats::looks_like_dump(bytes);
    formats::Dumps dumps;
    for (const std::string_view text : split(bytes, '\f')) {
        formats::parse_dump(text, "dump.json", dumps);
    }
    const World world(formats::make_dump_source(dumps, {}, nullptr).source);
    WorldView view(world);
    Sweeper sweeper(view);
    for (const auto& [id, cell] : dumps.cells) {
        const Position start{id, cell.frame};
        sweeper.place({human_mover(), start}, {});
    }
}

Seeds dump_seeds() {
    const auto compact = [](const auto& dump) { return formats::Json::parse(formats::write_dump(dump)).dump(); };
    const auto room = [&](std::uint32_t id) { return compact(formats::dump_cell(*demo_world(), CellId{id})); };
    const std::string box = compact(dumped_box(DatId{0x01000123}, {{-6, -6, -1}, {6, 6, 4}}));
    return {box, room(0x40400104), room(0x40400105) + '\f' + box, room(0x40400100) + '\f' + room(0x40400101)};
}

Seeds log_seeds() {
    const std::string sweep = "12:00:01 INFO [resolve] ent=0x1 in=(83,107.5,94) cell=0x40400101 tgt=(83,105,94) ";
    const std::string shape = "[entity-source] id=0x5 src=0x02000005 ";
    return {sweep + "out=(83,105,94) cell=0x40400101 groundedIn=True hit=yes n=(0,1,0)",
            "[flap-cam] root=0x40400101 eye=(95.00,108.00,95.80) player=(83.00,108.00,94.00)",
            shape + "type=BSP note=server-spawn-shape0\r\n" + shape + "type=Cylinder note=server-spawn-shape1",
            shape + "shapes=cyl1+bsp0 state=0x8",
            "[entity-phantom] id=0x1 setup=0x02000008 reason=no shape",
            "[cell-swept] curCell=0x40400101 curPos=(83,107.5,94)",
            "[fcl] seed=0x4040001D px=83.0000 py=105.8000 pz=94.0050 picked=0x40400100",
            "[poly-dump] cell=0x40400101 polyId=0x0004 verts=[(0,0,0),(1,0,0), (0,1,0)]"};
}

void spawn_sql(std::string_view bytes) {
    formats::looks_like_sql(bytes);
    const auto database = formats::open_world_sql(std::array{as_file("world.sql", bytes)});
    for (const LandblockId landblock : database->landblocks()) {
        std::vector<formats::InstanceEdit> edits;
        for (const formats::ServerSpawn& spawn : formats::checked_spawns(*demo_world(), *database, landblock)) {
            edits.push_back({spawn.instance, spawn.instance});
        }
        const std::string written = formats::write_patch(edits, {*database, {}});
        must_accept([&] {
            formats::WorldTables tables;
            tables.begin_file({"written.sql"});
            tables.apply_sql(written);
            insist(tables.files().front()->weenies.empty(), "a name became SQL");
        });
    }
}

Seeds sql_seeds() {
    const std::string door = instance_sql(0x74040001, 2, 0x40400101, "83, 107.5, 94");
    return {weenie_sql(2, "Oak ''Door''", 19, 0x02000005) + door,
            weenie_sql(1, "Miller", 10, 0x02000001) + instance_sql(0x74040002, 1, 0x40400000, "50, 60, 95", true) +
                link_sql(0x74040001, 0x74040002) + door,
            "/* a */ -- b\n# c\nDELETE FROM `landblock_instance` WHERE `landblock` = 0x4040;\n" + door +
                "DELETE FROM `landblock_instance` WHERE `guid` = 0x74040001;\n"
                "INSERT INTO `weenie_properties_float` (`object_Id`, `type`, `value`) VALUES (2, 39, 1.5e0);\n"
                "INSERT INTO `weenie_properties_int` (`object_Id`, `type`, `value`) VALUES (2, 93, 1032), (2, 1, -1);\n"
                "REPLACE INTO `weenie_properties_bool` VALUES (1, 2, 13, True);\n" +
                weenie_sql(2, "Chest", 20, 0x02000008)};
}

void go_to_location(std::string_view text) {
    const formats::Location location = formats::parse_location(text);
    if (const auto* position = std::get_if<Position>(&location)) {
        insist(is_finite(position->frame.origin), "a position is nowhere");
    }
}

Seeds location_seeds() {
    return {"@teleloc 0x40400101 [83.000000 107.500000 94.005000] 1.000000 0.000000 0.000000 0.000000",
            "Your location is: 0xA9B40000 [84, \u22127.1, 94] 0.99 0 0 -0.08",
            "42.1N, 33.6E",
            "33,6 W 2,1 S",
            "0x4040",
            "0x02000005",
            "Oak Door"};
}

void feed_positions(std::string_view bytes) {
    Scenario scenario;
    add_position_feed(scenario, parse_position_feed(bytes, "feed.csv"));
}

Seeds feed_seeds() {
    return {
        "time,id,location\n0,0x50000002,0x40400101 [83 107.5 94] 1 0 0 0\n0.2,0x50000002,\"0x40400101 83 107 94\"\n",
        "\xEF\xBB\xBFsep=;\r\n# note\r\n0,5;0x50000002;0x40400101 [83 107.5 94]\r\n",
        "0\t1342177282\t0x40400101\t83\t107.5\t94\t1\t0\t0\t0\n"};
}

} // namespace

std::vector<FuzzTarget> foreign_format_targets() {
    return {{"capture", replay_capture, capture_seeds},   {"dump", load_dumps, dump_seeds},
            {"log", replay_capture, log_seeds},           {"sql", spawn_sql, sql_seeds},
            {"location", go_to_location, location_seeds}, {"csv", feed_positions, feed_seeds}};
}

} // namespace sweepscope::test
