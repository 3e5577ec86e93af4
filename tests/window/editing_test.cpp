// Placing, moving and typing, by clicks and keys.
#include "core/engine/rules/deviations.h"
#include "tests/support/matchers.h"
#include "tests/window/window_fixture.h"
#include "widgets/model/actions.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTest>
#include <QTreeView>
#include <QTreeWidget>
#include <QUndoStack>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

constexpr CellId before_cottage{0x4040001D};
constexpr ObjectId cottage_door{0x80000001};

class Editing : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        open_demo_world();
        look_at(before_cottage, {83, 103, 94});
    }

    const Scenario& scenario() const { return document().scenario(); }

    void add_player(float x, float y) const {
        press_action("place.player");
        click_at(hamlet(x, y, 94));
    }

    void type(const QString& field, const QString& text) const {
        type_into(find<QLineEdit>(panel("properties"), field), text);
        wait();
    }

    /// A point of the gizmo, so many pixels' worth from its centre.
    Spot on_gizmo(const Vec3& pixels) const {
        const Spot centre{LandblockId{0x4040}, scenario().movers.front().position.frame.origin};
        return {centre.landblock, centre.point + pixels * viewport().metres_per_pixel(centre)};
    }
};

TEST_F(Editing, TwoClicksSweepAPlayerIntoTheClosedDoor) {
    press("P");
    click_at(hamlet(83, 103.5f, 94));
    click_at(hamlet(83, 105.65f, 95));

    ASSERT_THAT(scenario().probes, SizeIs(1));
    const SweepRequest& request = std::get<SweepProbe>(scenario().probes[0].kind).request;
    EXPECT_EQ(request.from.cell, before_cottage);
    EXPECT_THAT(request.from.frame.origin, is_near({83, 103.5f, 94.005f}, 0.05f));
    EXPECT_NEAR(request.to.frame.origin.z, 94.005f, 0.001f);
    EXPECT_THAT(document().run()->hits(0, 0), testing::ElementsAre(cottage_door));
    EXPECT_FALSE(document().trace()->events.empty());
    save_picture("sweep");

    press("Ctrl+Z");
    EXPECT_THAT(scenario().probes, IsEmpty());
}

TEST_F(Editing, APlayerClickedOntoTheCellarRampRestsOnItInTheCellar) {
    look_at(CellId{0x40400105}, {85, 114, 91});
    press_action("place.player");
    click_at(hamlet(85.2f, 114.8f, 90.9f));
    ASSERT_THAT(scenario().movers, SizeIs(1));
    EXPECT_EQ(scenario().movers[0].position.cell, CellId{0x40400105});
    EXPECT_TRUE(document().state()->bodies.at(0).is_standing());
}

TEST_F(Editing, TypedEndsAndSpheresChangeTheSweep) {
    press("P");
    click_at(hamlet(83, 102, 94));
    click_at(hamlet(83, 103, 94));
    EXPECT_EQ(document().cursor_sample()->result, TransitionState::OK);

    type("End xyz", "83, 107.5, 94.005");
    EXPECT_EQ(std::get<SweepProbe>(scenario().probes[0].kind).request.to.cell, CellId{0x40400101});
    const float stopped_at = document().cursor_sample()->origin.y;
    EXPECT_LT(stopped_at, 105.5f);

    type("Foot radius", "0.1");
    type("Head radius", "0.1");
    EXPECT_GT(document().cursor_sample()->origin.y, stopped_at + 0.1f);
}

TEST_F(Editing, ABadValueIsRefusedBesideItsFieldAndChangesNothing) {
    add_player(83, 102);
    const Scenario before = scenario();
    type("Scale", "1,5");
    EXPECT_THAT(text_of(panel("properties")), HasSubstr("is not a number from 0.01 to 100"));
    type("Setup", "0x0200FFFF");
    EXPECT_THAT(text_of(panel("properties")), HasSubstr("0x0200FFFF"));
    EXPECT_TRUE(scenario() == before);
}

