#include "core/base/resources.h"
#include "core/model/trace/cursor.h"
#include "core/model/trace/trace_queries.h"
#include "tests/support/made_up_captures.h"
#include "tests/support/world_sql.h"
#include "tests/window/window_fixture.h"
#include "widgets/model/panels.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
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

    std::string page_text(const QString& id) const { return find<QTextBrowser>(panel(id)).toPlainText().toStdString(); }

    /// Clicks the first entry that holds the text, in the menu that is open.
    void click_menu_entry(const QString& text) const {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_NE(menu, nullptr);
        const QList<QAction*> entries = menu->actions();
        const auto entry =
            std::ranges::find_if(entries, [&](const QAction* one) { return one->text().contains(text); });
        ASSERT_NE(entry, entries.end());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*entry).center());
        wait();
    }

    void paste(const QString& text) const {
        QApplication::clipboard()->setText(text);
        viewport().take_keyboard();
        press("Ctrl+V");
    }
};

TEST_F(CaptureWindow, OpensOnItsCausesAndDrawsARecordBesideRetail) {
    open_faulty_capture();
    for (const char* id : {"causes", "why", "capture"}) {
        EXPECT_TRUE(workspace().panels().is_in_front(id)) << id;
    }
    EXPECT_THAT(page_text("causes"), HasSubstr("building-radial-query"));
    EXPECT_THAT(page_text("why"),
                AllOf(HasSubstr("Differs from retail"), HasSubstr("Explained by building-radial-query")));
    EXPECT_GT(document().trace()->size(), 0U);
    EXPECT_GT(count_pixels(viewport().capture(), colors::other_run), 50);
    save_picture("capture");

    click_cell(records(), "differs");
    wait();
    const QString first = document().title();
    press_action("capture.next");
    EXPECT_NE(document().title(), first);
    press_action("capture.previous");
    EXPECT_EQ(document().title(), first);
}

TEST_F(CaptureWindow, GoesFromAnUnknownBugToTheDecidingCallAndTriesAWhatIf) {
    press_action("capture.example");
    save_picture("capture-example");
    click_cell(records(), "matches");
    wait();
    EXPECT_THAT(page_text("why"), HasSubstr("Matches retail"));

    click_link("causes", "bsp_find_collisions");
    EXPECT_THAT(page_text("causes"), AllOf(HasSubstr("head sphere"), HasSubstr("proved")));
    EXPECT_THAT(page_text("why"), AllOf(HasSubstr("Your engine ends at"), HasSubstr("Retail ends at")));
    ASSERT_NE(document().cursor().event, no_event);
    EXPECT_NE(document().trace()->enclosing(document().cursor().event, Call::BspFindCollisions), no_event);
    auto& calls = find<QTreeView>(panel("capture"), "capture.calls");
    ASSERT_TRUE(calls.isVisible() && calls.currentIndex().isValid());

    const QPoint row = calls.visualRect(calls.currentIndex()).center();
    QContextMenuEvent right_click(QContextMenuEvent::Mouse, row, calls.viewport()->mapToGlobal(row));
    QApplication::sendEvent(calls.viewport(), &right_click);
    click_menu_entry("What If");
    click_menu_entry("head");
    EXPECT_TRUE(workspace().panels().is_in_front("compare"));
    EXPECT_THAT(text_of(panel("compare")), AllOf(HasSubstr("What if"), HasSubstr("the recorded result")));

    click_link("causes", "Try the change");
    EXPECT_THAT(text_of(panel("compare")), HasSubstr("That is exactly the recorded result"));
    save_picture("capture-what-if");
}

TEST_F(CaptureWindow, StepToItGoesToWhatItsSentenceNamesAndShowsTheCallTree) {
    // An engine that forgets the head, and records its sub-steps.
    WorldView view(*demo_world());
    Sweeper sweeper(view);
    formats::Json query = reference_cases("sweep", "cottage-cellar-hatch-side/jump-02").at(0);
    SweepRequest headless = formats::read_sweep_request(formats::JsonField(query));
    headless.mover.sphere_count = 1;
    query["expect"] = formats::answer_sweep(sweeper, headless, {}, false);
    open(scratch().write("headless.jsonl", query.dump() + '\n'));
    EXPECT_THAT(page_text("why"), HasSubstr("In sub-step 1, retail meets polygon 8 of cell 0x40400103."));

    document().set_event(no_event);
    document().select({});
    click_link("why", "Step to it");
    const Trace& trace = *document().trace();
    const EventIndex event = document().cursor().event;
    ASSERT_NE(event, no_event);
    EXPECT_EQ(sub_step_number(trace, event), 1U);
    EXPECT_EQ(trace.describe(element_at(trace, event)), "polygon 8 of cell 0x40400103");
    EXPECT_EQ(document().selection(), element_at(trace, event));
    auto& calls = find<QTreeView>(panel("capture"), "capture.calls");
    EXPECT_TRUE(calls.isVisible() && calls.currentIndex().isValid());
}

TEST_F(CaptureWindow, TheCallTreeCanShowCheckPos) {
    open_faulty_capture();
    const Vec3 end = document().trace()->sweeps.at(0).result->position.frame.origin;
    const std::string position = fmt::format("{:.4f} {:.4f} {:.4f}", end.x, end.y, end.z);
    auto& calls = find<QTreeView>(panel("capture"), "capture.calls");
    EXPECT_TRUE(calls.isColumnHidden(2));
    press_action("debug.show_check_pos");
    EXPECT_FALSE(calls.isColumnHidden(2));
    EXPECT_EQ(calls.model()->index(calls.model()->rowCount() - 1, 2).data().toString().toStdString(), position);
    save_picture("capture-check-pos");
}

