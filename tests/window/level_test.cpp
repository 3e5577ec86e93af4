#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/tools/inspect/bookmarks.h"
#include "tests/support/matchers.h"
#include "tests/support/world_sql.h"
#include "tests/window/window_fixture.h"
#include "widgets/model/actions.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/panels/level/game_folder.h"
#include "widgets/panels/level/map_view.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QSettings>
#include <QTest>
#include <QTreeView>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class LevelWindow : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        open_demo_world();
    }
    QTreeView& tree_of(const QString& id) const { return find<QTreeView>(panel(id)); }
    void click_in(const QString& id, const QString& text) const {
        click_cell(tree_of(id), text);
        wait();
    }
    CellId cell_in_view() const { return viewport().focus().cell; }
};

TEST_F(LevelWindow, GoToTakesWhatUsersPasteAndBackReturns) {
    go_to("Bob says, \"stuck at 0x40400101 [83 107.5 94.005] 1 0 0 0\"");
    EXPECT_EQ(viewport().focus(), (ui::Focus{{0x40400101}, {83, 107.5f, 94.005f}}));
    const Camera in_the_room = viewport().camera();
    save_picture("level-go-to");
    go_to("dungeon-DOOR");
    EXPECT_EQ(document().selection(), Element::of(ObjectId{0x80000004}));
    go_to("0x02000005");
    EXPECT_THAT(text_of(panel("inspector")), HasSubstr("Setup 0x02000005"));
    save_picture("level-model");

    press_action("level.back");
    EXPECT_EQ(cell_in_view().landblock(), LandblockId{0x0140});
    press_action("level.back");
    EXPECT_EQ(viewport().camera(), in_the_room);
    EXPECT_EQ(document().selection(), Element::of(CellId{0x40400101}));
    press_action("level.forward");
    EXPECT_EQ(cell_in_view().landblock(), LandblockId{0x0140});

    QApplication::clipboard()->setText("50.3S, 50.4W");
    press_action("edit.paste");
    EXPECT_EQ(cell_in_view(), CellId{0x4040001D});
    EXPECT_FALSE(workspace().actions().find("level.forward")->isEnabled());
    go_to("0xA9B40100");
    EXPECT_THAT(take_errors(), HasSubstr("0xA9B40100"));
}

TEST_F(LevelWindow, AClickedPolygonLeadsToItsCellAndThroughAPortal) {
    look_at({0x40400101}, {83, 108, 94});
    click_at(hamlet(82.5f, 109, 94));
    EXPECT_THAT(text_of(panel("inspector")), HasSubstr("0°, walkable"));
    save_picture("level-polygon");
    click_in("inspector", "0x40400101");
    EXPECT_EQ(document().selection(), Element::of(CellId{0x40400101}));
    EXPECT_FALSE(viewport().overlay("level.cell_neighbours")->labels.empty());
    click_in("inspector", "0x40400100");
    EXPECT_EQ(cell_in_view(), CellId{0x40400100});
    double_click_cell(tree_of("inspector"), "surfaces");
    wait();
    click_in("inspector", "0x08");
    EXPECT_THAT(text_of(panel("inspector")), HasSubstr("translucency"));
    save_picture("level-surface");
}

TEST_F(LevelWindow, TheOutlineFollowsTheSelectionAndFilters) {
    QTreeView& outline = tree_of("outline");
    go_to("0x014001B1");
    EXPECT_EQ(outline.currentIndex().data().toString(), "0x014001B1");
    save_picture("level-outline");
    press_action("level.filter_outline");
    type_into(*QApplication::focusWidget(), "tower door");
    wait();
    EXPECT_THAT(text_of(outline), Not(HasSubstr("cottage-door")));
    double_click_cell(outline, "tower-door");
    wait();
    EXPECT_EQ(document().selection(), Element::of(ObjectId{0x80000003}));
    EXPECT_EQ(cell_in_view(), CellId{0x4040010E});
}

TEST_F(LevelWindow, BookmarksAreNamedKeptExportedAndImported) {
    go_to("0x40400105");
    const Camera camera = viewport().camera();
    press_action("bookmarks.add");
    type_into(*QApplication::focusWidget(), "<b>Cellar</b>");
    wait();
    restart();
    open_demo_world();
    click_cell(find<QListWidget>(panel("bookmarks")), "<b>Cellar</b>");
    wait();
    EXPECT_EQ(cell_in_view(), CellId{0x40400105});
    EXPECT_EQ(viewport().camera(), camera);

    choose_next_file(scratch().path() / "mine.json");
    press_action("bookmarks.export");
    press_action("bookmarks.remove");
    EXPECT_EQ(find<QListWidget>(panel("bookmarks")).count(), 0);
    open(scratch().path() / "mine.json");
    EXPECT_THAT(text_of(panel("bookmarks")), HasSubstr("<b>Cellar</b>"));
}

TEST_F(LevelWindow, TheMapAndItsDungeonsAreClickable) {
    press_action("level.world_map");
    auto& map = find<ui::MapView>(panel("map"));
    QTest::mouseClick(&map, Qt::LeftButton, {}, map.pixel_of({{0x4141}, {96, 96, 0}}).toPoint());
    wait();
    EXPECT_EQ(cell_in_view().landblock(), LandblockId{0x4141});
    click_in("map", "0x0140");
    EXPECT_EQ(cell_in_view().landblock(), LandblockId{0x0140});
    EXPECT_TRUE(cell_in_view().is_indoors());
    save_picture("level-map");
}

