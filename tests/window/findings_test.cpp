#include "core/base/resources.h"
#include "core/model/scenario/run.h"
#include "core/model/scenario/scenario_file.h"
#include "core/tools/audit/findings_file.h"
#include "tests/support/world_sql.h"
#include "tests/window/window_fixture.h"

#include <QDoubleSpinBox>
#include <QTest>
#include <QTreeView>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

class FindingsTest : public WindowTest {
protected:
    void audit_faulty_dungeon(const std::string& scene) {
        document().open({.world = {.scene = scene}});
        wait();
        look_at({0x03400101}, {0, -10, 0});
        press_action("audit.landblock");
    }

    QTreeView& table() const { return find<QTreeView>(panel("findings")); }

    std::string hud_text() const { return viewport().hud("audit.reach")->lines.front().text; }
};

TEST_F(FindingsTest, ListsFiltersAndOpensAFindingAtItsBadTick) {
    EXPECT_THAT(text_of(panel("findings")), HasSubstr("holes, leaks and traps"));
    audit_faulty_dungeon("faults");
    EXPECT_THAT(text_of(panel("findings")), HasSubstr("Landblock 0x0340FFFF: 7 errors"));

    click_cell(table(), "through-wall");
    wait();
    EXPECT_EQ(viewport().focus().cell, CellId{0x03400101});
    save_picture("findings");

    type_into(find<QWidget>(panel("findings"), "findings.filter"), "GAP door");
    EXPECT_EQ(table().model()->rowCount(), 1);
    const QWidget& why = panel("why");
    panel("registration");
    double_click_cell(table(), "door-gap");
    wait();
    EXPECT_FALSE(why.visibleRegion().isEmpty());
    EXPECT_EQ(document().scenario().name, "door-gap in 0x03400111");
    EXPECT_EQ(document().cursor().tick, document().scenario().ticks);
    EXPECT_TRUE(document().run()->passed());
    EXPECT_EQ(table().model()->rowCount(), 1);
    save_picture("finding-opened");
}

TEST_F(FindingsTest, SavesComparesWithABaselineAndOpensTheFile) {
    const std::filesystem::path path = scratch().path() / "baseline.json";
    audit_faulty_dungeon("");
    choose_next_file(path);
    press_action("audit.save");
    EXPECT_EQ(audit::count_of(audit::load_findings(path), audit::Severity::Error), 6);

    audit_faulty_dungeon("faults");
    choose_next_file(path);
    press_action("audit.baseline");
    click_button(panel("findings"), "Only new");
    EXPECT_EQ(table().model()->rowCount(), 1);
    EXPECT_THAT(text_of(panel("findings")), HasSubstr("new error\tdoor-gap"));

    press_action("audit.clear");
    open(path);
    EXPECT_THAT(text_of(panel("findings")), HasSubstr("baseline.json: 6 errors"));
}

TEST_F(FindingsTest, ASavedFindingOpensOnceItsDatsAreOpen) {
    open_demo_world();
    open(source_directory() / "tests/tools/audit/findings-v2.json");
    click_cell(table(), "through-wall");
    press_action("audit.debug");
    EXPECT_THAT(take_errors(), HasSubstr("Open the dats that were audited"));

    std::filesystem::copy(demo_world_directory(), scratch().path() / "dats");
    open(scratch().path() / "dats");
    press_action("audit.debug");
    EXPECT_EQ(document().scenario().name, "through-wall in 0x03400101");
    EXPECT_EQ(document().scenario().world.dats, scratch().path() / "dats");
}

TEST_F(FindingsTest, AMissingWeenieIsSaidBesideTheFindingsAndTheExpectations) {
    Scenario scenario = load_scenario(example_path("cottage-door"));
    scenario.world.sql = {scratch().write("a.sql", instance_sql(0x74040000, 777, 0x4040001D, "86, 102, 94") +
                                                       instance_sql(0x70340000, 777, 0x03400101, "0, -10, 0"))};
    document().open(scenario);
    wait();
    EXPECT_FALSE(document().run()->passed());
    EXPECT_THAT(text_of(panel("why")), HasSubstr("This run may be wrong"));
    save_picture("cannot-tell");
    look_at({0x03400101}, {0, -10, 0});
    press_action("audit.landblock");
    EXPECT_THAT(text_of(panel("findings")), HasSubstr("Not everything was checked"));
    save_picture("findings-incomplete");
}

