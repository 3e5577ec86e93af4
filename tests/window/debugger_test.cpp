#include "core/model/scenario/scenario_file.h"
#include "core/model/trace/trace_queries.h"
#include "core/tools/explain/why.h"
#include "tests/window/window_fixture.h"
#include "widgets/model/colors.h"
#include "widgets/model/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTest>
#include <QTextBrowser>
#include <QTreeWidget>

namespace sweepscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr ObjectId debugged_door{0x80000001};

class Debugger : public WindowTest {
protected:
    void open_door_example() const {
        open_example("cottage-door");
        press_action("play.first");
    }

    std::string page_text(const QString& id) const { return find<QTextBrowser>(panel(id)).toPlainText().toStdString(); }

    QTreeView& call_tree() const { return find<QTreeView>(panel("call_tree")); }
    std::string current_call() const {
        return call_tree().currentIndex().siblingAtColumn(0).data().toString().toStdString();
    }
    const TraceEvent& event() const { return document().trace()->events.at(document().cursor().event); }
    Element element_at_cursor() const { return element_at(*document().trace(), document().cursor().event); }
};

TEST_F(Debugger, APlayerPlacedByClicksIsSweptIntoAClosedDoor) {
    open_demo_world();
    look_at(CellId{0x4040001D}, {83, 104, 94}, 9);
    press("P");
    click_at(hamlet(83, 103.5f, 94));
    click_at(hamlet(83, 105.6f, 94));
    press("Esc");
    press("F8");
    EXPECT_EQ(sub_step_number(*document().trace(), document().cursor().event), 1U);
    press("F6");

    EXPECT_EQ(element_at_cursor().parent(), Element::of_part(ObjectRef::spawn(debugged_door), 0));
    const std::string polygon = document().trace()->describe(element_at_cursor());
    EXPECT_THAT(polygon, testing::MatchesRegex("polygon [0-9]+ of part 0 of cottage-door 0x80000001"));
    EXPECT_THAT(page_text("why"), HasSubstr(polygon));
    EXPECT_THAT(text_of(panel("call_tree")),
                AllOf(HasSubstr(polygon), HasSubstr("step_up"), HasSubstr("transitional_insert")));
    const Color colour = draw::color_of(explain::explain_trace(*document().trace()).result());
    const int drawn = count_pixels(viewport().capture(), colour);
    press("F12");
    EXPECT_GT(drawn, count_pixels(viewport().capture(), colour) + 300);
}

TEST_F(Debugger, RunsToTheFirstHitOnTheDoorAndReadsItsPart) {
    open_door_example();
    document().select(Element::of(debugged_door));
    press("F9");
    EXPECT_THAT(text_of(panel("breakpoints")), HasSubstr("A hit on door 0x80000001"));
    press("F5");
    EXPECT_EQ(element_at_cursor().part, 0U);
    EXPECT_THAT(page_text("why"), HasSubstr("of part 0 of door 0x80000001"));

    click_link("why", "polygon");
    EXPECT_EQ(document().selection(), element_at_cursor());
    const Cursor hit = document().cursor();
    document().set_tick(55);
    wait();
    press("Ctrl+F5");
    EXPECT_EQ(document().cursor(), hit);
}

TEST_F(Debugger, StepsBackwardsToTheCallThatSetTheContactPlane) {
    open_example("cellar-ramp");
    document().set_tick(3);
    wait();
    press("Ctrl+F7");
    const Cursor setter = document().cursor();
    ASSERT_TRUE(event().as<FieldSet>());
    EXPECT_EQ(event().as<FieldSet>()->field, SweepField::ContactPlane);
    EXPECT_EQ(element_at_cursor().cell, CellId{0x40400105});

    // The state marks the plane as it goes from valid to not valid.
    auto& state = find<QTreeView>(panel("state"));
    press("Ctrl+F11");
    const QModelIndex plane = find_cell(state, "contact_plane").siblingAtColumn(1);
    EXPECT_EQ(plane.data().toString(), "not valid");
    EXPECT_EQ(plane.data(Qt::ForegroundRole).value<QColor>(), ui::theme::changed);
    EXPECT_NE(find_cell(state, "curr_pos").siblingAtColumn(1).data(Qt::ForegroundRole).value<QColor>(),
              ui::theme::changed);
    press("F11");
    EXPECT_EQ(document().cursor(), setter);
    press("Ctrl+Shift+F11");
    EXPECT_EQ(current_call(), "bsp_find_collisions");
}

