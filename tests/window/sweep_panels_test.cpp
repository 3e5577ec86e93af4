#include "core/model/trace/trace_queries.h"
#include "tests/window/window_fixture.h"

#include <QLineEdit>

namespace sweepscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class SweepPanels : public WindowTest {
protected:
    static constexpr ObjectId door{0x80000001};

    void open_at_door_hit() {
        open_example("cottage-door");
        ASSERT_NE(last_hit(*document().trace(), document().trace()->size() - 1), no_event);
    }

    void select_new_spawn(const Spawn& spawn) {
        document().edit("Add", [&spawn](Scenario& scenario) { scenario.spawns.push_back({spawn}); });
        wait();
        document().select(Element::of(spawn.id));
        wait();
    }

    // Far from the cottage.
    void select_swing_door() {
        Spawn leaves{{0x80000100}, "leaves", {0x02000006}, {{0x40400028}, Frame({116, 181, 94})}};
        leaves.animated = true;
        leaves.motion_table = {0x09000001};
        select_new_spawn(leaves);
    }

    QTreeView& tree_in(const QString& id) {
        auto& tree = find<QTreeView>(panel(id));
        wait();
        return tree;
    }

    std::string shown_in(const QString& id) {
        tree_in(id);
        return text_of(panel(id));
    }
};

TEST_F(SweepPanels, ShadowCellsShowBothDirectionsAndTintThem) {
    open_at_door_hit();
    EXPECT_THAT(shown_in("shadows"), AllOf(HasSubstr("own cell"), HasSubstr("0x40400100"), HasSubstr("0x80000001"),
                                           HasSubstr("Cells of"), Not(HasSubstr("share no cell"))));
    const QImage picture = viewport().capture();
    EXPECT_GT(count_pixels(picture, colors::searched_cell), 20);
    EXPECT_GT(count_pixels(picture, colors::registered_cell), 20);
    save_picture("shadow-cells");

    select_swing_door();
    EXPECT_THAT(shown_in("shadows"), HasSubstr("share no cell"));
    tree_in("contacts");
    EXPECT_EQ(viewport().overlay("shadows"), nullptr);
}

TEST_F(SweepPanels, TheBspShowsTheHitAndDrawsASelectedNode) {
    open_at_door_hit();
    EXPECT_THAT(shown_in("bsp"), AllOf(HasSubstr("0x80000001"), HasSubstr("polygon 1\thit")));
    const int before = count_pixels(viewport().capture(), colors::portal);
    click_cell(tree_in("bsp"), "node 0");
    wait();
    EXPECT_EQ(document().selection().kind, ElementKind::PhysicsNode);
    EXPECT_EQ(document().selection().object, ObjectRef::spawn(door));
    EXPECT_GT(count_pixels(viewport().capture(), colors::portal), before + 20);
    save_picture("bsp");

    document().select(Element::of(CellId{0x40400101}));
    QTest::keyClick(&find<QComboBox>(panel("bsp")), Qt::Key_Down);
    click_cell(tree_in("bsp"), "node 1");
    EXPECT_EQ(document().selection(), Element::of(CellId{0x40400101}).member(ElementKind::CellNode, 1));
}

TEST_F(SweepPanels, ContactsLeadBackToTheCallThatSetThePlane) {
    open_at_door_hit();
    EXPECT_THAT(shown_in("contacts"), AllOf(HasSubstr("Contact plane\t0, 0, 1"), HasSubstr("within 48.4")));
    save_picture("contacts");
    QTreeView& tree = tree_in("contacts");
    const QRect link = tree.visualRect(find_cell(tree, "set by").siblingAtColumn(1));
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, {link.left() + 10, link.center().y()});
    wait();
    ASSERT_NE(document().cursor().event, no_event);
    const auto* set = document().trace()->events[document().cursor().event].as<FieldSet>();
    ASSERT_NE(set, nullptr);
    EXPECT_EQ(set->field, SweepField::ContactPlane);
}

TEST_F(SweepPanels, RegistrationExplainsADoorAndPosesIt) {
    open_at_door_hit();
    EXPECT_THAT(shown_in("registration"), AllOf(HasSubstr("physics BSP of 3 parts"), HasSubstr("its parts' boxes"),
                                                HasSubstr("own cell\t0x40400100"), HasSubstr("not used")));
    EXPECT_THAT(shown_in("registration"),
                HasSubstr("is registered in 1 cell, by its parts' boxes: 0x40400100 (own cell)."));
    save_picture("registration");

    select_new_spawn({{0x80000101}, "astride", {0x02000005}, {{0x40400100}, Frame({83, 105.55f, 94})}});
    EXPECT_THAT(shown_in("registration"), AllOf(HasSubstr("through\tportal"), HasSubstr("reached by\tpart 0")));

    select_swing_door();
    const auto drawn_width = [this] {
        Box box;
        for (const draw::Line& line : viewport().overlay("registration")->lines) {
            if (line.stroke.color == colors::round_shape) {
                box.add(line.from);
            }
        }
        return box.size().y;
    };
    const float closed = drawn_width();
    auto& slider = find<QSlider>(panel("registration"));
    for (int frame = 0; frame < slider.maximum(); ++frame) {
        QTest::keyClick(&slider, Qt::Key_Right);
    }
    wait();
    EXPECT_GT(drawn_width(), closed + 0.3f);
}

TEST_F(SweepPanels, RegistrationWarnsOfACellThatDoesNotListTheDoor) {
    open_at_door_hit();
    document().edit("Switch", [](Scenario& scenario) { scenario.rules.grid_radius_registration = true; });
    wait();
    document().select(Element::of(door));
    EXPECT_THAT(shown_in("registration"), AllOf(HasSubstr("0x40400100"), HasSubstr("which does not list it")));
}

// As docs/guide.md has it.
TEST_F(SweepPanels, ADoorThatIsMovedAcrossItsDoorwayGainsTheLandCell) {
    open_example("cottage-door");
    click_at(hamlet(82.4f, 105.7f, 95.9f));
    type_into(find<QLineEdit>(panel("properties"), "Place xyz"), "83, 105.55, 94");
    EXPECT_THAT(shown_in("registration"), AllOf(HasSubstr("is registered in 2 cells"),
                                                HasSubstr("0x40400100 (through portal 0 of the building")));
}

} // namespace
} // namespace sweepscope::test