TEST_F(Editing, StateFlagsAreEditedByName) {
    add_player(83, 102);
    QMenu& menu = *find<QPushButton>(panel("properties"), "State").menu();
    menu.popup({});
    const QList<QAction*> flags = menu.actions();
    QAction* ethereal = *std::ranges::find(flags, QString("Ethereal"), &QAction::text);
    QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(ethereal).center());
    wait();
    EXPECT_TRUE(document().state()->bodies.at(0).has(PhysicsFlag::Ethereal));
}

TEST_F(Editing, ADragOfTheGizmoIsOneEditAndTheRunFollows) {
    add_player(83, 102);
    const Vec3 start = scenario().movers[0].position.frame.origin;
    const Spot grip = on_gizmo({55, 0, 0});
    drag(grip, {grip.landblock, grip.point + Vec3(2, 0, 0)});
    EXPECT_THAT(document().cursor_sample()->origin, is_near(start + Vec3(2, 0, 0), 0.06f));
    EXPECT_EQ(document().undo_stack().count(), 2);

    drag(on_gizmo(zero_vector), hamlet(81, 101, 94));
    EXPECT_THAT(document().cursor_sample()->origin, is_near({81, 101, 94.005f}, 0.06f));

    drag(on_gizmo({0, -40, 0}), on_gizmo({-40, 0, 0}));
    EXPECT_NEAR(scenario().movers[0].position.frame.get_heading(), 90, 4);
    save_picture("gizmo");
}

TEST_F(Editing, DropBringsARaisedMoverDownToTheFloor) {
    add_player(83, 102);
    type("Start xyz", "83 102 120");
    press_action("edit.drop");
    EXPECT_THAT(scenario().movers[0].position.frame.origin, is_near({83, 102, 94.005f}));
}

TEST_F(Editing, DuplicateAndDeleteActOnTheSelection) {
    add_player(83, 102);
    press("Ctrl+D");
    ASSERT_THAT(scenario().movers, SizeIs(2));
    EXPECT_EQ(scenario().movers[1].name, "Player 2");
    click_cell(find<QTreeWidget>(panel("scenario")), "Player");
    press("Del");
    ASSERT_THAT(scenario().movers, SizeIs(1));
    EXPECT_EQ(scenario().movers[0].name, "Player 2");
}

TEST_F(Editing, ASpawnOfTheSceneCanBeMovedAndDeleted) {
    click_at(hamlet(83, 105.65f, 95));
    type("Place xyz", "83, 101, 94");
    EXPECT_THAT(document().state()->objects.find(cottage_door)->object.position.frame.origin, is_near({83, 101, 94}));
    press_action("edit.delete");
    EXPECT_EQ(document().state()->objects.find(cottage_door), nullptr);
    EXPECT_FALSE(document().selection());
}

TEST_F(Editing, ADoubleClickOpensADoorAndAnotherClosesIt) {
    double_click_at(hamlet(83, 105.65f, 95));
    EXPECT_TRUE(is_door_open(*document().state(), cottage_door));
    EXPECT_GT(document().cursor().tick, 1);
    press_action("scenario.swing_door");
    EXPECT_FALSE(is_door_open(*document().state(), cottage_door));
}

TEST_F(Editing, ExpectThisPassesUntilTheMoverIsMoved) {
    add_player(83, 102);
    press("Ctrl+T");
    EXPECT_FALSE(scenario().expectations.empty());
    EXPECT_TRUE(document().run()->passed());
    type("Start xyz", "81 102 94.005");
    EXPECT_THAT(text_of(panel("scenario")), HasSubstr("Expectations (1 of"));
}