TEST_F(Debugger, StepsIntoOverAndOutAndOnIntoTheNextTick) {
    open_door_example();
    press(".");
    press("F11");
    EXPECT_EQ(current_call(), "set contact plane");
    press("F10");
    press("F11");
    EXPECT_EQ(current_call(), "find_transitional_position");
    press("F11");
    EXPECT_EQ(current_call(), "sub-step 1");
    EXPECT_THAT(call_tree().currentIndex().data(Qt::ToolTipRole).toString().toStdString(),
                HasSubstr("one short stride"));
    press("F10");
    EXPECT_TRUE(event().as<CallReturned>());
    EXPECT_EQ(current_call(), "sub-step 1");
    press("Shift+F11");
    EXPECT_EQ(document().cursor().event, document().trace()->size() - 1);
    press("F11");
    EXPECT_EQ(document().cursor(), (Cursor{2, document().cursor().mover, 0}));
    press("Ctrl+F11");
    EXPECT_EQ(document().cursor(), (Cursor{1, document().cursor().mover, document().trace()->size() - 1}));
}

TEST_F(Debugger, TheCallTreeFoldsSearchesAndMovesTheCursor) {
    open_example("cottage-door");
    QTreeView& tree = call_tree();
    EXPECT_TRUE(tree.isExpanded(find_cell(tree, "step_up")));
    EXPECT_FALSE(tree.isExpanded(find_cell(tree, "build_cell_array")));
    press("Ctrl+F");
    QTest::keyClicks(QApplication::focusWidget(), "slide_sphere");
    wait();
    EXPECT_THAT(text_of(tree), AllOf(HasSubstr("slide_sphere"), Not(HasSubstr("validate_transition"))));
    click_cell(tree, "slide_sphere");
    wait();
    EXPECT_EQ(event().as<CallEntered>()->call, Call::SlideSphere);

    type_into(find<QLineEdit>(panel("call_tree")), "");
    QTest::keyClick(&find<QComboBox>(panel("call_tree")), Qt::Key_Down);
    wait();
    EXPECT_THAT(text_of(tree), AllOf(HasSubstr("step_up"), Not(HasSubstr("build_cell_array"))));
}

TEST_F(Debugger, WhyNotFollowsTheSelectionAndKeepsItWhileALinkIsFollowed) {
    open_door_example();
    document().select(Element::of(debugged_door));
    press("Y");
    EXPECT_THAT(page_text("why_not"),
                AllOf(HasSubstr("door 0x80000001 is not in any cell searched"), HasSubstr("Registered in")));
    click_link("why_not", "0x40400100");
    EXPECT_EQ(document().selection(), Element::of(CellId{0x40400100}));
    EXPECT_THAT(page_text("why_not"), HasSubstr("why not door"));

    click_link("why_not", "Whole run");
    EXPECT_THAT(page_text("why_not"), AllOf(HasSubstr("Hit: "), HasSubstr("is ethereal")));
}

TEST_F(Debugger, TheWholeRunIsExplainedInRanges) {
    open_door_example();
    press("F2");
    EXPECT_THAT(page_text("why"), testing::ContainsRegex("1-[0-9]+.Walked"));
    click_link("why", "1-3");
    EXPECT_EQ(document().cursor().tick, 1);
}

