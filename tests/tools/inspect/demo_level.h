// The demo world as a Level, and a way to read trees of fields by path.
#pragma once

#include "core/base/error.h"
#include "core/formats/content/server_spawns.h"
#include "core/formats/content/sql_files.h"
#include "core/tools/inspect/field.h"
#include "core/tools/inspect/level.h"
#include "tests/support/paths.h"
#include "tests/support/test_world.h"
#include "tests/support/world_sql.h"

namespace sweepscope::test {

inline constexpr ObjectId sql_door{0x74040000};
inline constexpr ObjectId sql_miller{0x74040001};
inline constexpr ObjectId sql_marker{0x74040002};
inline constexpr ObjectId sql_far_chest{0x70140000};

/// The hamlet is populated: a door, linked to a miller who is stated under the ground, and an unknown weenie.
/// The dungeon has a chest, and is not populated.
inline inspect::Level demo_level() {
    const ScratchFolder folder;
    const std::string sql = demo_weenies_sql() + instance_sql(sql_door.value, 2, 0x40400100, "83, 105.8, 94") +
                            instance_sql(sql_miller.value, 1, 0x4040001D, "83, 100, 92", true) +
                            instance_sql(sql_marker.value, 77, 0x4040001D, "80, 100, 94") +
                            instance_sql(sql_far_chest.value, 3, 0x014001B1, "54, -80, 0") +
                            link_sql(sql_door.value, sql_miller.value);
    inspect::Level level{.world = demo_world(),
                         .database = formats::open_world_sql(std::vector{folder.write("a.sql", sql)})};
    const std::vector<Spawn> spawns =
        formats::database_spawns(level.database)->spawns_in(*level.world, {0x4040}).spawns;
    WorldView view(*level.world);
    std::map<ObjectId, std::string> names;
    for (const Spawn& spawn : spawns) {
        names[spawn.id] = spawn.name;
    }
    level.objects = std::make_shared<const DynamicObjects>(force_spawns(view, spawns));
    level.names = std::make_shared<const std::map<ObjectId, std::string>>(names);
    return level;
}

inline inspect::Fields children_of(const inspect::Field& field) {
    return field.more ? field.more() : field.children;
}

/// `path` is names with "/" between.
inline inspect::Field field_at(inspect::Fields fields, std::string_view path) {
    inspect::Field field{.children = std::move(fields)};
    for (const std::string_view name : split(path, '/')) {
        const inspect::Fields rows = children_of(field);
        const auto found = std::ranges::find(rows, name, &inspect::Field::name);
        if (found == rows.end()) {
            fail("{} has no field {}", path, name);
        }
        field = *found;
    }
    return field;
}

} // namespace sweepscope::test
