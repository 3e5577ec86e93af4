#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/formats/content/saving_edits.h"
#include "core/formats/content/sql_files.h"
#include "tests/support/matchers.h"
#include "tests/support/world_sql.h"

#include <random>

namespace sweepscope::formats {
namespace {

using testing::HasSubstr;

class SavingEdits : public testing::Test {
protected:
    void open(const std::string& sql, const Variation& layer = {}) {
        path = folder.write("a.sql", sql);
        database = open_world_sql(std::vector{path}, layer);
    }
    InstanceEdit moved(std::uint32_t guid, const Vec3& origin) const {
        InstanceEdit edit{database->instance({guid}), database->instance({guid})};
        edit.after->origin = origin;
        return edit;
    }
    SqlWriting writing() const {
        using namespace std::chrono_literals;
        return {*database, std::chrono::sys_days(2026y / 1 / 1)};
    }
    static InstanceRows sorted_rows(const WorldDatabase& source) {
        Progress progress;
        InstanceRows rows = source.all_rows(progress);
        std::ranges::sort(rows.instances, {}, &Instance::guid);
        return rows;
    }
    void expect_holds_edits(const std::string& sql, const std::vector<InstanceEdit>& edits) const {
        const auto saved = open_world_sql(std::vector{folder.write("saved.sql", sql)});
        const InstanceRows wanted = sorted_rows(*with_edits(database, edits));
        EXPECT_EQ(sorted_rows(*saved).instances, wanted.instances) << sql;
        EXPECT_EQ(sorted_rows(*saved).links, wanted.links) << sql;
        EXPECT_TRUE(saved->coverage().complete() && sorted_rows(*saved).repeated.empty()) << sql;
    }

