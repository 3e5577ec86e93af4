// The frame: layout, actions, opening, saving, recovery and the command palette.
#include "app/window/startup.h"
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/model/scenario/scenario_file.h"
#include "tests/window/window_fixture.h"
#include "widgets/model/actions.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/recent_files.h"

#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QTest>

#include <thread>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

class Shell : public WindowTest {
protected:
    void rename(const std::string& name) const {
        document().edit("Rename", [&name](Scenario& scenario) { scenario.name = name; });
        wait();
    }

    void start(const ui::StartupRequest& request = {}) const {
        ui::start_up(window(), request);
        wait();
    }

    void start_endless_job(bool& delivered) const {
        const auto work = [world = document().world()](Progress& progress) {
            for (;;) {
                world->landblock(LandblockId{0x4040});
                progress.advance();
                std::this_thread::yield();
            }
        };
        workspace().jobs().start({.title = "Endless"}, work, [&delivered] { delivered = true; });
    }
};

TEST_F(Shell, APictureWithNoPathShowsTheCellarRampWhateverWasLastOpen) {
    open(example_path("run-and-jump"));
    ASSERT_TRUE(window().close());
    restart();
    start({.unattended = true});
    EXPECT_EQ(document().title(), "cellar-ramp");
    EXPECT_THAT(text_of(panel("scenario")), HasSubstr(document().scenario().description));
    EXPECT_TRUE(document().path().empty());
}

TEST_F(Shell, EveryActionHasAMenuEntryATooltipAndAShortcutOfItsOwn) {
    std::vector<std::pair<QKeySequence, QString>> taken;
    for (const QAction* action : workspace().actions().all()) {
        SCOPED_TRACE(action->objectName().toStdString());
        EXPECT_FALSE(ui::Actions::menu_path(*action).isEmpty());
        EXPECT_FALSE(action->whatsThis().isEmpty());
        EXPECT_FALSE(action->shortcut().toString().isEmpty());
        for (const QKeySequence& keys : action->shortcuts()) {
            for (const auto& [other, owner] : taken) {
                EXPECT_TRUE(keys.matches(other) == QKeySequence::NoMatch &&
                            other.matches(keys) == QKeySequence::NoMatch)
                    << keys.toString().toStdString() << " clashes with " << owner.toStdString();
            }
            taken.emplace_back(keys, action->objectName());
        }
    }
}

TEST_F(Shell, FilesAreRecognisedByContentAndRemembered) {
    const auto disguised = scratch().write("notes.txt", read_file(example_path("cottage-door")));
    open(disguised);
    EXPECT_TRUE(document().scenario() == load_scenario(example_path("cottage-door")));
    open(demo_world_directory() / "client_cell_1.dat");
    EXPECT_TRUE(document().scenario().movers.empty());
    EXPECT_THAT(ui::recent_files(), testing::Contains(ui::path_to_qt(disguised)));
}

TEST_F(Shell, AScenesFileJoinsTheScenarioAsOneEdit) {
    open_example("cottage-door");
    const Scenario before = document().scenario();
    choose_next_file(scratch().write("mine.json", R"({"scenes": {"bare": {"spawns": []}, "chest": {"spawns": [
        {"id": 9, "setup": "0x02000008", "position": {"cell": "0x4040001D", "origin": [80, 100, 94]}}]}}})"));
    press_action("file.open");
    EXPECT_EQ(document().scenario().world.scene, "chest");
    EXPECT_EQ(document().scenario().movers, before.movers);
    press("Ctrl+Z");
    EXPECT_TRUE(document().scenario() == before);
}

