// No error loses the user's work.
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/model/scenario/scenario_file.h"
#include "tests/window/window_fixture.h"
#include "widgets/model/actions.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QTest>
#include <QUndoStack>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

class UnsavedWork : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        std::filesystem::copy(demo_world_directory(), dats());
        open(dats());
        look_at({0x4040001D}, {83, 103, 94});
        press("B");
        click_at(hamlet(83, 101, 94));
        work_ = document().scenario();
        ASSERT_EQ(work_.movers.size(), 1);
    }

    std::filesystem::path dats() const { return scratch().path() / "dats"; }
    std::filesystem::path saved() const { return scratch().path() / "work.sweep"; }

    void expect_work_is_kept() {
        EXPECT_TRUE(document().is_modified());
        EXPECT_TRUE(document().undo_stack().canUndo());
        choose_next_file(saved());
        press_action("file.save_as");
        EXPECT_TRUE(load_scenario(saved()) == work_);
    }

    Scenario work_;
};

TEST_F(UnsavedWork, OutlivesFilesThatCannotBeOpenedOrImported) {
    for (const auto& [name, text] :
         {std::pair{"cut.sweep", R"({"format": "sweepscope-scenario", "version": 1,)"},
          {"feed.csv", "0,0x80002001,nowhere\n"},
          {"scenes.json", R"({"scenes": {"a": {"spawns": [7]}}})"},
          {"marks.json", R"({"format": "sweepscope-bookmarks", "version": 1, "bookmarks": 7})"},
          {"notes.txt", "nothing"},
          {"mesh.gltf", R"({"asset": {"version": "2.0"}, "meshes": 7)"}}) {
        choose_next_file(scratch().write(name, text));
        press_action("file.open");
        EXPECT_NE(take_errors(), "") << name;
    }
    expect_work_is_kept();
}

TEST_F(UnsavedWork, OutlivesDatsThatCannotBeOpenedEvenAfterDiscard) {
    std::filesystem::create_directory(scratch().path() / "bad");
    choose_next_file(scratch().write("bad/client_cell_1.dat", read_file(dats() / "client_cell_1.dat").substr(0, 500)));
    answer_next_dialog("Discard");
    press_action("file.open");
    EXPECT_NE(take_errors(), "");
    expect_work_is_kept();
}

TEST_F(UnsavedWork, OutlivesASaveThatFails) {
    std::filesystem::create_directory(scratch().path() / "gone");
    choose_next_file(scratch().path() / "gone" / "work.sweep");
    press("Ctrl+S");
    std::filesystem::remove_all(scratch().path() / "gone");
    scratch().write("gone", "a file is in the folder's place");
    press_action("edit.duplicate");
    work_ = document().scenario();
    press("Ctrl+S");
    EXPECT_THAT(take_errors(), HasSubstr("work.sweep"));
    expect_work_is_kept();
}

#ifndef Q_OS_WIN // where a mapped file cannot be cut
TEST_F(UnsavedWork, OutlivesDatsThatAreCutShortWhileOpen) {
    for (const char* name : {"client_cell_1.dat", "client_portal.dat"}) {
        std::filesystem::permissions(dats() / name, std::filesystem::perms::owner_write,
                                     std::filesystem::perm_options::add);
        std::filesystem::resize_file(dats() / name, 2048);
    }
    for (const char* id :
         {"panel.bsp", "panel.registration", "debug.step_into", "level.world_map", "level.uses_everywhere"}) {
        press_action(id);
    }
    go_to("0x01400100");
    expect_work_is_kept();
    EXPECT_THAT(take_errors(), HasSubstr(".dat"));
}
#endif

TEST_F(UnsavedWork, OutlivesAnExceptionInASlotOrAJob) {
    const QObject listener;
    QObject::connect(workspace().actions().find("view.frame"), &QAction::triggered, &listener,
                     [] { throw std::out_of_range("from a slot"); });
    press_action("view.frame");
    EXPECT_THAT(take_errors(), HasSubstr("from a slot"));

    workspace().jobs().start({}, [](Progress&) { throw std::bad_alloc(); }, [] {});
    workspace().jobs().start({}, [](Progress&) { throw 7; }, [] {});
    wait();
    EXPECT_THAT(take_errors(), testing::AllOf(HasSubstr("not enough memory"), HasSubstr("gave no reason")));
    expect_work_is_kept();
}

TEST_F(UnsavedWork, IncludesTheValueThatIsBeingTyped) {
    auto& name = find<QLineEdit>(panel("properties"), "Name");
    name.setFocus();
    QTest::keyClick(&name, Qt::Key_End);
    QTest::keyClicks(&name, " two");
    choose_next_file(saved());
    press("Ctrl+S");
    EXPECT_EQ(load_scenario(saved()).movers.at(0).name, work_.movers[0].name + " two");
}

TEST_F(UnsavedWork, IsNotAddedToADocumentThatIsOnItsWayOut) {
    document().open({});
    workspace().actions().find("edit.duplicate")->trigger();
    EXPECT_THAT(take_errors(), HasSubstr("is being opened"));
    press("Shift+Esc");
}

TEST_F(UnsavedWork, OnALogLineIsAskedAboutBeforeTheNextLine) {
    QApplication::clipboard()->setText(
        "[flap-cam] root=0x40400101 eye=(95.00,108.00,95.80) player=(83.00,108.00,94.00)");
    answer_next_dialog("Discard");
    press_action("edit.paste");
    type_into(find<QLineEdit>(panel("properties"), "About"), "my notes");
    answer_next_dialog("Cancel");
    press_action("edit.paste");
    EXPECT_EQ(document().scenario().description, "my notes");
}

TEST_F(UnsavedWork, ARunThatWasCancelledIsNotExportedUntilItIsRunAgain) {
    workspace().actions().find("edit.duplicate")->trigger();
    workspace().actions().find("jobs.cancel")->trigger();
    wait();
    press_action("file.export_repro");
    EXPECT_THAT(take_errors(), HasSubstr("Run Again"));
    press_action("scenario.run_again");
    EXPECT_EQ(document().run()->tracks().size(), 2);
}

} // namespace
} // namespace sweepscope::test