TEST_F(Debugger, BreakpointsComeFromAMenuAreSavedAndCanBeUndone) {
    open_door_example();
    press("Shift+F9");
    auto& menu = find<QMenu>(panel("breakpoints"));
    ASSERT_TRUE(menu.isVisible());
    const QList<QAction*> actions = menu.actions();
    QAction* wanted = *std::ranges::find(actions, "Entering any cell", &QAction::text);
    QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(wanted).center());
    window().activateWindow();
    wait();
    press_action("debug.run");
    EXPECT_EQ(document().cursor_sample()->cell, CellId{0x40400100});

    const Cursor stop = document().cursor();
    auto& list = find<QListWidget>(panel("breakpoints"));
    const QRect row = list.visualItemRect(list.item(0));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {row.left() + 9, row.center().y()});
    wait();
    EXPECT_EQ(document().cursor(), stop);
    document().save(scratch().path() / "door.sweep");
    EXPECT_THAT(load_scenario(scratch().path() / "door.sweep").breakpoints,
                testing::ElementsAre(Breakpoint{.on = BreakOn::EnterCell, .enabled = false}));
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_EQ(list.count(), 0);
}

TEST_F(Debugger, OneKeyShowsTheBugAndGoesToWhereTheRunsPart) {
    open_example("cellar-ramp");
    press("F3");
    const Cursor parting = document().cursor();
    EXPECT_NE(parting.event, no_event);
    EXPECT_THAT(text_of(panel("compare")), AllOf(HasSubstr("Under building-radial-query, the head sphere met polygon"),
                                                 HasSubstr("Under retail it did not"), HasSubstr("radial_query")));
    EXPECT_GT(count_pixels(viewport().capture(), colors::other_run), 200);

    press_action("play.first");
    press("F4");
    EXPECT_EQ(document().cursor(), parting);
    press("Shift+F4");
    EXPECT_TRUE(document().scenario().rules.building_radial_query);
    EXPECT_THAT(page_text("why"), HasSubstr("a radial query that retail does not make"));
    press_action("debug.stop_comparing");
    EXPECT_EQ(viewport().overlay("comparison"), nullptr);
}

// docs/make-pictures runs this for the pictures of docs/why-am-i-stuck.md.
TEST_F(Debugger, TheWalkThroughGoesAsItIsWritten) {
    open_example("cottage-door");
    EXPECT_THAT(page_text("why"), HasSubstr("Stopped: the foot sphere met polygon 1 of part 0 of door 0x80000001"));
    save_picture("stuck-why");
    press("F7");
    EXPECT_EQ(current_call(), "ran into");
    panel("state");
    save_picture("stuck-call");

    open_example("cellar-ramp");
    panel("why");
    press("F3");
    save_picture("stuck-compare");
    document().select(Element::of(ObjectRef{ObjectSource::Building, 0x4040FFFF, 0}));
    press("Y");
    EXPECT_THAT(page_text("why_not"), HasSubstr("Overlapped but never tested: shell 0x01000028"));
    save_picture("stuck-why-not");
}

TEST_F(Debugger, WhyLeadsFromAPlayerToWhatPullsItsCameraIn) {
    open_example("indoor-camera");
    EXPECT_THAT(page_text("why"), AllOf(HasSubstr("under retail"), HasSubstr("Its camera is pulled in 0.183 m")));
    click_link("why", "Why?");
    EXPECT_THAT(page_text("why"), HasSubstr("Pulled in 0.183 m: the camera met polygon 0 of cell 0x40400103"));
}

TEST_F(Debugger, WhyAccountsForATimelineColourThatIsNotItsOwn) {
    open_example("indoor-camera");
    click_link("why", "Why?");
    const auto run = document().run();
    Tick tick = 0;
    while (tick < run->last_tick() && run->sample(1, tick).result != TransitionState::Collided) {
        ++tick;
    }
    document().set_tick(tick);
    EXPECT_THAT(page_text("why"), AllOf(HasSubstr("Pulled in"), HasSubstr("The tick counts as Collided")));
}

TEST_F(Debugger, CompareGoesWithItsDocument) {
    open_example("cellar-ramp");
    press("F3");
    press_action("example.cottage-door");
    EXPECT_FALSE(find<QWidget>(window(), "compare").isVisible());
    EXPECT_TRUE(find<QWidget>(window(), "scenario").isVisible());
}

} // namespace
} // namespace sweepscope::test