TEST_F(FindingsTest, AFindingExportsAsAFixture) {
    audit_faulty_dungeon("faults");
    click_cell(table(), "into-void");
    press_action("audit.export");
    EXPECT_EQ(document().scenario().name, "into-void in 0x03400105");
    EXPECT_THAT(text_of(find<QDialog>(window())), HasSubstr("ixture"));
    find<QDialog>(window()).reject();
}

TEST_F(FindingsTest, ReachabilityShowsTheRouteToThePointer) {
    open_demo_world();
    look_at({0x40400101}, {85, 108, 94}, 16);
    press_action("audit.reach");
    ASSERT_NE(viewport().overlay("audit.reach"), nullptr);

    QTest::mouseMove(viewport().input_window(), pixel_of(hamlet(83.3f, 112.6f, 94)));
    wait();
    EXPECT_THAT(hud_text(), HasSubstr("leads to cell 0x40400103"));
    save_picture("reachability");

    QTest::mouseMove(viewport().input_window(), pixel_of(hamlet(90.5f, 109, 94)));
    wait();
    EXPECT_THAT(hud_text(), HasSubstr("cannot get there"));
    click_at(hamlet(90.5f, 109, 94));
    EXPECT_GT(viewport().overlay("audit.reach")->bounds().size().x, 150);

    press("Esc");
    EXPECT_EQ(viewport().overlay("audit.reach"), nullptr);
}

TEST_F(FindingsTest, ReachabilityFollowsTheMoverThatIsChosen) {
    open_demo_world();
    look_at({0x40400101}, {85, 108, 94}, 16);
    press_action("audit.reach");
    const std::size_t spots = viewport().overlay("audit.reach")->dots.size();
    type_into(find<QDoubleSpinBox>(panel("findings")), "1.3");
    wait();
    ASSERT_NE(viewport().overlay("audit.reach"), nullptr);
    EXPECT_NE(viewport().overlay("audit.reach")->dots.size(), spots);
}

TEST_F(FindingsTest, AReloadedLandblockIsAuditedAgain) {
    audit_faulty_dungeon("faults");
    panel("timeline");
    press_action("file.reload");
    EXPECT_THAT(text_of(panel("findings")), HasSubstr("0x0340FFFF, before the world was reloaded: "));
    press_action("file.reload");
    EXPECT_THAT(text_of(panel("findings")), HasSubstr("Landblock 0x0340FFFF: "));
}

TEST_F(FindingsTest, AReloadAuditsTheSameLandblockWhereverTheCameraHasGone) {
    audit_faulty_dungeon("faults");
    look_at({0x40400013}, {60, 60, 94});
    panel("findings");
    press_action("file.reload");
    EXPECT_THAT(text_of(panel("findings")), HasSubstr("Landblock 0x0340FFFF: "));
}

TEST_F(FindingsTest, AnOpenFileOfFindingsIsReadAgainWhenItChanges) {
    const std::filesystem::path path = scratch().path() / "nightly.json";
    const audit::Finding fault{.cell = {0x03400101}, .message = "A fault."};
    document().open({});
    wait();
    audit::save_findings({fault}, path);
    open(path);
    audit::save_findings({fault, fault}, path);
    press_action("file.reload");
    EXPECT_THAT(text_of(panel("findings")), HasSubstr("nightly.json: 2 errors"));

    audit::save_findings({fault, fault, fault}, path);
    EXPECT_TRUE(QTest::qWaitFor([this] { return table().model()->rowCount() == 3; }, 60'000));
}

} // namespace
} // namespace sweepscope::test
