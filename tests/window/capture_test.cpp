#include "core/base/resources.h"
#include "tests/support/made_up_captures.h"
#include "tests/window/window_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QTest>
#include <QTextBrowser>
#include <QTreeView>

#include <fstream>

namespace sweepscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class CaptureWindow : public WindowTest {
protected:
    std::filesystem::path open_faulty_capture() {
        std::filesystem::path path =
            scratch().write("faulty.txt", cellar_capture(with_deviation({}, "building-radial-query")));
        open(path);
        return path;
    }

    QTreeView& records() const { return find<QTreeView>(panel("capture"), "capture.table"); }
    int record_rows() const { return records().model()->rowCount(); }

    std::string page_text(const QString& id) const {
        for (const QTextBrowser* page : panel(id).findChildren<QTextBrowser*>()) {
            if (page->isVisible()) {
                return page->toPlainText().toStdString();
            }
        }
        return {};
    }

    void paste(const QString& text) const {
        QApplication::clipboard()->setText(text);
        viewport().take_keyboard();
        press("Ctrl+V");
    }
};

TEST_F(CaptureWindow, OpensOnTheFirstDifferenceAndDrawsItBesideRetail) {
    open_faulty_capture();
    EXPECT_THAT(page_text("capture"),
                AllOf(HasSubstr("Differs from retail"), HasSubstr("Explained by building-radial-query")));
    EXPECT_GT(document().trace()->size(), 0U);
    EXPECT_GT(count_pixels(viewport().capture(), colors::other_run), 50);
    save_picture("capture");

    const QString first = document().title();
    press_action("capture.next");
    EXPECT_NE(document().title(), first);
    press_action("capture.previous");
    EXPECT_EQ(document().title(), first);
}

TEST_F(CaptureWindow, KeepsItsOwnDatsWhileAnExampleIsOpen) {
    std::filesystem::copy(demo_world_directory(), scratch().path() / "dats");
    open(scratch().path() / "dats");
    open_faulty_capture();
    open_example("cottage-door");
    panel("capture");
    press_action("capture.next");
    EXPECT_EQ(document().scenario().world.dats, scratch().path() / "dats");
}

TEST_F(CaptureWindow, FiltersSortsAndDiagnoses) {
    open_faulty_capture();
    const int all = record_rows();
    type_into(find<QLineEdit>(panel("capture")), "0x40400105 2-4");
    EXPECT_EQ(record_rows(), 3);
    records().sortByColumn(0, Qt::DescendingOrder);
    EXPECT_EQ(records().model()->index(0, 0).data().toString(), "4");
    find<QLineEdit>(panel("capture")).clear();

    click_button(panel("capture"), "Differs");
    EXPECT_LT(record_rows(), all);
    click_button(panel("capture"), "Diagnose");
    wait();
    EXPECT_THAT(
        page_text("capture"),
        HasSubstr(fmt::format("{0} of {0} differing sweeps are explained by building-radial-query", record_rows())));
    save_picture("capture-causes");
}

TEST_F(CaptureWindow, FollowsAFileThatGrows) {
    const std::filesystem::path path = open_faulty_capture();
    const int before = record_rows();
    const QString selected = document().title();
    click_button(panel("capture"), "Follow");
    std::ofstream(path, std::ios::app | std::ios::binary) << "{oops}\n" << cellar_capture({}) << R"({"tick":)";
    EXPECT_TRUE(QTest::qWaitFor([&] { return record_rows() == 2 * before; }, 60'000));
    EXPECT_THAT(text_of(panel("capture")), HasSubstr("1 bad line skipped"));
    EXPECT_EQ(document().title(), selected);
    EXPECT_TRUE(records().selectionModel()->hasSelection());
}

TEST_F(CaptureWindow, ARecordBecomesAScenarioThatIsNotLostUnasked) {
    open_faulty_capture();
    press_action("capture.to_scenario");
    EXPECT_TRUE(document().is_modified());
    EXPECT_EQ(document().scenario().bug, "building-radial-query");
    answer_next_dialog("Cancel");
    press_action("capture.next");
    EXPECT_TRUE(document().is_modified());
}

TEST_F(CaptureWindow, TheRealCellarCaptureFindsItsDumpsAndOffersTheShell) {
    const auto path = shared_path("real/openac/issue98/live-capture.jsonl");
    if (!path) {
        GTEST_SKIP() << "no real captures";
    }
    open_example("cellar-ramp");
    open(*path);
    EXPECT_EQ(record_rows(), 1);
    EXPECT_THAT(page_text("capture"), AllOf(HasSubstr("tick 1183"), HasSubstr("meets no ceiling"),
                                            HasSubstr("Explained by building-radial-query")));
    EXPECT_THAT(text_of(panel("capture")), HasSubstr("Approximate"));
    save_picture("capture-real");
    EXPECT_THAT(text_of(panel("capture")), HasSubstr("2 still, hidden"));

    on_next_dialog([](QDialog& dialog) {
        QTest::keyClick(&find<QComboBox>(dialog, "shell"), Qt::Key_Down);
        click_button(dialog, "OK");
    });
    press_action("capture.options");
    EXPECT_THAT(page_text("capture"), HasSubstr("No known switch explains it"));
}

TEST_F(CaptureWindow, PastedLogLinesAreChecked) {
    open_demo_world();
    paste("[flap-cam] root=0x40400101 eye=(95.00,108.00,95.80) player=(83.00,108.00,94.00)");
    EXPECT_THAT(page_text("log"), HasSubstr("pulled in by"));
    EXPECT_TRUE(std::holds_alternative<FreeCamera>(document().scenario().probes.at(0).kind));
    save_picture("capture-log");

    paste("[resolve] in=(83,107.5,94) cell=0x40400101 tgt=(83,105,94) out=(83,105,94) cell=0x40400101 hit=no");
    EXPECT_THAT(page_text("log"), HasSubstr("meets a wall"));
    EXPECT_GT(document().trace()->size(), 0U);

    paste("[entity-source] id=0x5 src=0x02000005 type=Cylinder note=server-spawn-root");
    EXPECT_THAT(page_text("log"), HasSubstr("door-bounding-cylinder"));
}

} // namespace
} // namespace sweepscope::test
