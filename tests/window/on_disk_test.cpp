// What is on screen is what is on disk, and no save loses what is there.
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/engine/dat/dat_writer.h"
#include "core/engine/dat/folder.h"
#include "core/engine/dat/records_cell.h"
#include "core/model/scenario/scenario_file.h"
#include "tests/support/world_sql.h"
#include "tests/window/window_fixture.h"
#include "widgets/model/qt_text.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QTest>
#include <QUndoStack>

#include <fstream>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

class OnDisk : public WindowTest {
protected:
    static constexpr ObjectId chest{0x74040001};

    std::filesystem::path dats() const { return scratch().path() / "dats"; }
    std::filesystem::path cell_dat() const { return dats() / "client_cell_1.dat"; }
    std::filesystem::path saved() const { return scratch().path() / "work.sweep"; }

    void open_dats_with_a_player() {
        std::filesystem::copy(demo_world_directory(), dats());
        std::filesystem::permissions(cell_dat(), std::filesystem::perms::owner_write,
                                     std::filesystem::perm_options::add);
        open(dats());
        look_at({0x4040001D}, {83, 103, 94});
        press("B");
        click_at(hamlet(83, 101, 94));
    }

    /// In place, as an editor saves.
    void delete_the_hamlets_buildings() const {
        const dat::Folder demo(demo_world_directory());
        std::ofstream file(cell_dat(), std::ios::binary);
        dat::DatWriter writer(file, dat::Role::Cell);
        for (const DatId id : demo.ids(dat::Kind::Cell, {0}, {0xFFFEFFFF})) {
            writer.add(id, id == DatId{0x4040FFFE} ? dat::serialize(dat::LandBlockInfo{id})
                                                   : *demo.read(dat::Kind::Cell, id));
        }
        writer.finish();
    }

    std::size_t buildings() const { return document().world()->landblock({0x4040})->buildings.size(); }

    std::filesystem::path write_chest_at(float x) const {
        return scratch().write("sql/4040.sql", demo_weenies_sql() + instance_sql(chest.value, 3, 0x4040001D,
                                                                                 fmt::format("{}, 100, 94", x)));
    }

    float chest_x() const { return document().state()->objects.find(chest)->object.position.frame.origin.x; }

    void open_saved_example(std::string_view before_it = {}) {
        write_file_atomically(saved(), std::string(before_it) + read_file(example_path("cottage-door")));
        open(saved());
    }

    void save_from_another_window() const {
        Scenario theirs = load_scenario(saved());
        theirs.name = "theirs";
        save_scenario(theirs, saved());
    }

    void edit_here() const {
        document().edit("Describe", [](Scenario& scenario) { scenario.description = "mine"; });
        wait();
    }

    void expect_question(const char* words, const QString& answer) {
        on_next_dialog([words, answer](QDialog& dialog) {
            EXPECT_THAT(text_of(dialog), HasSubstr(words));
            click_button(dialog, answer);
        });
    }

    bool comes_about(const std::function<bool()>& condition) const {
        const bool came = QTest::qWaitFor(condition, 60000);
        wait();
        return came;
    }
};

TEST_F(OnDisk, SavedDatsAreReloadedAndTheWorkStays) {
    open_dats_with_a_player();
    press(".");
    const Scenario work = document().scenario();
    const Cursor cursor = document().cursor();
    const Camera camera = viewport().camera();
    const QImage before = viewport().capture();
    ASSERT_GT(buildings(), 0);

    const auto old_world = document().world();
    delete_the_hamlets_buildings();
    ASSERT_TRUE(comes_about([&] { return document().world() != old_world; }));
    EXPECT_EQ(buildings(), 0);
    EXPECT_NE(viewport().capture(), before);
    EXPECT_TRUE(document().scenario() == work);
    EXPECT_EQ(document().cursor(), cursor);
    EXPECT_TRUE(viewport().camera() == camera);
    save_picture("reloaded");
    press_action("edit.undo");
    EXPECT_TRUE(document().scenario().movers.empty());
    EXPECT_EQ(buildings(), 0);
}

TEST_F(OnDisk, OpeningTheSameDatsAgainReadsThem) {
    open_dats_with_a_player();
    delete_the_hamlets_buildings();
    answer_next_dialog("Discard");
    open(dats());
    EXPECT_EQ(buildings(), 0);
}