TEST_F(CaptureWindow, KeepsItsOwnDatsWhileAnExampleIsOpen) {
    std::filesystem::copy(demo_world_directory(), scratch().path() / "dats");
    open(scratch().path() / "dats");
    open_faulty_capture();
    open_example("cottage-door");
    click_cell(records(), "matches");
    wait();
    EXPECT_EQ(document().scenario().world.dats, scratch().path() / "dats");
}

TEST_F(CaptureWindow, FiltersAndSorts) {
    open_faulty_capture();
    const int all = record_rows();
    type_into(find<QLineEdit>(panel("capture")), "0x40400105 2-4");
    EXPECT_EQ(record_rows(), 3);
    records().sortByColumn(0, Qt::DescendingOrder);
    EXPECT_EQ(records().model()->index(0, 0).data().toString(), "4");
    find<QLineEdit>(panel("capture")).clear();

    click_button(panel("capture"), "Differs");
    EXPECT_LT(record_rows(), all);
    const int differing = record_rows();
    click_button(panel("capture"), "Differs");
    click_link("causes", "List its");
    EXPECT_EQ(record_rows(), differing);
}

TEST_F(CaptureWindow, FollowsAFileThatGrows) {
    const std::filesystem::path path = open_faulty_capture();
    const int before = record_rows();
    const QString selected = document().title();
    std::ofstream(path, std::ios::app | std::ios::binary) << "{oops}\n" << cellar_capture({}) << R"({"tick":)";
    EXPECT_TRUE(QTest::qWaitFor([&] { return record_rows() == 2 * before; }, 60'000));
    wait();
    EXPECT_THAT(text_of(panel("capture")), HasSubstr("1 bad line skipped"));
    EXPECT_EQ(document().title(), selected);
    EXPECT_TRUE(records().selectionModel()->hasSelection());
}

TEST_F(CaptureWindow, ACaptureThatIsWrittenAnewIsReloaded) {
    open_faulty_capture();
    scratch().write("faulty.txt", cellar_capture({}));
    EXPECT_TRUE(QTest::qWaitFor([&] { return page_text("causes").find(" 0 differ") != std::string::npos; }, 60'000));
    wait();
    EXPECT_THAT(page_text("why"), HasSubstr("Matches retail"));
}

TEST_F(CaptureWindow, OpeningItWithSqlIsNoEdit) {
    const auto sql =
        scratch().write("world.sql", demo_weenies_sql() + instance_sql(0x74040000, 1, 0x4040001D, "83, 100, 94"));
    open_faulty_capture();
    open(sql);
    EXPECT_FALSE(document().is_modified());
    EXPECT_EQ(document().scenario().world.sql.size(), 1U);

    restart();
    open_demo_world();
    open(sql);
    open_faulty_capture();
    EXPECT_FALSE(document().is_modified());
    EXPECT_EQ(document().scenario().probes.size(), 1U);
}

TEST_F(CaptureWindow, CompareShowsTheRecordedCallsBesideRetails) {
    const auto cases = reference_cases("trace");
    formats::Json query =
        *std::ranges::find_if(cases, [](const auto& one) { return one["expect"]["calls"].size() > 8; });
    query["expect"]["calls"][6][3][2] = -50;
    open(scratch().write("traced.jsonl", query.dump()));
    click_link("why", "Side by side");
    auto& rows = find<QTreeView>(panel("compare"), "compare.recorded");
    EXPECT_THAT(text_of(rows), AllOf(HasSubstr("Call 7"), HasSubstr(", -50)")));
    click_cell(rows, "Call 2");
    EXPECT_EQ(name_of(document().trace()->events.at(document().cursor().event).as<CallReturned>()->call),
              query["expect"]["calls"][1][1].get<std::string>());
    save_picture("capture-compare");
}

TEST_F(CaptureWindow, ARecordBecomesAScenarioThatIsNotLostUnasked) {
    open_faulty_capture();
    click_cell(records(), "differs");
    wait();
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
    EXPECT_THAT(page_text("why"), AllOf(HasSubstr("tick 1183"), HasSubstr("meets no ceiling"),
                                        HasSubstr("Explained by building-radial-query")));
    EXPECT_THAT(text_of(panel("capture")), HasSubstr("Approximate"));
    save_picture("capture-real");
    EXPECT_THAT(text_of(panel("capture")), HasSubstr("2 still, hidden"));

    on_next_dialog([](QDialog& dialog) {
        QTest::keyClick(&find<QComboBox>(dialog, "shell"), Qt::Key_Down);
        click_button(dialog, "OK");
    });
    press_action("capture.options");
    EXPECT_THAT(page_text("why"), testing::Not(HasSubstr("Explained by")));
}

TEST_F(CaptureWindow, PastedLogLinesAreChecked) {
    open_demo_world();
    paste("[flap-cam] root=0x40400101 eye=(95.00,108.00,95.80) player=(83.00,108.00,94.00)");
    EXPECT_THAT(page_text("why"), HasSubstr("pulled in by"));
    EXPECT_TRUE(std::holds_alternative<FreeCamera>(document().scenario().probes.at(0).kind));
    save_picture("capture-log");

    paste("[resolve] in=(83,107.5,94) cell=0x40400101 tgt=(83,105,94) out=(83,105,94) cell=0x40400101 hit=no");
    EXPECT_THAT(page_text("why"), HasSubstr("meets a wall"));
    EXPECT_GT(document().trace()->size(), 0U);

    paste("[entity-source] id=0x5 src=0x02000005 type=Cylinder note=server-spawn-root");
    EXPECT_THAT(page_text("why"), HasSubstr("door-bounding-cylinder"));
}

} // namespace
} // namespace sweepscope::test