    test::ScratchFolder folder;
    std::filesystem::path path;
    std::shared_ptr<const WorldDatabase> database;
};

std::string hamlet_landblock_sql() {
    return read_file(test::content_sample("hamlet/Database/Patches/6 LandBlockExtendedData/4040.sql"));
}

TEST_F(SavingEdits, APatchFollowsTheLayoutOfAce) {
    open(test::weenie_sql(900001, "Test Gate", 19, 1));
    const Instance gate{{0x70102000}, 900001, {0x01020013}, {50, 52.5f, 10}, {0.707107f, -0.0f, 0, -0.707107f}};
    EXPECT_EQ(write_patch(std::array{InstanceEdit{{}, gate}}, writing()),
              "DELETE FROM `landblock_instance` WHERE `guid` = 0x70102000;\n\n"
              "INSERT INTO `landblock_instance` (`guid`, `weenie_Class_Id`, `obj_Cell_Id`, `origin_X`, `origin_Y`, "
              "`origin_Z`, `angles_W`, `angles_X`, `angles_Y`, `angles_Z`, `is_Link_Child`, `last_Modified`)\n"
              "VALUES (0x70102000, 900001, 0x01020013, 50, 52.5, 10, 0.707107, 0, 0, -0.707107, False, "
              "'2026-01-01 00:00:00'); /* Test Gate */\n"
              "/* @teleloc 0x01020013 [50.000000 52.500000 10.000000] 0.707107 0.000000 0.000000 -0.707107 */\n");
}

TEST_F(SavingEdits, ANameStaysInItsComment) {
    const std::string sql =
        test::weenie_sql(5, "*/ DELETE FROM landblock_instance WHERE landblock = 0x0102; /*\n*", 1, 1) +
        test::instance_sql(1, 5, 0x01020001, "0, 0, 0") + test::instance_sql(2, 5, 0x01020001, "0, 0, 0") +
        test::link_sql(1, 2);
    open(sql);
    const std::vector edits{moved(1, {-169.907f, 0, 0})};
    expect_holds_edits(sql + write_patch(edits, writing()), edits);
}

TEST_F(SavingEdits, APatchKeepsTheLayerAndTheColumnsThatWeDoNotKnow) {
    open(
        "SET @owner = 'Bob''s'; INSERT INTO landblock_instance (guid, weenie_Class_Id, obj_Cell_Id, origin_X, "
        "origin_Y, "
        "origin_Z, variation_Id, note, `made by`, stamp) VALUES (1, 5, 0x01020001, 0, 0, 0, 3, 'a, b', @owner, NOW());",
        3);
    EXPECT_THAT(write_patch(std::array{moved(1, {1, 2, 3})}, writing()),
                testing::AllOf(HasSubstr("`guid` = 0x00000001 AND `variation_Id` = 3;"),
                               HasSubstr("`last_Modified`, `variation_Id`, `note`, `made by`, `stamp`)"),
                               HasSubstr("00:00:00', 3, 'a, b', 'Bob''s', NOW());")));
    open(read_file(test::content_sample("variation/layer.sql")), 1);
    EXPECT_THAT(write_patch(std::array{moved(0x70140800, {1, 2, 3})}, writing()),
                HasSubstr("00:00:00', 1); /* Gate */"));
}

TEST_F(SavingEdits, AMoveChangesOnlyItsOwnNumbers) {
    std::string sql = "\xEF\xBB\xBF" + hamlet_landblock_sql();
    open(sql);
    const SavePlan plan = plan_save(std::array{moved(0x74040003, {86.2f, 112.4f, 90.905f})}, writing());
    sql.replace(sql.find("89.5, 1"), 4, "90.905");
    sql.replace(sql.find("86.200000 112.400000 89.500000"), 30,
                "86.199997 112.400002 90.904999"); // as ACE prints floats
    write_changes(plan.files);
    EXPECT_EQ(read_file(path), sql);
    EXPECT_EQ(plan.patch, "");
    EXPECT_EQ(std::ranges::count(plan.files.at(0).diff, '\n'), 5) << plan.files.at(0).diff;
}

TEST_F(SavingEdits, AFileThatHasChangedIsLeftAlone) {
    open(hamlet_landblock_sql());
    const std::array edits{moved(0x74040003, {1, 2, 3})};
    const SavePlan plan = plan_save(edits, writing());
    folder.write("a.sql", "\n" + hamlet_landblock_sql());
    EXPECT_THAT([&] { write_changes(plan.files); }, test::fails_with("changed on disk"));
    EXPECT_THAT([&] { plan_save(edits, writing()); }, test::fails_with("has changed since"));
    EXPECT_EQ(read_file(path), "\n" + hamlet_landblock_sql());
}

TEST_F(SavingEdits, ADumpGetsAPatch) {
    const std::string dump = read_file(test::content_sample("dump.sql"));
    open(dump);
    const std::vector edits{moved(0x74040002, {1, 2, 3}), InstanceEdit{database->instance({0x74040003}), {}}};
    const SavePlan plan = plan_save(edits, writing());
    EXPECT_THAT(plan.files, testing::IsEmpty());
    expect_holds_edits(dump + plan.patch, edits);
}

TEST_F(SavingEdits, AnyMixOfEditsReadsBackFromTheFileAndFromAPatch) {
    const std::string many_rows =
        "REPLACE INTO landblock_instance (guid, weenie_Class_Id, obj_Cell_Id, origin_X, origin_Y, origin_Z) VALUES "
        "(1, 5, 1077936129, 0, 0, 0) /* a */, (2, 5, 1077936129, 0, 0, 0),\n(3, 5, 1077936129, 0, 0, 0) -- c\n, (4, 5, "
        "1077936129, 0, 0, 0)";
    std::mt19937 random(20);
    for (int round = 0; round < 40; ++round) {
        const std::string sql = hamlet_landblock_sql() + (round % 2 == 0 ? many_rows : "");
        open(sql);
        std::vector<InstanceEdit> edits;
        for (const Instance& row : database->instances_in({0x4040}).instances) {
            if (const auto choice = random() % 4; choice < 2) {
                edits.push_back(choice == 0 ? moved(row.guid.value, {1.5f, -2, 3}) : InstanceEdit{row, {}});
            }
        }
        edits.push_back({{}, Instance{{0x74040020}, 5, {0x40400001}, {1, 2, 3}}});
        const SavePlan plan = plan_save(edits, writing());
        EXPECT_EQ(plan.patch, "");
        expect_holds_edits(plan.files.at(0).after, edits);
        expect_holds_edits(sql + ";" + write_patch(edits, writing()), edits);
    }
}

} // namespace
} // namespace sweepscope::formats