TEST_F(LevelWindow, AStoppedSearchDoesNotSayThatThereAreNoDungeons) {
    QObject listener;
    ui::Jobs& jobs = workspace().jobs();
    QObject::connect(&jobs, &ui::Jobs::changed, &listener, [&jobs] {
        if (jobs.is_running("level.dungeons")) {
            jobs.cancel_shown();
        }
    });
    press_action("level.world_map");
    type_into(find<QLineEdit>(panel("map")), "01");
    EXPECT_THAT(text_of(panel("map")), testing::AllOf(HasSubstr("Stopped"), testing::Not(HasSubstr("no dungeons"))));
}

TEST_F(LevelWindow, WhereUsedSearchesTheLoadedLandblocksOrAll) {
    go_to("cottage-door");
    press_action("level.uses_here");
    EXPECT_THAT(text_of(panel("uses")), HasSubstr("0x02000005 has 3 uses"));
    click_button(panel("uses"), "Whole World");
    wait();
    save_picture("level-uses");
    click_in("uses", "dungeon-door");
    EXPECT_EQ(cell_in_view().landblock(), LandblockId{0x0140});
}

using UnopenedLevelWindow = WindowTest;

TEST_F(UnopenedLevelWindow, NothingIsCalledSoundUntilItHasBeenChecked) {
    EXPECT_THAT(text_of(panel("problems")), testing::Not(HasSubstr("No record")));
    open_example("cellar-ramp");
    EXPECT_THAT(text_of(panel("problems")), HasSubstr("No record of the landblocks in view is damaged"));
}

TEST_F(LevelWindow, AMissingModelIsAProblemThatCanBeGoneTo) {
    go_to("0x0340");
    click_button(window(), "problem");
    wait();
    click_in("problems", "0x0100FFF0");
    EXPECT_THAT(viewport().focus().point, is_near({30.8f, -10, 0}, 0.5f));
    EXPECT_THAT(text_of(panel("inspector")), HasSubstr("0x0100FFF0"));
    save_picture("level-problems");
}

TEST_F(LevelWindow, WorldSqlSpawnsAreShownAndAMovedOneIsWrittenBack) {
    open(scratch().write("custom", demo_weenies_sql() + instance_sql(0x74040000, 1, 0x4040001D, "83, 100, 92") +
                                       instance_sql(0x74040001, 77, 0x4040001D, "80, 100, 94")));
    EXPECT_FALSE(document().is_modified());
    EXPECT_EQ(viewport().overlay("level.spawn_markers")->labels.at(0).text, "wcid 77");
    double_click_cell(tree_of("spawns"), "Miller");
    wait();
    EXPECT_THAT(text_of(panel("inspector")), testing::AllOf(HasSubstr("83, 100, 92"), HasSubstr("83, 100, 94.005")));
    save_picture("level-sql");

    ScenarioSpawn miller = *std::ranges::find(document().run()->cast().spawns, ObjectId{0x74040000}, &Spawn::id);
    miller.position.frame.origin.x = 85;
    document().edit("Move", [&miller](Scenario& scenario) { scenario.spawns.push_back(miller); });
    wait();
    press_action("sql.copy");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("0x4040001D, 85, 100, 94.005"));
    choose_next_file(scratch().path() / "moved.sql");
    press_action("sql.save");
    EXPECT_THAT(read_file(scratch().path() / "moved.sql"), HasSubstr("/* Miller */"));
}

TEST_F(LevelWindow, GoingToALandblockOfALargeDatabaseSpawnsIt) {
    std::string sql = demo_weenies_sql() + instance_sql(0x70140000, 3, 0x014001B1, "54, -80, 0") +
                      instance_sql(0x74040000, 1, 0x4040001D, "83, 100, 94");
    for (std::uint32_t y = 0; y < 20; ++y) {
        sql += instance_sql(y + 1, 1, 0x90000001 | y << 16, "1, 1, 1");
    }
    open(scratch().write("world.sql", sql));
    EXPECT_NE(document().state()->objects.find({0x74040000}), nullptr);
    EXPECT_EQ(document().state()->objects.find({0x70140000}), nullptr);
    go_to("Old Chest");
    EXPECT_NE(document().state()->objects.find({0x70140000}), nullptr);
    EXPECT_EQ(document().selection(), Element::of(ObjectId{0x70140000}));
}

TEST_F(LevelWindow, AnInstalledGameIsOffered) {
    ui::offer_game_folder(workspace(), {ui::path_to_qt(scratch().path()), ui::path_to_qt(demo_world_directory())});
    wait();
    click_button(find<QMessageBox>(window()), "Open");
    wait();
    EXPECT_TRUE(std::filesystem::equivalent(document().scenario().world.dats, demo_world_directory()));
}

TEST_F(LevelWindow, RemovingABookmarkKeepsAnotherWindows) {
    go_to("0x40400105");
    press_action("bookmarks.add");
    type_into(*QApplication::focusWidget(), "mine");
    wait();
    const inspect::Bookmark theirs{"theirs", {{0x40400101}, Frame({83, 107.5f, 94})}};
    auto stored = inspect::parse_bookmarks(QSettings().value("level/bookmarks").toString().toStdString(), "");
    stored.push_back(theirs);
    QSettings().setValue("level/bookmarks", QString::fromStdString(inspect::write_bookmarks(stored)));
    press_action("bookmarks.remove");
    EXPECT_THAT(text_of(panel("bookmarks")), testing::AllOf(HasSubstr("theirs"), Not(HasSubstr("mine"))));
}

} // namespace
} // namespace sweepscope::test