TEST_F(OnDisk, ADatThatIsHalfWrittenIsReportedUntilItIsWhole) {
    open_dats_with_a_player();
    std::filesystem::resize_file(cell_dat(), 100);
    press_action("file.reload");
    EXPECT_THAT(take_errors(), HasSubstr("the one on show is out of date"));
    save_picture("reload-failed");
    const auto old_world = document().world();
    delete_the_hamlets_buildings();
    ASSERT_TRUE(comes_about([&] { return document().world() != old_world; }));
    take_errors();
    EXPECT_FALSE(find<QWidget>(window(), "error_bar").isVisible());
    EXPECT_EQ(document().run()->tracks().size(), 1);
}

TEST_F(OnDisk, SavedSqlIsReloadedWithoutTheDats) {
    open_dats_with_a_player();
    open(write_chest_at(80).parent_path());
    ASSERT_EQ(chest_x(), 80);
    const auto world = document().world();
    write_chest_at(78.5f);
    EXPECT_TRUE(comes_about([this] { return chest_x() == 78.5f; }));
    EXPECT_EQ(document().world(), world);

    open(write_chest_at(77).parent_path());
    EXPECT_EQ(chest_x(), 77) << "opening it again does not wait for the watch";
}

TEST_F(OnDisk, ReloadReadsEvenWhatSeemsUnchanged) {
    open_dats_with_a_player();
    const auto sql = write_chest_at(80);
    open(sql);
    const auto time = std::filesystem::last_write_time(sql);
    std::filesystem::last_write_time(write_chest_at(79), time);
    press_action("file.reload");
    EXPECT_EQ(chest_x(), 79);
}

TEST_F(OnDisk, AScenarioSavedElsewhereIsTakenAsAnEdit) {
    open_saved_example();
    save_from_another_window();
    ASSERT_TRUE(comes_about([this] { return document().scenario().name == "theirs"; }));
    EXPECT_FALSE(document().is_modified());
    press_action("edit.undo");
    EXPECT_NE(document().scenario().name, "theirs");
    EXPECT_TRUE(document().is_modified());
}

TEST_F(OnDisk, TwoWindowsDoNotLoseEachOthersWork) {
    open_saved_example();
    edit_here();
    save_from_another_window();
    std::string told;
    ASSERT_TRUE(comes_about([&] { return !(told += take_errors()).empty(); }));
    EXPECT_THAT(told, HasSubstr("work.sweep has changed on disk"));
    expect_question("has changed it since", "Cancel");
    press_action("file.save");
    EXPECT_EQ(load_scenario(saved()).name, "theirs");

    press_action("file.reload");
    EXPECT_EQ(document().scenario().name, "theirs");
    press_action("edit.undo");
    press_action("file.save");
    EXPECT_EQ(load_scenario(saved()).description, "mine");
}

TEST_F(OnDisk, CommentsAreDroppedOnlyWhenTheUserSaysSo) {
    open_saved_example("// Found by Ann\n");
    edit_here();
    expect_question("It has comments", "Replace");
    press_action("file.save");
    EXPECT_THAT(read_file(saved()), testing::StartsWith("{"));
    press_action("edit.undo");
    press_action("file.save");
    EXPECT_NE(load_scenario(saved()).description, "mine");
}

TEST_F(OnDisk, AReadOnlyScenarioIsOfferedAnotherName) {
    open_saved_example();
    std::filesystem::permissions(saved(), std::filesystem::perms::owner_read);
    edit_here();
    expect_question("It is read-only", "Save As");
    choose_next_file(scratch().path() / "copy.sweep");
    press_action("file.save");
    EXPECT_NE(load_scenario(saved()).description, "mine");
    EXPECT_EQ(load_scenario(scratch().path() / "copy.sweep").description, "mine");
}

TEST_F(OnDisk, NoDialogReplacesADatOrAnOpenFile) {
    open_dats_with_a_player();
    const auto sql = write_chest_at(80);
    open(sql);
    for (const char* action : {"file.save_as", "plots.export_csv"}) {
        for (const auto& path : {cell_dat(), sql, dats() / "scenes.json"}) {
            const std::string before = read_file(path);
            on_next_dialog([&path](QDialog& dialog) {
                auto& chooser = dynamic_cast<QFileDialog&>(dialog);
                chooser.setOption(QFileDialog::DontConfirmOverwrite);
                // Typed letters could open the completer's popup, which would take the Return.
                find<QLineEdit>(chooser, "fileNameEdit").setText(ui::path_to_qt(path));
                dialog.accept();
            });
            press_action(action);
            EXPECT_THAT(take_errors(), HasSubstr("is never replaced")) << action << path;
            EXPECT_TRUE(read_file(path) == before);
        }
    }
}

} // namespace
} // namespace sweepscope::test
