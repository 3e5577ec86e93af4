#include "core/base/files.h"
#include "core/base/packed_file.h"
#include "core/base/progress.h"
#include "core/formats/content/checkout.h"
#include "core/formats/content/sql_files.h"
#include "core/formats/content/weenie_spawn.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"
#include "tests/support/world_sql.h"

#include <nlohmann/json.hpp>

namespace sweepscope::formats {
namespace {

using test::instance_sql;
using test::weenie_sql;
using testing::ElementsAre;
using testing::HasSubstr;

std::shared_ptr<const WorldDatabase> opened(const std::filesystem::path& path) {
    return open_world_sql(std::vector{path});
}

InstanceRows rows_under(const std::filesystem::path& path) {
    Progress progress;
    return opened(path)->all_rows(progress);
}

/// Two repositories side by side. Their files of other tables are nothing to warn of, even when broken.
void write_checkout(const test::ScratchFolder& folder) {
    const std::string base = "World/Database/3-Core/";
    const std::string patches = "A-Patches/Database/Patches/";
    folder.write(base + "6 LandBlockExtendedData/SQL/0102.sql", instance_sql(1, 412, 0x01020001, "1, 1, 1"));
    folder.write(base + "6 LandBlockExtendedData/SQL/0103.sql", instance_sql(3, 412, 0x01030001, "3, 3, 3"));
    folder.write(base + "9 WeenieDefaults/SQL/Door/Misc/00412 Door.sql", weenie_sql(412, "Door", 19, 0x0200027C));
    folder.write(base + "2 SpellTableExtendedData/SQL/00412 Spell.sql", "'");
    folder.write(base + "8 QuestDefDB/SQL/Quest.sql", "INSERT INTO quest (name) VALUES ('a');");
    folder.write(patches + "6 LandBlockExtendedData/0102.SQL",
                 "DELETE FROM landblock_instance WHERE landblock = 258;" + instance_sql(2, 412, 0x01020001, "2, 2, 2"));
    folder.write(patches + "9 WeenieDefaults/Door/Misc/00412 Door.sql", weenie_sql(412, "Door", 19, 0x020019FF));
    folder.write(patches + "9 WeenieDefaults/Door/Misc/00412.es", "'");
}

TEST(SqlFiles, OnlyAFolderNamedExactlyAsTheBaseMakesAWholeWorld) {
    const test::ScratchFolder folder;
    folder.write("3-Core-fixes.sql", instance_sql(1, 412, 0x01020001, "1, 1, 1"));
    folder.write("13-Cores/0103.sql", instance_sql(3, 412, 0x01030001, "3, 3, 3"));
    EXPECT_FALSE(opened(folder.path())->is_complete());
    folder.write("3-Core/0104.sql", instance_sql(4, 412, 0x01040001, "4, 4, 4"));
    EXPECT_TRUE(opened(folder.path())->is_complete());
}

TEST(SqlFiles, ACheckoutAppliesPatchesLastAndHasNoGaps) {
    const test::ScratchFolder folder;
    write_checkout(folder);
    for (const auto& paths :
         {std::vector{folder.path()}, std::vector{folder.path() / "A-Patches", folder.path() / "World"}}) {
        const auto database = open_world_sql(paths);
        EXPECT_THAT(database->landblocks(), ElementsAre(LandblockId{0x0102}, LandblockId{0x0103}));
        EXPECT_THAT(database->instances_in({0x0102}).instances,
                    ElementsAre(testing::Field(&Instance::guid, ObjectId{2})));
        EXPECT_EQ(setup_of(*database->weenie(412)), DatId{0x020019FF});
        EXPECT_THAT(database->weenies_named("DOO"), ElementsAre(412));
        EXPECT_TRUE(database->coverage().complete());
        EXPECT_TRUE(database->is_complete());
    }
    EXPECT_TRUE(is_sql_folder(folder.path()));
}

TEST(SqlFiles, AFileGivenAfterACheckoutOverridesIt) {
    const test::ScratchFolder folder;
    const test::ScratchFolder own;
    write_checkout(folder);
    const auto moved = own.write("moved.sql", "REPLACE" + instance_sql(3, 412, 0x01020001, "9, 9, 9").substr(6));
    const auto database = open_world_sql(std::vector{folder.path(), moved});
    EXPECT_EQ(database->instances_in({0x0102}).instances.size(), 2);
    EXPECT_EQ(database->instances_in({0x0103}).instances.size(), 0);
}

TEST(SqlFiles, ReadsByteOrderMarksAndUtf16) {
    const test::ScratchFolder folder;
    const std::string sql = instance_sql(1, 412, 0x01020001, "1, 2, 3");
    std::string utf16 = "\xFF\xFE";
    for (const char c : sql) {
        utf16 += {c, '\0'};
    }
    EXPECT_EQ(rows_under(folder.write("bom.sql", "\xEF\xBB\xBF" + sql)).instances.size(), 1);
    EXPECT_EQ(rows_under(folder.write("wide.sql", utf16)).instances.size(), 1);
}

TEST(SqlFiles, NamesWhatCannotBeRead) {
    const test::ScratchFolder folder;
    EXPECT_THAT([&] { opened(folder.path()); }, test::fails_with("no .sql or .json file"));
    EXPECT_THAT([&] { opened(folder.path() / "absent.sql"); }, test::fails_with("absent.sql"));
    EXPECT_THAT([&] { opened(folder.write("old.sql", "SELECT 1;")); }, test::fails_with("old.sql", "no usable rows"));
    EXPECT_THAT([&] { opened(folder.path()); }, test::fails_with("no usable rows"));
}

TEST(SqlFiles, NoFileIsLeftOutForItsName) {
    const test::ScratchFolder folder;
    for (int wcid = 1000; wcid < 1300; ++wcid) {
        folder.write(fmt::format("{:05} Gem.sql", wcid), weenie_sql(wcid, "Gem", 1, 0x02000001));
    }
    std::uint32_t guid = 0;
    for (const char* name : {"20250114_add_door.sql", "A9B4.sql", ".hidden/a.sql", "4 CraftTable/a.sql"}) {
        folder.write(name, instance_sql(++guid, 1000, 0x03400111, "1, 1, 1"));
    }
    folder.write("0340.sql", weenie_sql(412, "Door", 19, 0x02000005));
    const auto database = opened(folder.path());
    EXPECT_EQ(database->instances_in({0x0340}).instances.size(), guid);
    EXPECT_NE(database->weenie(412), nullptr);
}

TEST(SqlFiles, FollowsLinksOnceAndReportsThoseThatLeadNowhere) {
    const test::ScratchFolder folder;
    std::error_code not_allowed;
    std::filesystem::create_directory_symlink(test::content_sample("door"), folder.path() / "door", not_allowed);
    if (not_allowed) {
        GTEST_SKIP() << "this user may not make links";
    }
    std::filesystem::create_directory_symlink(folder.path(), folder.path() / "loop");
    std::filesystem::create_symlink(test::content_sample("door/0340.sql"), folder.path() / "again.sql");
    EXPECT_EQ(rows_under(folder.path()).instances.size(), 1);
    EXPECT_TRUE(opened(folder.path())->coverage().complete());
    std::filesystem::create_symlink(folder.path() / "gone", folder.path() / "broken.sql");
    EXPECT_EQ(opened(folder.path())->coverage().count(GapKind::UnreadFile), 1);
}

TEST(SqlFiles, ADumpHoldsWhatItsFilesDidWhetherOrNotItIsCompressed) {
    const InstanceRows files = rows_under(test::content_sample("hamlet"));
    ASSERT_EQ(files.instances.size(), 12);
    for (const char* name : {"dump.sql", "dump.sql.gz", "dump.sql.zip"}) {
        const auto dump = opened(test::content_sample(name));
        EXPECT_EQ(dump->rows_in({0x4040}).instances, files.instances) << name;
        EXPECT_EQ(dump->rows_in({0x4040}).links, files.links) << name;
        EXPECT_EQ(dump->weenie(90006)->generated.at(0).place.origin, Vec3(85, 112, 80));
        EXPECT_TRUE(dump->is_complete() && dump->coverage().complete());
    }
}

TEST(SqlFiles, ACompressedFileThatIsCutShortIsAnError) {
    const test::ScratchFolder folder;
    for (const char* name : {"dump.sql.gz", "dump.sql.zip"}) {
        const std::string bytes = read_file(test::content_sample(name));
        EXPECT_THAT([&] { opened(folder.write(name, bytes.substr(0, bytes.size() / 2))); },
                    test::fails_with(name, "unpacked"));
        EXPECT_THAT([&] { read_unpacked(test::content_sample(name), 20'000); }, test::fails_with("limit"));
    }
}

TEST(SqlFiles, ReadsAWholeWorldOfJsonWithItsLinksAndGenerators) {
    const test::ScratchFolder folder;
    const std::string place = R"("objcell_id": 16908289, "frame": {"origin": {"x": 1, "y": "2.0", "Z": 3},
        "angles": {"w": 1, "x": 0, "y": 0, "z": 0}})";
    folder.write("world.json", R"({"landblocks": [{"key": 16908288, "value": {"links": [{"source": 2, "target": 1}],
        "weenies": [{"id": 1, "wcid": 5, "pos": {)" +
                                   place + R"(}}, {"id": "0x2", "wcid": "6", "pos": {)" + place + "}}]}}]}");
    folder.write("5.json", R"(// a comment
        {"wcid": 5, "weenieType": 7, "boolStats": [{"key": 13, "value": 1}],
        "posStats": [{"key": 2, "value": {)" +
                               place + R"(}}], "generatorTable": [{"type": 6, "whereCreate": 4, )" + place + "}]}");
    folder.write("package.json", R"({"name": "not content"})");
    folder.write("6.json", R"({"wcid": 6, "weenieType": )");
    const auto database = opened(folder.path());
    EXPECT_THAT(database->rows_in({0x0102}).links, ElementsAre(InstanceLink{{1}, {2}}));
    EXPECT_EQ(database->instance({2}), (Instance{{2}, 6, {0x01020001}, {1, 2, 3}, no_rotation, true}));
    EXPECT_TRUE(database->weenie(5)->bools.at(13));
    EXPECT_EQ(database->weenie(5)->destination->cell, CellId{0x01020001});
    EXPECT_EQ(database->weenie(5)->generated.at(0).child, 6);
    EXPECT_EQ(database->instance({2})->source.describe_briefly(), "world.json:3");
    EXPECT_EQ(database->weenie(5)->destination->source.line, 3);
    EXPECT_EQ(database->weenie(5)->generated.at(0).place.source.line, 4);
    EXPECT_EQ(database->coverage().count(GapKind::UnreadFile), 1);
}

void expect_instance(const Instance& actual, const nlohmann::json& expected) {
    EXPECT_EQ(to_string(actual.guid), expected["guid"].get<std::string>());
    EXPECT_EQ(actual.wcid, expected["wcid"]);
    EXPECT_EQ(to_string(actual.cell), expected["cell"].get<std::string>());
    const Quat& q = actual.rotation;
    EXPECT_EQ((std::vector{actual.origin.x, actual.origin.y, actual.origin.z}),
              expected["origin"].get<std::vector<float>>());
    EXPECT_EQ((std::vector{q.w, q.x, q.y, q.z}), expected["rotation"].get<std::vector<float>>());
    EXPECT_EQ(actual.is_link_child, expected["linkChild"]);
}

void expect_landblock(const InstanceRows& rows, const nlohmann::json& expected) {
    ASSERT_EQ(rows.instances.size(), expected["instances"]);
    EXPECT_EQ(rows.links.size(), expected["links"]);
    EXPECT_EQ(std::ranges::count_if(rows.instances, &Instance::is_link_child), expected["linkChildren"]);
    if (!rows.instances.empty()) {
        expect_instance(rows.instances.front(), expected["first"]);
        expect_instance(rows.instances.back(), expected["last"]);
    }
}

void expect_weenie(const Weenie& weenie, const nlohmann::json& expected) {
    using nlohmann::json;
    EXPECT_EQ(weenie.wcid, expected["wcid"]);
    EXPECT_EQ(weenie.class_name, expected["className"].get<std::string>());
    EXPECT_EQ(weenie.type, expected["weenieType"]);
    EXPECT_EQ(weenie.label(), expected["name"].get<std::string>());
    EXPECT_EQ(to_string(setup_of(weenie)), expected["setup"].get<std::string>());
    EXPECT_EQ(weenie.ints.contains(93) ? json(to_hex(weenie.ints.at(93))) : json(), expected["physicsState"]);
    EXPECT_EQ(weenie.floats.contains(39) ? json(weenie.floats.at(39)) : json(), expected["scale"]);
    EXPECT_EQ(weenie.bools.contains(13) ? json(weenie.bools.at(13)) : json(), expected["ethereal"]);
}

TEST(SqlFiles, EveryRealFileReadsAsExpected) {
    const auto folder = test::shared_path("real/ace-world");
    if (!folder) {
        GTEST_SKIP() << "users' files are absent";
    }
    const auto files = nlohmann::json::parse(read_file(*folder / "expected.json"));
    for (const auto& [name, expected] : files.items()) {
        SCOPED_TRACE(name);
        const std::filesystem::path path = *folder / path_from_utf8(name);
        Progress progress;
        if (expected["kind"] != "landblock") {
            expect_weenie(*opened(path)->all_weenies(progress).at(0), expected);
        } else if (expected["instances"] == 0) {
            EXPECT_THAT([&] { opened(path); }, test::fails_with("no usable rows"));
        } else {
            expect_landblock(rows_under(path), expected);
            EXPECT_TRUE(opened(path)->coverage().complete());
        }
    }
}

} // namespace
} // namespace sweepscope::formats