TEST_F(Editing, AnExpectationIsNotShownAsPassingWhileTheRunIsOutOfDate) {
    add_player(83, 102);
    press("Ctrl+T");
    const auto verdict = [&] {
        return find_cell(find<QTreeView>(panel("scenario")), "in cell").data(Qt::ToolTipRole).toString().toStdString();
    };
    document().edit("Move", [](Scenario& edited) { edited.movers[0].position.frame.origin.x -= 2; });
    workspace().actions().find("jobs.cancel")->trigger();
    wait();
    EXPECT_THAT(take_errors(), HasSubstr("Simulating was cancelled"));
    EXPECT_THAT(verdict(), HasSubstr("Cannot tell"));
    press_action("scenario.run_again");
    EXPECT_THAT(verdict(), testing::AllOf(HasSubstr("in cell"), testing::Not(HasSubstr("Cannot tell"))));
}

TEST_F(Editing, AMissileFliesAtWhatWasClicked) {
    press_action("place.missile");
    click_at(hamlet(83, 101, 94));
    click_at(hamlet(85, 105.5f, 95));
    EXPECT_NEAR(length(scenario().movers.at(0).velocity), 20, 0.01f);
    const std::vector<Mark> marks = document().run()->marks(1, 30);
    const auto hit = std::ranges::find(marks, MarkKind::Collision, &Mark::kind);
    ASSERT_TRUE(hit != marks.end());
    EXPECT_THAT(document().run()->sample(0, hit->tick).origin, is_near({85, 105.4f, 94.7f}, 0.8f));
}

TEST_F(Editing, APlacementProbeShowsItsTriesAndWhatWasInTheWay) {
    press_action("place.placement");
    click_at(hamlet(83, 103, 94));
    type("Spot xyz", "83, 105.5, 94.005");
    const draw::Overlay& overlay = *viewport().overlay("editing.probes");
    EXPECT_GT(overlay.dots.size(), 2);
    EXPECT_THAT(overlay.labels, testing::Contains(testing::Field(&draw::Label::text, HasSubstr("slid"))));
    EXPECT_THAT(text_of(panel("why")), HasSubstr("0x80000001"));
    const auto blocker = viewport().overlay("sweep")->labels;
    ASSERT_THAT(blocker, SizeIs(1));
    EXPECT_EQ(blocker[0].color, colors::collided);
    save_picture("placement");

    QTest::keyClick(&find<QWidget>(panel("properties"), "Slide"), Qt::Key_Select);
    wait();
    EXPECT_FALSE(std::get<PlacementProbe>(scenario().probes[0].kind).request.slide);
}

TEST_F(Editing, AChaseCameraShowsItsPullInAndCanBeLookedThrough) {
    add_player(83, 104);
    type("Heading", "180");
    press_action("scenario.add_camera");
    const auto& labels = viewport().overlay("editing.probes")->labels;
    EXPECT_THAT(labels, testing::Contains(testing::Field(&draw::Label::text, HasSubstr("pulled in"))));
    save_picture("camera");

    press_action("look_through");
    ASSERT_TRUE(viewport().is_looking_through());
    EXPECT_THAT(viewport().camera().eye().in(LandblockId{0x4040}), is_near(document().cursor_sample()->origin, 0.01f));
    press_action("look_through");
    EXPECT_FALSE(viewport().is_looking_through());
}

TEST_F(Editing, SurroundAddsRemotesWhoseServerPositionsAreDrawn) {
    add_player(83, 99);
    on_next_dialog([](QDialog& dialog) { type_into(find<QLineEdit>(dialog), "5"); });
    press_action("scenario.surround");
    EXPECT_THAT(scenario().movers, SizeIs(6));
    EXPECT_NE(viewport().overlay("editing.crowd"), nullptr);
}

TEST_F(Editing, ACsvOfServerPositionsAddsRemotesAndMarksTheirOverlap) {
    open(scratch().write("feed.txt",
                         "0,0x80002001,0x4040001D [83 101 94.005]\n0,0x80002002,0x4040001D [85 101 94.005]\n"
                         "0.5,0x80002002,0x4040001D [83.2 101 94.005]\n"));
    ASSERT_THAT(scenario().movers, SizeIs(2));
    click_button(panel("rules"), "remote-hard-snap");
    wait();
    press_action("play.last");
    EXPECT_THAT(viewport().overlay("editing.crowd")->labels,
                testing::Contains(testing::Field(&draw::Label::text, "overlap")));
}

