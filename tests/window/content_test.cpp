#include "core/base/files.h"
#include "tests/support/process.h"
#include "tests/support/world_sql.h"
#include "tests/window/window_fixture.h"
#include "widgets/panels/findings/mover_options.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTreeView>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class ContentWindow : public WindowTest {
protected:
    std::filesystem::path open_copy_of(const std::string& name) const {
        std::filesystem::copy(content_sample(name), scratch().path() / name, std::filesystem::copy_options::recursive);
        open(scratch().path() / name);
        return scratch().path() / name;
    }
    void choose_spawn(const QString& text) const {
        double_click_cell(find<QTreeView>(panel("spawns")), text);
        wait();
    }
    void click_in_spawns(const QString& text) const {
        click_button(panel("spawns"), text);
        wait();
    }
    /// Gives the diff that was shown.
    std::string save_edits(const std::filesystem::path& patch = {}) {
        std::string diff;
        on_next_dialog([&](QDialog& dialog) {
            diff = find<QPlainTextEdit>(dialog).toPlainText().toStdString();
            if (const QString folder = qEnvironmentVariable("SWEEPSCOPE_PICTURES"); !folder.isEmpty()) {
                dialog.grab().save(folder + "/content-diff.png");
            }
            click_button(dialog, "Save");
        });
        if (!patch.empty()) {
            choose_next_file(patch);
        }
        press_action("sql.write");
        return diff;
    }
};

std::size_t differing_lines(std::string_view a, std::string_view b) {
    const auto [before, after] = std::pair(split(a, '\n'), split(b, '\n'));
    EXPECT_EQ(before.size(), after.size());
    std::size_t count = 0;
    for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i) {
        count += before[i] == after[i] ? 0 : 1;
    }
    return count;
}

TEST_F(ContentWindow, TheRatAndTheMillerAreMendedByClicksAndOnlyTheirRowsChange) {
    const std::filesystem::path hamlet = open_copy_of("hamlet");
    const std::filesystem::path file = hamlet / "Database/Patches/6 LandBlockExtendedData/4040.sql";
    const std::string before = read_file(file);
    choose_spawn("Cellar Rat");
    EXPECT_THAT(text_of(panel("spawns")), HasSubstr("cannot be placed"));
    EXPECT_FALSE(viewport().overlay("editing.gizmo")->empty());
    save_picture("content-rat");
    click_in_spawns("nearest fit");
    EXPECT_THAT(text_of(panel("spawns")), Not(HasSubstr("cannot be placed")));
    choose_spawn("Miller Bob");
    click_in_spawns("Use cell 0x40400103");

    const std::string diff = save_edits();
    EXPECT_THAT(
        diff, testing::AllOf(HasSubstr("+ VALUES (0x74040001, 90002, 0x40400103,"), HasSubstr("+ VALUES (0x74040003")));
    EXPECT_EQ(differing_lines(before, read_file(file)), 4); // each row, and its @teleloc
    EXPECT_THAT(document().scenario().spawns, testing::IsEmpty());
    EXPECT_NE(document().state()->objects.find({0x74040003}), nullptr);
    EXPECT_THAT(
        run_cli({"spawns", to_utf8(hamlet), "--check"}).out,
        testing::AllOf(HasSubstr("error: 0x74040004"), Not(HasSubstr(": 0x74040001")), Not(HasSubstr(": 0x74040003"))));
}

TEST_F(ContentWindow, ASpawnIsAddedAndOneDeletedAndADumpGetsAPatch) {
    const std::filesystem::path dump = open_copy_of("dump.sql");
    go_to("0x4040001C [82 80 94]");
    on_next_dialog([](QDialog& dialog) {
        QTest::keyClicks(&find<QLineEdit>(dialog), "chest");
        EXPECT_TRUE(QTest::qWaitFor([&] { return text_of(dialog).find("Old Chest") != std::string::npos; }));
        click_button(dialog, "Add");
    });
    press_action("sql.add");
    choose_spawn("wcid 99999");
    press_action("edit.delete");
    save_edits(scratch().path() / "patch.sql");
    EXPECT_THAT(
        read_file(scratch().path() / "patch.sql"),
        testing::AllOf(HasSubstr("`guid` = 0x74040008;"), HasSubstr("(0x7404000B, 90008, 0x4040001C, 82, 80, 94")));
    EXPECT_EQ(read_file(dump), read_file(content_sample("dump.sql")));
    EXPECT_THAT(text_of(panel("spawns")), testing::AllOf(HasSubstr("0x7404000B"), Not(HasSubstr("0x74040008"))));
}

