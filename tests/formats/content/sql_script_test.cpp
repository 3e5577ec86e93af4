#include "core/formats/content/sql_script.h"
#include "core/formats/content/sql_writer.h"
#include "core/formats/content/weenie_spawn.h"
#include "core/formats/content/world_tables.h"
#include "tests/support/matchers.h"
#include "tests/support/world_sql.h"

namespace sweepscope::formats {
namespace {

using test::fails_with;
using test::instance_sql;
using test::link_sql;
using testing::ElementsAre;
using testing::HasSubstr;

InstanceRows rows_of(std::string_view sql) {
    InstanceTable table;
    table.apply(parse_world_sql(sql, "a.sql"));
    return table.rows();
}

Weenie weenie_of(std::string_view sql) {
    WeenieTable table;
    for (const WeenieChange& change : parse_world_sql(sql, "a.sql").weenie_changes) {
        table.apply(change);
    }
    return *table.rows().at(0);
}

TEST(SqlScript, MapsValuesByTheColumnListInAnySpelling) {
    const InstanceRows rows = rows_of(R"(
        -- a comment; with a semicolon
        # and it's got a quote
        SET @cell = 0x01020013;
        /* INSERT INTO landblock_instance (guid) VALUES ('gone'); /* comments do not nest */
        replace into ace_world.LANDBLOCK_INSTANCE
            (is_link_child, origin_z, origin_y, origin_x, OBJ_CELL_ID, `weenie_Class_Id`, guid, last_Modified)
        values (b'1', -4.5e-1 /* z, ) */, +.5, '7', @cell, '412', 1880104960, NOW()),
               (_binary '\0', - 1, 0, 0, 16908307, 0x19C, '0x70102001', NULL))");
    EXPECT_THAT(rows.instances,
                ElementsAre(Instance{{0x70102000}, 412, {0x01020013}, {7, 0.5f, -0.45f}, no_rotation, true},
                            Instance{{0x70102001}, 412, {0x01020013}, {0, 0, -1}, no_rotation, false}));
}

TEST(SqlScript, LaterRowsReplaceEarlierAndDeletionsTakeLinksWithThem) {
    const std::string base = instance_sql(1, 10, 0x01020001, "0, 0, 0") + instance_sql(2, 20, 0x01020001, "0, 0, 0") +
                             instance_sql(3, 30, 0x01030001, "0, 0, 0") + link_sql(1, 2) + link_sql(3, 2);
    const InstanceRows replaced = rows_of(base + instance_sql(1, 11, 0x01020001, "0, 0, 0") + link_sql(1, 2));
    EXPECT_EQ(replaced.instances.size(), 3);
    EXPECT_EQ(replaced.instances.back().wcid, 11);
    EXPECT_EQ(replaced.links.size(), 2);

    EXPECT_THAT(rows_of(base + "\x1B[1;32mDELETE\x1B[0m FROM landblock_instance_link WHERE parent_GUID = 3").links,
                ElementsAre(InstanceLink{{1}, {2}}));

    const InstanceRows by_landblock = rows_of(base + "DELETE FROM landblock_instance WHERE landblock = 0x0102;");
    EXPECT_EQ(by_landblock.instances.size(), 1);
    EXPECT_THAT(by_landblock.links, ElementsAre(InstanceLink{{3}, {2}}));
    EXPECT_EQ(rows_of(base + "delete from `landblock_instance` where `guid` in (1, 3)").instances.at(0).wcid, 20);
}

TEST(SqlScript, WarnsOfWhatItCannotApplyAndSkipsOtherTables) {
    const SqlScript script = parse_world_sql("INSERT INTO spell (id) VALUES (1); SET @a = LAST_INSERT_ID();\n"
                                             "UPDATE landblock_instance SET origin_X = 1;\n"
                                             "INSERT INTO weenie VALUES (1, 'a', 1);\n"
                                             "DELETE FROM landblock_instance WHERE guid = 1 AND origin_X > 0;\n"
                                             "INSERT INTO weenie (class_Id) VALUES (@a);",
                                             "a.sql");
    EXPECT_TRUE(script.empty());
    EXPECT_THAT(script.warnings, ElementsAre(HasSubstr("a.sql:2: \"UPDATE\""), HasSubstr("a.sql:3: an insert"),
                                             HasSubstr("a.sql:4: this DELETE"), HasSubstr("a.sql:5: a row")));
}

TEST(SqlScript, MalformedTextIsAnErrorWithItsLine) {
    const auto parsing = [](std::string sql) { return [sql = std::move(sql)] { parse_world_sql(sql, "a.sql"); }; };
    EXPECT_THAT(parsing("\n/* open"), fails_with("a.sql:2", "never closed"));
    EXPECT_THAT(parsing("INSERT INTO weenie (class_Name) VALUES ('open"), fails_with("a.sql:1", "never closed"));
    EXPECT_THAT(parsing("INSERT INTO weenie (class_Id, type) VALUES (1,"), fails_with("end of the file"));
    EXPECT_THAT(parsing(instance_sql(1, 1, 1, "1, 2")), fails_with("a.sql:2", "10 values for 11 columns"));
    EXPECT_THAT(parsing(instance_sql(1, 1, 1, "1, 'north', 3")), fails_with("origin_Y", "north"));
    EXPECT_THAT(parsing(instance_sql(1, 1, 1, "1, 2, 1e99")), fails_with("origin_Z"));
    EXPECT_THAT(parsing("INSERT INTO weenie (class_Id) VALUES (0x100000000);"), fails_with("class_Id", "32 bits"));
    EXPECT_THAT(parsing("INSERT INTO spell (id) VALUES (1)\nINSERT INTO weenie (class_Id) VALUES (1);"),
                fails_with("a.sql:2", "semicolon"));
    EXPECT_THAT(parsing("INSERT INTO weenie (class_Id) VALUES (" + std::string(100000, ',')), fails_with("more than"));
}

TEST(SqlScript, StringsKeepTheirEscapedText) {
    EXPECT_EQ(weenie_of(test::weenie_sql(1, R"(Hiyp''s \'axe\'; /* -- \\)", 1, 1)).name, R"(Hiyp's 'axe'; /* -- \)");
}

TEST(WeenieSpawn, AGateThatIsOpenByDefaultIsEtherealWithoutGravity) {
    const Weenie gate = weenie_of(test::weenie_sql(9, "Gate", 19, 0x02000123) + R"(
        INSERT INTO weenie_properties_int (object_Id, type, value) VALUES (9, 93, 1032);
        INSERT INTO weenie_properties_bool (object_Id, type, value) VALUES (9, 14, False), (9, 34, True);
        INSERT INTO weenie_properties_float (object_Id, type, value) VALUES (9, 39, 1.5);)");
    const Spawn spawn = make_spawn({{1}, 9, {0x01020000}, {50, 50, 0}, {2, 0, 0, 0}}, &gate);
    EXPECT_EQ(spawn.state.bits(), 0xC);
    EXPECT_EQ(spawn.scale, 1.5f);
    EXPECT_EQ(spawn.setup, DatId{0x02000123});
    EXPECT_EQ(spawn.position, (Position{{0x01020013}, Frame({50, 50, 0})}));
}

TEST(WeenieSpawn, TheTypeAndTheLostBitsDecideTheState) {
    EXPECT_EQ(physics_state_of({}).bits(), 0x400C08);
    EXPECT_EQ(physics_state_of({.ints = {{93, 0x30B49}}}).bits(), 0x20808);
    const Weenie pet{.type = 69};
    EXPECT_TRUE(make_spawn({}, &pet).state.has(PhysicsFlag::Ethereal));
    EXPECT_EQ(make_spawn({}, &pet).weenie, creature_weenie);
    EXPECT_TRUE(is_forced_into_cell({.type = 57}));
}

TEST(SqlWriter, FollowsTheLayoutOfAceAndReadsBack) {
    using namespace std::chrono_literals;
    const Instance gate{{0x70102000}, 900001, {0x01020013}, {50, 52.5f, 10}, {0.707107f, -0.0f, 0, -0.707107f}};
    SqlWriting writing{LandblockId{0x0102}, std::chrono::sys_days(2026y / 1 / 1), {{gate.guid, "Test Gate"}}};
    EXPECT_EQ(write_instances({{gate}, {}}, writing),
              "DELETE FROM `landblock_instance` WHERE `landblock` = 0x0102;\n\n"
              "INSERT INTO `landblock_instance` (`guid`, `weenie_Class_Id`, `obj_Cell_Id`, `origin_X`, `origin_Y`, "
              "`origin_Z`, `angles_W`, `angles_X`, `angles_Y`, `angles_Z`, `is_Link_Child`, `last_Modified`)\n"
              "VALUES (0x70102000, 900001, 0x01020013, 50, 52.5, 10, 0.707107, 0, 0, -0.707107, False, "
              "'2026-01-01 00:00:00'); /* Test Gate */\n"
              "/* @teleloc 0x01020013 [50.000000 52.500000 10.000000] 0.707107 0.000000 0.000000 -0.707107 */\n");

    const Instance child{{0x70102001}, 16, {0x01020013}, {-169.907f, 0, 0}, no_rotation, true};
    const InstanceRows rows{{gate, child}, {{gate.guid, child.guid}}};
    writing.whole_landblock.reset();
    writing.names[child.guid] = "*/ DELETE FROM landblock_instance WHERE landblock = 0x0102; /*\n*";
    const std::string sql = write_instances(rows, writing);
    EXPECT_THAT(sql, HasSubstr("   16, 0x01020013, -169.907, 0, 0, 1, 0, 0, 0,  True"));
    EXPECT_EQ(rows_of(sql).instances, rows.instances);
    EXPECT_EQ(rows_of(sql).links, rows.links);
}

} // namespace
} // namespace sweepscope::formats