TEST_F(Shell, AFolderDroppedOnTheWindowOpens) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(ui::path_to_qt(demo_world_directory()))});
    QDragEnterEvent enter({600, 300}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QDropEvent drop({600, 300}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(viewport().input_window(), &enter);
    QCoreApplication::sendEvent(viewport().input_window(), &drop);
    wait();
    EXPECT_NE(document().world(), nullptr);
    EXPECT_EQ(drop.dropAction(), Qt::CopyAction);
}

TEST_F(Shell, WhatCannotBeOpenedIsExplainedAndLosesNothing) {
    open_demo_world();
    rename("mine");
    open(scratch().write("picture.png", "<b>not</b> anything"));
    EXPECT_THAT(take_errors(), HasSubstr("picture.png"));
    open(scratch().write("broken.sweep", "{\"version\": 1,"));
    EXPECT_THAT(take_errors(), HasSubstr("broken.sweep"));
    EXPECT_THAT(text_of(find<QWidget>(window(), "error_bar")), HasSubstr("broken.sweep"));
    EXPECT_EQ(document().scenario().name, "mine");
    EXPECT_TRUE(document().is_modified());
}

TEST_F(Shell, AnErrorStaysUntilTheUserMovesOnToOtherWork) {
    open_demo_world();
    const QWidget& bar = find<QWidget>(window(), "error_bar");
    go_to("catacombs");
    EXPECT_THAT(take_errors(), HasSubstr("the world map lists the dungeons"));
    EXPECT_TRUE(bar.isVisible());
    open_example("cottage-door"); // by no click or key of the user's
    EXPECT_TRUE(bar.isVisible());
    go_to("0x0140");
    EXPECT_FALSE(bar.isVisible());
}

TEST_F(Shell, AScenarioThatCannotRunStillOpensToBeMended) {
    Scenario scenario = load_scenario(example_path("cellar-ramp"));
    scenario.movers.at(0).setup = DatId{0x0200FFFF};
    save_scenario(scenario, scratch().path() / "lost.sweep");
    open(scratch().path() / "lost.sweep");
    EXPECT_THAT(take_errors(), HasSubstr("0x0200FFFF"));
    click_cell(find<QAbstractItemView>(panel("scenario")), ui::to_qt(scenario.movers[0].name));
    type_into(find<QLineEdit>(panel("properties"), "Setup"), "0x02000001");
    wait();
    EXPECT_TRUE(document().run()->passed());
    EXPECT_GT(document().run()->last_tick(), 0);
}

TEST_F(Shell, ClosingAsksAboutUnsavedWorkAndStaysIfSavingFails) {
    open_demo_world();
    rename("mine");
    answer_next_dialog("Cancel");
    EXPECT_FALSE(window().close());

    const std::filesystem::path folder = scratch().path() / "gone";
    std::filesystem::create_directory(folder);
    document().save(folder / "mine.sweep");
    std::filesystem::remove_all(folder);
    scratch().write("gone", "a file is in the folder's place");
    rename("mine again");
    answer_next_dialog("Save");
    EXPECT_FALSE(window().close());
    EXPECT_THAT(take_errors(), HasSubstr("mine.sweep"));

    answer_next_dialog("Discard");
    EXPECT_TRUE(window().close());
}

TEST_F(Shell, WorkIsRecoveredAfterACrash) {
    open_example("cottage-door");
    rename("unsaved");
    const Scenario unsaved = document().scenario();
    const QDir copies(QFileInfo(QSettings().fileName()).dir().filePath("recovery"));
    ASSERT_TRUE(QTest::qWaitFor([&] { return !QDir(copies.path()).entryList({"*.sweep"}).isEmpty(); }, 120000));

    restart();
    answer_next_dialog("Recover");
    start();
    EXPECT_TRUE(document().scenario() == unsaved);
    EXPECT_TRUE(document().is_modified());

    answer_next_dialog("Discard");
    ASSERT_TRUE(window().close());
    EXPECT_THAT(QDir(copies.path()).entryList({"*.sweep"}), testing::IsEmpty());
}

TEST_F(Shell, TheLayoutAndTheLastFileAreRemembered) {
    const auto path = scratch().write("last.sweep", read_file(example_path("run-and-jump")));
    open(path);
    panel("rules");
    ASSERT_TRUE(window().close());
    restart();
    window().show_as_remembered();
    start();
    EXPECT_EQ(document().path(), path);
    EXPECT_TRUE(workspace().panels().is_in_front("rules"));
    press_action("window.reset_layout");
    EXPECT_TRUE(workspace().panels().is_in_front("properties"));
}

TEST_F(Shell, ArgumentsChooseTheDatsTheTickAndThePlace) {
    start({.paths = {example_path("cottage-door")},
           .dats = demo_world_directory(),
           .location = "0x40400105 [86 112 90.905] 1 0 0 0",
           .tick = 7});
    EXPECT_EQ(document().scenario().world.dats, demo_world_directory());
    EXPECT_EQ(document().cursor().tick, 7);
    EXPECT_EQ(viewport().focus().cell, CellId{0x40400105});
}

TEST_F(Shell, ThePaletteRunsTheCommandThatIsTyped) {
    open_demo_world();
    on_next_dialog([](QDialog& dialog) { type_into(find<QLineEdit>(dialog), "jump run"); });
    press_action("help.commands");
    ASSERT_TRUE(QTest::qWaitFor([this] { return document().title() == "run-and-jump"; }, 120000));
}

TEST_F(Shell, TheListOfShortcutsHasEveryAction) {
    press_action("help.shortcuts");
    const std::string text = text_of(find<QDialog>(window(), "shortcut_list"));
    for (const QAction* action : workspace().actions().all()) {
        EXPECT_THAT(text, HasSubstr(action->whatsThis().toStdString()));
    }
}

TEST_F(Shell, OpeningAnotherWorldOrClosingEndsAJob) {
    open_demo_world();
    bool delivered = false;
    start_endless_job(delivered);
    std::filesystem::copy(demo_world_directory(), scratch().path() / "copy");
    open(scratch().path() / "copy");
    EXPECT_TRUE(workspace().jobs().is_idle());

    start_endless_job(delivered);
    document().edit("Lengthen", [](Scenario& scenario) { scenario.ticks = tick_limit; });
    restart();
    EXPECT_FALSE(delivered);
}

TEST_F(Shell, NamesFromAFileStayText) {
    Scenario scenario = load_scenario(example_path("cellar-ramp"));
    scenario.description = "<h1>big</h1> & <a href='action:file.quit'>small</a>";
    scenario.movers.at(0).name = "<img src=x>";
    document().open(scenario);
    wait();
    const std::string text = text_of(panel("scenario"));
    EXPECT_THAT(text, HasSubstr(scenario.description));
    EXPECT_THAT(text, HasSubstr("<img src=x>"));
    const QModelIndex row = find_cell(find<QAbstractItemView>(panel("scenario")), "<img");
    EXPECT_THAT(row.data(Qt::ToolTipRole).toString().toStdString(), HasSubstr("&lt;img src=x&gt;"));
}

TEST_F(Shell, ThePaletteNamesCommandsAsTheirMenusDoAndSaysWhatTheyDo) {
    std::string shown;
    on_next_dialog([&shown](QDialog& dialog) {
        QTest::keyClicks(&find<QLineEdit>(dialog), "audit this");
        shown = text_of(dialog);
        dialog.reject();
    });
    press_action("help.commands");
    ASSERT_TRUE(QTest::qWaitFor([&shown] { return !shown.empty(); }, 120000));
    EXPECT_THAT(shown, testing::AllOf(HasSubstr("Audit This Landblock"), HasSubstr("\nSearch the landblock in view")));
}

} // namespace
} // namespace sweepscope::test