TEST_F(ContentWindow, APatchIsNotSavedOverTheFileThatTheSpawnsCameFrom) {
    const std::filesystem::path file = open_copy_of("floating-spawn.sql");
    choose_spawn("Keg");
    click_in_spawns("Drop to the floor");
    choose_next_file(file);
    answer_next_dialog("Yes");
    press_action("sql.save");
    EXPECT_THAT(take_errors(), HasSubstr("floating-spawn.sql"));
    EXPECT_EQ(read_file(file), read_file(content_sample("floating-spawn.sql")));
}

TEST_F(ContentWindow, AFaultLeadsToWhy) {
    open(content_sample("hamlet"));
    choose_spawn("Cave Ogre");
    click_in_spawns("Why?");
    EXPECT_THAT(text_of(panel("why")), HasSubstr("too tall"));
    save_picture("content-why");
    choose_spawn("Miller Bob");
    press_action("sql.mover");
    EXPECT_EQ(document().scenario().movers.at(0).weenie, creature_weenie);
}

TEST_F(ContentWindow, AWarningSaysWhyItMatters) {
    open(content_sample("floating-spawn.sql"));
    choose_spawn("Keg");
    EXPECT_THAT(text_of(panel("spawns")), Not(HasSubstr("GravityStatus")));
    click_in_spawns("Why?");
    EXPECT_THAT(text_of(panel("spawns")), HasSubstr("GravityStatus"));
    save_picture("content-advice");
}

TEST_F(ContentWindow, AnAuditsMoverAndAMissileStartFromASpawn) {
    open(content_sample("hamlet"));
    choose_spawn("Cellar Rat");
    auto& mover = *dynamic_cast<ui::MoverOptions*>(panel("findings").findChild<QDoubleSpinBox*>()->parentWidget());
    QTest::mouseClick(&find<QPushButton>(mover), Qt::LeftButton);
    EXPECT_EQ(mover.settings().setup, DatId{0x02000002});
    EXPECT_FLOAT_EQ(mover.settings().scale, 0.8f);

    choose_spawn("Old Chest");
    press_action("sql.missile");
    EXPECT_NEAR(document().run()->sample(0, 3).origin.y, 92, 1);
}

TEST_F(ContentWindow, WithNoSpawnSelectedAMoverStartsFromAWeenie) {
    open(content_sample("hamlet"));
    go_to("0x4040001C [82 80 94]");
    on_next_dialog([](QDialog& dialog) {
        QTest::keyClicks(&find<QLineEdit>(dialog), "90004");
        EXPECT_TRUE(QTest::qWaitFor([&] { return text_of(dialog).find("Cellar Rat") != std::string::npos; }));
        click_button(dialog, "Choose");
    });
    press_action("sql.mover");
    const ScenarioMover& rat = document().scenario().movers.at(0);
    EXPECT_EQ(rat.setup, DatId{0x02000002});
    EXPECT_FLOAT_EQ(rat.scale, 0.8f);
    EXPECT_EQ(rat.position.cell, CellId{0x4040001C});
}

TEST_F(ContentWindow, ABoxStandsInForAMissingModel) {
    open(scratch().write("a.sql", weenie_sql(2, "Door", 19, 0x020019FF) +
                                      instance_sql(0x74040000, 2, 0x4040001D, "83, 100, 94")));
    on_next_dialog([](QDialog& dialog) {
        EXPECT_THAT(text_of(dialog), HasSubstr("lack 0x020019FF"));
        QTest::keyClicks(&find<QPlainTextEdit>(dialog, "Boxes"), "0x020019FF = 2 x 0.3 x 2.5");
        click_button(dialog, "Apply");
    });
    press_action("level.stand_ins");
    EXPECT_NE(document().state()->objects.find({0x74040000}), nullptr);
    choose_spawn("Door");
    save_picture("content-box");
}

} // namespace
} // namespace sweepscope::test
