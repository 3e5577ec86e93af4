#include "core/base/files.h"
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

DatabaseListing listing_of(const std::filesystem::path& path) {
    Progress progress;
    return open_world_sql(std::vector{path})->list_all(true, progress);
}

/// Two repositories side by side. The base has more weenies than a small folder, and they cannot be parsed.
void write_checkout(const test::ScratchFolder& folder) {
    const std::string base = "World/Database/3-Core/";
    const std::string patches = "A-Patches/Database/Patches/";
    folder.write(base + "6 LandBlockExtendedData/SQL/0102.sql", instance_sql(1, 412, 0x01020001, "1, 1, 1"));
    folder.write(base + "6 LandBlockExtendedData/SQL/0103.sql", instance_sql(3, 412, 0x01030001, "3, 3, 3"));
    folder.write(base + "9 WeenieDefaults/SQL/Door/Misc/00412 Door.sql", weenie_sql(412, "Door", 19, 0x0200027C));
    folder.write(base + "2 SpellTableExtendedData/SQL/00412 Spell.sql", "'");
    for (std::size_t i = 0; i < small_folder_limit; ++i) {
        folder.write(fmt::format("{}9 WeenieDefaults/SQL/Gem/{:05} Gem.sql", base, 1000 + i), "'");
    }
    folder.write(patches + "6 LandBlockExtendedData/0102.SQL",
                 "DELETE FROM landblock_instance WHERE landblock = 258;" + instance_sql(2, 412, 0x01020001, "2, 2, 2"));
    folder.write(patches + "9 WeenieDefaults/Door/Misc/00412 Door.sql", weenie_sql(412, "Door", 19, 0x020019FF));
    folder.write(patches + "9 WeenieDefaults/Door/Misc/00412.es", "'");
}

TEST(SqlFiles, ACheckoutAppliesPatchesLastAndReadsOnlyWhatIsNeeded) {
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
        EXPECT_THAT(database->warnings(), testing::IsEmpty());

        EXPECT_EQ(database->weenie(1000), nullptr);
        EXPECT_THAT(database->warnings().at(0).message, HasSubstr("01000 Gem.sql:1"));
    }
    EXPECT_TRUE(is_sql_folder(folder.path()));
}

TEST(SqlFiles, AFileGivenAfterACheckoutOverridesIt) {
    const test::ScratchFolder folder;
    const test::ScratchFolder own;
    write_checkout(folder);
    const auto moved = own.write("moved.sql", instance_sql(3, 412, 0x01020001, "9, 9, 9"));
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
    EXPECT_EQ(listing_of(folder.write("bom.sql", "\xEF\xBB\xBF" + sql)).rows.instances.size(), 1);
    EXPECT_EQ(listing_of(folder.write("wide.sql", utf16)).rows.instances.size(), 1);
}

TEST(SqlFiles, NamesWhatCannotBeRead) {
    const test::ScratchFolder folder;
    EXPECT_THAT([&] { listing_of(folder.path()); }, test::fails_with("no .sql file"));
    EXPECT_THAT([&] { listing_of(folder.path() / "absent.sql"); }, test::fails_with("absent.sql"));
    EXPECT_THAT(open_world_sql(std::vector{folder.write("old.sql", "SELECT 1;")})->warnings().at(0).message,
                HasSubstr("no usable rows"));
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
        const DatabaseListing listing = listing_of(*folder / path_from_utf8(name));
        if (expected["kind"] == "landblock") {
            expect_landblock(listing.rows, expected);
        } else {
            expect_weenie(*listing.weenies.at(0), expected);
        }
    }
}

} // namespace
} // namespace sweepscope::formats