TEST_F(Editing, AnInputMovedToAnotherTickStaysSelectedAndInOrder) {
    add_player(83, 100);
    press_action("scenario.add_input");
    press_action("play.next");
    press_action("scenario.add_input");
    type("Tick", "40");
    type("Tick", "1");
    type("Tick", "30");
    EXPECT_THAT(scenario().inputs,
                testing::ElementsAre(testing::Field(&Input::tick, 1), testing::Field(&Input::tick, 30)));
}

TEST_F(Editing, RulesListSymptomsAndASwitchIsAnUndoableEdit) {
    QWidget& rules = panel("rules");
    EXPECT_THAT(text_of(rules), HasSubstr(std::string(find_deviation("door-bounding-cylinder")->symptom)));
    click_button(rules, "door-bounding-cylinder");
    wait();
    EXPECT_TRUE(document().run()->scenario().rules.door_bounding_cylinder);
    EXPECT_THAT(viewport().hud("editing.rules")->lines.at(0).text, HasSubstr("door-bounding-cylinder"));
    save_picture("rules");

    press_action("edit.undo");
    EXPECT_EQ(scenario().rules, Rules{});
    EXPECT_EQ(find<QComboBox>(rules, "presets").currentText(), "Retail");
    QTest::keyClick(&find<QComboBox>(rules, "presets"), Qt::Key_Down);
    EXPECT_EQ(scenario().rules, with_deviation({}, presets().front().name));
}

TEST_F(Editing, ADoorThatInputsNameOutlivesItsScene) {
    double_click_at(hamlet(83, 105.7f, 95.2f));
    ASSERT_THAT(scenario().inputs, SizeIs(1));
    click_cell(find<QTreeWidget>(panel("scenario")), "Demo world");
    QTest::keyClick(&find<QComboBox>(panel("properties"), "Scene"), Qt::Key_Down);
    wait();
    EXPECT_EQ(scenario().world.scene, "doors-open");
    EXPECT_THAT(scenario().spawns, IsEmpty()) << "that scene has the door too";
    for (int step = find<QComboBox>(panel("properties"), "Scene").currentIndex(); step > 0; --step) {
        QTest::keyClick(&find<QComboBox>(panel("properties"), "Scene"), Qt::Key_Up);
        wait();
    }
    EXPECT_EQ(scenario().world.scene, "");
    EXPECT_THAT(document().run()->cast().spawns, testing::ElementsAre(testing::Field(&Spawn::id, cottage_door)));
}

TEST_F(Editing, ASecondButtonDoesNotEndADrag) {
    add_player(83, 101);
    QWindow* view = viewport().input_window();
    const QPoint end = pixel_of(hamlet(85, 101, 94));
    QTest::mousePress(view, Qt::LeftButton, {}, pixel_of(on_gizmo({0, 0, 0})));
    QTest::mouseMove(view, pixel_of(hamlet(84, 101, 94)));
    QTest::mouseClick(view, Qt::RightButton, {}, pixel_of(hamlet(84, 101, 94)));
    QTest::mouseMove(view, end);
    QTest::mouseRelease(view, Qt::LeftButton, {}, end);
    wait();
    EXPECT_NEAR(scenario().movers[0].position.frame.origin.x, 85, 0.1);
}

TEST_F(Editing, TheServersPositionsShowThroughACrowd) {
    open_example("crowd");
    const QImage middle =
        viewport().capture().copy(QRect(viewport().rect().center() - QPoint(100, 80), QSize(200, 200)));
    EXPECT_GT(count_pixels(middle, colors::wanted, 4), 500);
}

} // namespace
} // namespace sweepscope::test
