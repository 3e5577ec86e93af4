#include "core/base/progress.h"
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

std::shared_ptr<WorldTables> tables_of(std::string_view sql, const Variation& layer = {}) {
    auto tables = std::make_shared<WorldTables>(layer);
    tables->begin_file({"a.sql"});
    tables->apply_sql(sql);
    return tables;
}

InstanceRows rows_of(std::string_view sql) {
    Progress progress;
    return tables_of(sql)->all_rows(progress);
}

Weenie weenie_of(std::string_view sql) {
    Progress progress;
    return *tables_of(sql)->all_weenies(progress).at(0);
}

std::vector<std::string> skipped_in(std::string_view sql) {
    const Coverage coverage = tables_of(sql)->coverage();
    std::vector<std::string> messages;
    std::ranges::transform(coverage.gaps(), std::back_inserter(messages), &Gap::message);
    return messages;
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

TEST(SqlScript, AReplaceTakesTheLaterPlaceAndDeletionsTakeLinksWithThem) {
    const std::string base = instance_sql(1, 10, 0x01020001, "0, 0, 0") + instance_sql(2, 20, 0x01020001, "0, 0, 0") +
                             instance_sql(3, 30, 0x01030001, "0, 0, 0") + link_sql(1, 2) + link_sql(3, 2);
    const InstanceRows replaced = rows_of(base + "REPLACE" + instance_sql(1, 11, 0x01020001, "0, 0, 0").substr(6));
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

TEST(SqlScript, AnInsertOfAKeyThatIsThereIsRefusedAsInADatabase) {
    const std::string first = instance_sql(1, 10, 0x01020001, "0, 0, 0");
    const std::string second = instance_sql(1, 11, 0x01020001, "0, 0, 0");
    const InstanceRows plain = rows_of(first + second);
    EXPECT_EQ(plain.instances.at(0).wcid, 10);
    EXPECT_EQ(plain.repeated.at(0).source.describe(), "a.sql:4");
    const InstanceRows ignored = rows_of(first + "INSERT IGNORE" + second.substr(6));
    EXPECT_EQ(ignored.instances.at(0).wcid, 10);
    EXPECT_THAT(ignored.repeated, testing::IsEmpty());

    const std::string weenie = test::weenie_sql(1, "Gate", 19, 1);
    EXPECT_THAT(skipped_in(weenie + weenie), testing::IsEmpty());
    EXPECT_THAT(skipped_in(weenie + weenie.substr(weenie.find("INSERT"))),
                ElementsAre(HasSubstr("a.sql:5: this row of weenie")));
}

TEST(SqlScript, AnUpsertChangesOnlyTheColumnsThatItNames) {
    const std::string second = instance_sql(1, 11, 0x01020001, "4, 5, 6");
    const std::string sql = instance_sql(1, 10, 0x01020001, "1, 2, 3") + second.substr(0, second.size() - 2);
    const auto after = [&sql](const std::string& clause) {
        const Instance row = rows_of(sql + clause).instances.at(0);
        return fmt::format("{} at {}", row.wcid, format_vector(row.origin));
    };
    EXPECT_EQ(after(" ON DUPLICATE KEY UPDATE guid = VALUES(guid), `origin_X` = VALUES(`origin_X`), origin_Z = -9"),
              "10 at 4, 2, -9");
    EXPECT_EQ(after(" AS new ON DUPLICATE KEY UPDATE weenie_Class_Id = new.weenie_Class_Id"), "11 at 1, 2, 3");
    EXPECT_EQ(after(" ON DUPLICATE KEY UPDATE guid = guid"), "10 at 1, 2, 3");
    for (const std::string clause : {"origin_Z = origin_Z + 1", "origin_Z = origin_X", "guid = 2"}) {
        EXPECT_EQ(skipped_in(sql + " ON DUPLICATE KEY UPDATE " + clause).size(), 1) << clause;
    }
    const Weenie renamed = weenie_of(test::weenie_sql(9, "Gate", 19, 0x02000123) +
                                     "INSERT INTO weenie (class_Id, type) VALUES (9, 20) ON DUPLICATE KEY UPDATE "
                                     "type = VALUES(type)");
    EXPECT_EQ(renamed.type, 20);
    EXPECT_EQ(setup_of(renamed), DatId{0x02000123}); // a REPLACE would have deleted its properties
}

TEST(SqlScript, UpdatesAndDeletesByKey) {
    const auto tables =
        tables_of(test::weenie_sql(9, "Gate", 19, 0x02000123) + instance_sql(1, 9, 0x01020001, "1, 2, 3") + R"(
        UPDATE `ace_world`.`landblock_instance` SET `origin_X` = '7.5', obj_Cell_Id = 0x01030001 WHERE (`guid` = '1');
        UPDATE weenie_properties_d_i_d SET value = 0x02000005 WHERE (object_Id = 9) and (type = 1);
        UPDATE weenie_properties_int SET value = 8 WHERE object_Id = 9 AND type = 93;
        UPDATE weenie SET type = 20, last_Modified = NOW() WHERE class_Id IN (8, 9);
        UPDATE weenie SET last_Modified = NOW();
        DELETE FROM weenie_properties_string WHERE object_Id = 9 AND type = 1;)");
    EXPECT_TRUE(tables->coverage().complete());
    EXPECT_THAT(tables->landblocks(), ElementsAre(LandblockId{0x0103}));
    EXPECT_EQ(tables->instance({1})->origin, Vec3(7.5f, 2, 3));
    const Weenie& gate = *tables->weenie(9);
    EXPECT_EQ(setup_of(gate), DatId{0x02000005});
    EXPECT_EQ(gate.type, 20);
    EXPECT_EQ(gate.label(), "class9");
    EXPECT_THAT(gate.ints, testing::IsEmpty()); // an UPDATE adds no row
}

TEST(SqlScript, AKeyMayComeWithAnAliasAGuardOrALimit) {
    const std::string base = instance_sql(1, 9, 0x01020001, "1, 2, 3") + instance_sql(2, 9, 0x01020001, "1, 2, 3");
    const auto tables = tables_of(base + R"(SET FOREIGN_KEY_CHECKS = 0, @guid = 1;
        UPDATE landblock_instance AS i SET i.origin_X = 7 WHERE i.guid = @guid AND weenie_Class_Id = 9 LIMIT 1;
        DELETE FROM landblock_instance WHERE guid = 1 AND weenie_Class_Id = 8;)");
    EXPECT_TRUE(tables->coverage().complete());
    EXPECT_EQ(tables->instance({1}).value().origin, Vec3(7, 2, 3));
    for (const char* statement :
         {"DELETE FROM landblock_instance WHERE landblock = 0x0102 LIMIT 1", "ROLLBACK", "source other.sql",
          "UPDATE landblock_instance i JOIN weenie w SET i.origin_X = 7 WHERE guid = 1"}) {
        EXPECT_EQ(skipped_in(base + statement).size(), 1) << statement;
    }
}

TEST(SqlScript, LayersNeverMeet) {
    const std::string sql =
        "INSERT INTO landblock_instance (guid, weenie_Class_Id, obj_Cell_Id, origin_X, origin_Y, origin_Z, "
        "variation_Id) "
        "VALUES (1, 10, 0x01020001, 0, 0, 0, NULL), (1, 11, 0x01020001, 0, 0, 0, 1), (2, 12, 0x01020001, 0, 0, 0, 2);";
    const auto wcids = [&sql](const std::string& more, const Variation& layer) {
        std::vector<Wcid> found;
        std::ranges::transform(tables_of(sql + more, layer)->instances_in({0x0102}).instances,
                               std::back_inserter(found), &Instance::wcid);
        return found;
    };
    EXPECT_THAT(wcids("", {}), ElementsAre(10));
    EXPECT_THAT(wcids("", 1), ElementsAre(11));
    const std::string deletion = "DELETE FROM landblock_instance WHERE landblock = 0x0102";
    EXPECT_THAT(wcids(deletion + " AND variation_Id = 1", {}), ElementsAre(10));
    EXPECT_THAT(wcids(deletion + " AND variation_Id = 1", 1), testing::IsEmpty());
    EXPECT_THAT(wcids(deletion + " AND variation_Id IS NULL", 1), ElementsAre(11));
    EXPECT_THAT(wcids(deletion, 2), testing::IsEmpty());
}

TEST(SqlScript, CountsWhatItCannotApplyAndSkipsOtherTablesSilently) {
    EXPECT_THAT(skipped_in("INSERT INTO spell (id) VALUES (1); SET @a = LAST_INSERT_ID(); LOCK TABLES weenie WRITE;\n"
                           "UPDATE landblock_instance SET origin_X = 1;\n"
                           "INSERT INTO weenie VALUES (1, 'a', 1);\n"
                           "DELETE FROM landblock_instance WHERE guid = 1 AND origin_X > 0;\n"
                           "INSERT INTO weenie (class_Id) VALUES (@a);\n"
                           "UPDATE landblock_instance SET origin_X = origin_X + 1 WHERE guid = 1;\n"
                           "DELETE FROM landblock_instance WHERE guid = 1 OR guid = 2;\n"
                           "INSERT INTO landblock_instances (guid) VALUES (1);\n"
                           "TRUNCATE weenie; ALTER TABLE weenie ADD x int; DROP TABLE weenie;"),
                ElementsAre(HasSubstr("a.sql:2: this UPDATE"), HasSubstr("a.sql:3: an insert"),
                            HasSubstr("a.sql:4: this DELETE"), HasSubstr("a.sql:5: a row"), HasSubstr("a.sql:6: a row"),
                            HasSubstr("a.sql:7: this DELETE"), HasSubstr("a.sql:8: there is no table"),
                            HasSubstr("a.sql:9: \"TRUNCATE\"")));
}

TEST(SqlScript, MalformedTextIsAnErrorWithItsLine) {
    const auto parsing = [](std::string sql) { return [sql = std::move(sql)] { tables_of(sql); }; };
    EXPECT_THAT(parsing("\n/* open"), fails_with("a.sql:2", "never closed"));
    EXPECT_THAT(parsing("INSERT INTO weenie (class_Name) VALUES ('open"), fails_with("a.sql:1", "never closed"));
    EXPECT_THAT(parsing("INSERT INTO weenie (class_Id, type) VALUES (1,"), fails_with("end of the file"));
    for (const char* cut : {"INSERT INTO spell VALUES (1),", "INSERT INTO spell VALUES (1", "CREATE TABLE weenie (a"}) {
        EXPECT_THAT(parsing(cut), fails_with("a.sql:1", "end of the file"));
    }
    EXPECT_THAT(parsing(instance_sql(1, 1, 1, "1, 2")), fails_with("a.sql:2", "10 values for 11 columns"));
    EXPECT_THAT(parsing(instance_sql(1, 1, 1, "1, 'north', 3")), fails_with("origin_Y", "north"));
    EXPECT_THAT(parsing(instance_sql(1, 1, 1, "1, 2, 1e99")), fails_with("origin_Z"));
    EXPECT_THAT(parsing("INSERT INTO weenie (class_Id) VALUES (0x100000000);"), fails_with("class_Id", "32 bits"));
    EXPECT_THAT(parsing("INSERT INTO spell (id) VALUES (1)\nINSERT INTO weenie (class_Id) VALUES (1);"),
                fails_with("a.sql:2", "semicolon"));
    EXPECT_THAT(parsing("SET @a = 1\nINSERT INTO weenie (class_Id) VALUES (1);"), fails_with("a.sql:2", "semicolon"));
    EXPECT_THAT(parsing("INSERT INTO weenie (class_Id) VALUES (" + std::string(100000, ',')), fails_with("more than"));
}

TEST(SqlScript, NamesMayBeInAnsiQuotes) {
    EXPECT_EQ(
        weenie_of(R"(CREATE TABLE "weenie" ("type" int, "class_Id" int); INSERT INTO "weenie" VALUES (19, 9);)").wcid,
        9);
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

} // namespace
} // namespace sweepscope::formats
