#include "core/base/files.h"
#include "core/formats/mesh/mesh_export.h"
#include "tests/formats/mesh/mesh_samples.h"
#include "tests/support/made_up_captures.h"
#include "tests/window/window_fixture.h"
#include "widgets/model/qt_text.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>
#include <QTextEdit>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

class ExportWindow : public WindowTest {
protected:
    QDialog& dialog(const QString& name) const { return find<QDialog>(window(), name); }

    std::string findings(const QString& name) const {
        return find<QTextEdit>(dialog(name)).toPlainText().toStdString();
    }

    /// Return in the field is the dialog's default button.
    void export_as(const std::string& name) const {
        type_into(find<QLineEdit>(dialog("export"), "target"), ui::path_to_qt(scratch().path() / name));
        wait();
    }

    /// The export dialog is modal too, so it is passed over until it asks something.
    void answer_the_question(const QString& button) {
        on_next_dialog([this, button](QDialog& shown) {
            qobject_cast<QMessageBox*>(&shown) ? click_button(shown, button) : answer_the_question(button);
        });
    }

    void choose_below(QDialog& parent, const QString& box, int steps) const {
        for (int i = 0; i < std::abs(steps); ++i) {
            QTest::keyClick(&find<QComboBox>(parent, box), steps > 0 ? Qt::Key_Down : Qt::Key_Up);
        }
        wait();
    }

    void save_dialog_picture(const QString& name) const {
        if (const QString folder = qEnvironmentVariable("SWEEPSCOPE_PICTURES"); !folder.isEmpty()) {
            dialog(name).grab().save(folder + "/" + name + "-dialog.png");
        }
    }
};

TEST_F(ExportWindow, GoesFromTheDoorsHitToAFixtureThatOpensWithNoDats) {
    open_example("cottage-door");
    const Tick tick = document().cursor().tick;
    const auto original = document().run();
    ASSERT_FALSE(original->hits(0, tick).empty()) << "the example opens on its first collision";

    press_action("file.export_repro");
    EXPECT_TRUE(find<QCheckBox>(dialog("export"), "minimise").isChecked());
    EXPECT_THAT(text_of(dialog("export")), HasSubstr("holds the game's geometry"));
    export_as("stuck");
    EXPECT_THAT(findings("export"), testing::AllOf(HasSubstr("Wrote stuck.sweep ("), HasSubstr("bit for bit")));
    EXPECT_THAT(findings("export"), testing::ContainsRegex("fails in an engine that has .*door-bounding-cylinder"));
    save_dialog_picture("export");
    click_button(dialog("export"), "Copy as Bug Report");
    wait();
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("sweepscope-cli run stuck.sweep"));

    click_button(dialog("export"), "Open Fixture");
    wait();
    EXPECT_FALSE(document().scenario().world.use_dats);
    EXPECT_EQ(document().cursor().tick, tick);
    EXPECT_EQ(document().run()->hits(0, tick), original->hits(0, tick));
    EXPECT_EQ(document().cursor_sample()->position(), original->sample(0, tick).position());
    save_picture("fixture");
}

TEST_F(ExportWindow, CopiesTheCursorsTickAsABugReport) {
    open_example("cottage-door");
    press_action("file.copy_bug_report");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(),
                HasSubstr(fmt::format(".sweep --tick {}", document().cursor().tick)));
    open_demo_world();
    press_action("file.copy_bug_report");
    EXPECT_THAT(take_errors(), HasSubstr("place a mover or a probe"));
}

TEST_F(ExportWindow, AsksBeforeReplacing) {
    open_example("cottage-door");
    const auto path = scratch().write("mine.sweep", "mine");
    press_action("file.export_repro");
    click_button(dialog("export"), "Whole Run");
    EXPECT_FALSE(find<QCheckBox>(dialog("export"), "minimise").isChecked());
    answer_the_question("Cancel");
    export_as("mine.sweep");
    EXPECT_EQ(read_file(path), "mine");
    answer_the_question("Replace");
    click_button(dialog("export"), "Export");
    wait();
    EXPECT_THAT(findings("export"), HasSubstr("Ticks 0 to"));
    EXPECT_NE(read_file(path), "mine");
}

TEST_F(ExportWindow, NeverReplacesTheCaptureThatIsOpen) {
    const std::string capture = cellar_capture({});
    const auto path = scratch().write("capture.jsonl", capture);
    open(path);
    press_action("file.export_repro");
    export_as("capture.jsonl");
    EXPECT_THAT(findings("export"), HasSubstr("is never replaced"));
    EXPECT_EQ(read_file(path), capture);
}

TEST_F(ExportWindow, SaysWhyNothingWasWritten) {
    open_example("cottage-door");
    scratch().write("file", "");
    press_action("file.export_repro");
    export_as("file/under.sweep");
    EXPECT_THAT(findings("export"), testing::AllOf(HasSubstr("Nothing was written"), HasSubstr("is not a folder")));
}

TEST_F(ExportWindow, ExportsWhatIsLoadedOrSelectedAsAMesh) {
    open_demo_world();
    document().select(Element::of(CellId{0x40400105}));
    press_action("file.export_mesh");
    export_as("loaded");
    choose_below(dialog("export"), "scope", -2);
    export_as("cellar");
    const auto names = [this](const char* file) {
        return formats::read_mesh_contents(scratch().path() / file, formats::MeshFormat::Glb).names;
    };
    EXPECT_THAT(names("loaded.glb"), testing::IsSupersetOf({"cell_0x40400001", "cell_0x40400101", "cell_0x40400105"}));
    EXPECT_THAT(names("cellar.glb"), testing::Contains("cell_0x40400105"));
    EXPECT_THAT(names("cellar.glb"), testing::Not(testing::Contains("cell_0x40400101")));
}

TEST_F(ExportWindow, ImportsAMeshInItsUnitsAsOneUndoableEdit) {
    open_demo_world();
    choose_next_file(scratch().write("crate.obj", box_obj(300, 200, 100) + "f 1 1 2\n"));
    press_action("file.import_mesh");
    EXPECT_THAT(findings("import"), HasSubstr("are the units right?"));
    choose_below(dialog("import"), "units", 1);
    EXPECT_THAT(findings("import"), testing::AllOf(HasSubstr("2 m high"), HasSubstr("1 degenerate face")));
    save_dialog_picture("import");
    type_into(find<QLineEdit>(dialog("import"), "place"), "@teleloc 0x40400013 [60 60 94]");
    wait();
    const ScenarioSpawn spawn = document().scenario().spawns.at(0);
    EXPECT_EQ(document().selection(), Element::of(spawn.id));
    EXPECT_EQ(document().state()->objects.find(spawn.id)->shapes.parts.at(0).tree->polygons.size(), 12);
    save_picture("imported");
    press("Ctrl+Z");
    EXPECT_TRUE(document().scenario().spawns.empty());
    EXPECT_FALSE(document().world()->model(spawn.setup));
}

TEST_F(ExportWindow, OpeningAMeshWithNothingOpenPutsItInTheDemoWorld) {
    open(scratch().write("crate.txt", box_obj(1, 1, 1)));
    EXPECT_EQ(document().scenario().spawns.at(0).name, "crate");
}

} // namespace
} // namespace sweepscope::test
