#include "tests/bench/large_inputs.h"

#include "core/base/text.h"
#include "core/engine/dat/dat_writer.h"
#include "core/tools/inspect/bookmarks.h"
#include "tests/support/made_up_captures.h"
#include "tests/support/made_up_dumps.h"
#include "tests/support/world_sql.h"

#include <sstream>

namespace sweepscope::test {
namespace {

std::string joined(int count, std::string_view separator, const std::function<std::string(int)>& item) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        text += i == 0 ? "" : separator;
        text += item(i);
    }
    return text;
}

/// Spread evenly over the hamlet's landblock, so a longer run of them is a denser crowd.
Position spot(int index) {
    const Vec3 point{2 + std::fmod(index * 0.7548776662, 1) * 188, 2 + std::fmod(index * 0.5698402910, 1) * 188, 94};
    const auto cell =
        static_cast<std::uint32_t>(static_cast<int>(point.x / 24) * 8 + static_cast<int>(point.y / 24) + 1);
    return {CellId{0x40400000 | cell}, Frame(point)};
}

std::string spot_json(int index) {
    const Position at = spot(index);
    return fmt::format(R"({{"cell": "{}", "origin": [{}]}})", at.cell, format_vector(at.frame.origin));
}

std::string barrels(int count) {
    return joined(count, ",\n", [](int i) {
        return fmt::format(R"({{"id": {}, "setup": "0x02000007", "position": {}}})", 0x1000 + i, spot_json(i));
    });
}

std::string scenario_with(int ticks, int movers, std::string_view list, std::string_view items) {
    const std::string mover_list = joined(
        movers, ",\n", [](int i) { return fmt::format(R"({{"id": {}, "position": {}}})", i + 1, spot_json(i)); });
    return fmt::format(R"({{"format": "sweepscope-scenario", "version": 1, "ticks": {}, "movers": [{}], "{}": [{}]}})",
                       ticks, mover_list, list, items);
}

std::string circling(int mover) {
    return fmt::format(R"({{"tick": 1, "actor": {}, "do": "hold", "keys": ["Forward", "TurnLeft"]}})", mover + 1);
}

} // namespace

std::string dat_of_cells(int count) {
    const std::string cell = *demo_world()->source().read(dat::Kind::Cell, DatId{0x40400101});
    std::ostringstream out;
    dat::DatWriter writer(out, dat::Role::Cell);
    for (int i = 0; i < count; ++i) {
        writer.add(DatId{static_cast<std::uint32_t>(i / 1000 << 16 | (0x100 + i % 1000))}, cell);
    }
    writer.finish();
    return out.str();
}

std::string scenario_of_inputs(int count) {
    return scenario_with(count, 1, "inputs", joined(count, ",\n", [](int i) {
                             return fmt::format(R"({{"tick": {}, "actor": 1, "do": "face", "heading": 9}})", i + 1);
                         }));
}

std::string scenario_of_spawns(int count) {
    return scenario_with(30, 1, "spawns", barrels(count));
}

std::string scenario_of_movers(int count) {
    return scenario_with(300, count, "inputs", joined(count, ",\n", circling));
}

std::string scenario_of_ticks(int count) {
    return scenario_with(count, 1, "inputs", circling(0));
}

std::string scenario_of_expectations(int count) {
    return scenario_with(count, 1, "expectations", joined(count, ",\n", [](int i) {
                             return fmt::format(R"({{"expect": "speed", "speed": {{"most": 99}}, "at": {}}})", i + 1);
                         }));
}

std::string scenes_of_spawns(int count) {
    return fmt::format(R"({{"scenes": {{"barrels": {{"spawns": [{}]}}}}}})", barrels(count));
}

std::string capture_of_records(int count) {
    const std::string capture = cellar_capture({});
    const std::vector<std::string_view> lines = split(trim(capture), '\n');
    return joined(count, "\n", [&](int i) { return std::string(lines[i % lines.size()]); });
}

std::string dump_of_polygons(int count) {
    formats::CellDump room = dumped_room(CellId{0x01020100}, {}, {{0, 0, 0}, {101, 201, 3}}, {});
    for (int i = 0; i < count; ++i) {
        const auto [north, east] = std::div(i, 100);
        const auto x = static_cast<float>(east);
        const auto y = static_cast<float>(north);
        room.physics.push_back({static_cast<std::uint16_t>(room.physics.size()), 0, floor_face(1, x, x + 1, y, y + 1)});
    }
    return formats::write_dump(room);
}

std::string log_of_lines(int count) {
    return joined(count, "\n", [](int i) {
        return i % 2 == 0
                   ? fmt::format("[entity-source] id={:#x} src=0x02000005 type=BSP note=server-spawn-shape0", i)
                   : "[resolve] in=(83,107.5,94) cell=0x40400101 tgt=(83,107,94) out=(83,107,94) cell=0x40400101";
    });
}

// A thousand to a landblock, which is about the most that the game has.
std::string sql_of_instances(int count) {
    return demo_weenies_sql() + joined(count, "", [](int i) {
               const auto landblock = static_cast<std::uint32_t>(0x4040 + i / 1000);
               const Position at = spot(i % 1000);
               return instance_sql(0x70000000 | landblock << 12 | i % 1000, 3, landblock << 16 | (at.cell.value & 0xFF),
                                   format_vector(at.frame.origin));
           });
}

std::string sql_of_weenies(int count) {
    return joined(count, "", [](int i) { return weenie_sql(i + 1, "Chest", 20, 0x02000008); });
}

std::string feed_of_rows(int count) {
    return joined(count, "\n",
                  [](int i) { return fmt::format("{},{},{}", i * 0.001, 0x1000 + i % 10, to_string(spot(i % 10))); });
}

// Rolling ground, 100 squares wide.
std::string obj_of_triangles(int count) {
    const int squares = count / 2;
    const auto corner = [](int i) {
        const auto [north, east] = std::div(i, 101);
        return fmt::format("v {} {} {}\n", east * 0.25, std::sin(east * 0.3) * std::cos(north * 0.2), north * 0.25);
    };
    const auto square = [](int i) {
        const int first = i / 100 * 101 + i % 100 + 1;
        return fmt::format("f {0} {2} {1}\nf {1} {2} {3}\n", first, first + 1, first + 101, first + 102);
    };
    return joined((squares / 100 + 2) * 101, "", corner) + joined(squares, "", square);
}

std::string findings_of(int count) {
    const auto finding = [](int i) {
        return fmt::format(
            R"({{"kind": "crack", "severity": "note", "cell": "{}", "where": [{}], "message": "a gap"}})", spot(i).cell,
            format_vector(spot(i).frame.origin));
    };
    return fmt::format(R"({{"findings": [{}]}})", joined(count, ",\n", finding));
}

std::string bookmarks_of(int count) {
    std::vector<inspect::Bookmark> bookmarks;
    for (int i = 0; i < count; ++i) {
        bookmarks.push_back({fmt::format("place {}", i), spot(i)});
    }
    return inspect::write_bookmarks(bookmarks);
}

} // namespace sweepscope::test
