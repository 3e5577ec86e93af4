// The first screen, and the jobs of the guide that begin on it.
#include "app/window/layouts.h"
#include "app/window/startup.h"
#include "core/base/files.h"
#include "core/base/resources.h"
#include "tests/window/window_fixture.h"
#include "widgets/model/panels.h"

#include <QApplication>
#include <QTest>
#include <QTreeView>

namespace sweepscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class FirstScreen : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        ui::start_up(window(), {});
        wait();
    }
    QWidget& screen() const { return find<QWidget>(window(), "first_screen"); }
    void choose(const QString& text) const {
        click_button(screen(), text);
        wait();
    }
    bool is_in_front(const QString& id) const { return workspace().panels().is_in_front(id); }
};

TEST_F(FirstScreen, OffersEachJobAndOpensNothing) {
    EXPECT_TRUE(screen().isVisible() && !viewport().isVisible());
    EXPECT_EQ(document().run(), nullptr);
    EXPECT_THAT(text_of(screen()), AllOf(HasSubstr("Open my dats"), HasSubstr("Open a capture or log"),
                                         HasSubstr("Test my engine"), HasSubstr("Check my server's content")));
    save_picture("first-screen");
    choose("Set Up a Test");
    EXPECT_TRUE(find<QDialog>(window(), "engine_test").isVisible());
}

TEST_F(FirstScreen, DatsAreOpenedAndThenListedAsRecent) {
    const std::filesystem::path dats = scratch().path() / "my & dats";
    std::filesystem::copy(demo_world_directory(), dats);
    choose_next_file(dats);
    choose("Choose Their Folder");
    EXPECT_TRUE(viewport().isVisible() && is_in_front("outline"));

    press_action("layout.start");
    EXPECT_THAT(text_of(screen()), HasSubstr("use the dats in " + to_utf8(dats)));
    choose("Cottage Door");
    EXPECT_TRUE(is_in_front("why") && is_in_front("timeline"));
    press_action("layout.start");
    choose("my  dats");
    EXPECT_EQ(document().scenario().world.dats, dats);
}

TEST_F(FirstScreen, StaysWhenWhatWasChosenCannotBeOpened) {
    choose_next_file(scratch().write("empty.jsonl.gz", "not compressed"));
    choose("Choose a Capture");
    EXPECT_THAT(take_errors(), HasSubstr("empty.jsonl.gz"));
    EXPECT_TRUE(screen().isVisible() && find<QWidget>(window(), "error_bar").isVisible());
}

TEST_F(FirstScreen, GivesWayToAPanelThatIsAskedFor) {
    press("Ctrl+W, R");
    EXPECT_TRUE(viewport().isVisible() && is_in_front("rules"));
}

TEST_F(FirstScreen, NothingIsDoneOutOfSight) {
    press("Ctrl+G");
    type_into(*QApplication::focusWidget(), "0x0140");
    EXPECT_THAT(take_errors(), HasSubstr("Open your dats"));

    choose("Cottage Door");
    press_action("layout.start");
    press("Ctrl+K, V");
    EXPECT_TRUE(viewport().isVisible());
}

TEST_F(FirstScreen, TheContentExampleIsMendedInACopy) {
    const std::string installed = read_file(examples_directory() / "faulty-hamlet.sql");
    choose("Content with Faults");
    EXPECT_THAT(text_of(panel("spawns")), HasSubstr("3 of 5 spawns here have faults"));
    for (const auto& [spawn, fix] :
         {std::pair{"Miller Bob", "Use cell"}, {"Cellar Rat", "nearest fit"}, {"Old Chest", "Drop to the floor"}}) {
        click_cell(find<QTreeView>(panel("spawns")), spawn);
        wait();
        if (std::string_view(spawn) == "Cellar Rat") {
            save_picture("content");
        }
        click_button(panel("spawns"), fix);
        wait();
    }
    EXPECT_THAT(text_of(panel("spawns")), testing::Not(HasSubstr("faults")));
    answer_next_dialog("Save");
    press_action("sql.write");
    EXPECT_NE(read_file(document().scenario().world.sql.at(0)), installed);
    EXPECT_EQ(read_file(examples_directory() / "faulty-hamlet.sql"), installed);
}

TEST_F(FirstScreen, ALogOpensOnItsBadSpots) {
    choose("An ACE Server's Log");
    EXPECT_THAT(text_of(panel("causes")), AllOf(HasSubstr("3 times at 0x40400105"), HasSubstr("too tall")));
    click_link("causes", "Failed move");
    EXPECT_THAT(text_of(panel("why")), HasSubstr("met polygon 3 of cell 0x01400101"));
}

} // namespace
} // namespace sweepscope::test
