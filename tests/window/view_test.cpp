#include "core/tools/draw/pick.h"
#include "tests/window/window_fixture.h"

#include <QGuiApplication>

namespace sweepscope::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

class View : public WindowTest {
protected:
    static constexpr CellId green{0x4040001D};
    static constexpr CellId front_room{0x40400101};
    static constexpr CellId in_dungeon{0x0140019E};

    void SetUp() override {
        WindowTest::SetUp();
        open_demo_world();
    }

    /// What is drawn on the same pixel as a spot.
    draw::Hit seen_at(const Spot& spot) const { return viewport().pick(viewport().ray_at(pixel_of(spot))).at(0); }

    std::string hud_text(const std::string& name) const {
        std::string text;
        for (const draw::HudLine& line :
             viewport().hud(name) ? viewport().hud(name)->lines : std::vector<draw::HudLine>{}) {
            text += line.text + '\n';
        }
        return text;
    }
};

TEST_F(View, AClickSelectsThePolygonAndAnotherWhatIsBehindIt) {
    look_at(green, {83, 107.5f, 94}, 25);
    press_action("view.top");
    const Spot floor = hamlet(83, 107.5f, 94);

    click_at(floor);
    ASSERT_TRUE(document().selection().object);
    EXPECT_EQ(document().selection().object->source, ObjectSource::Building);
    EXPECT_EQ(document().selection().kind, ElementKind::DrawnPolygon);
    EXPECT_GT(count_pixels(viewport().capture(), colors::selection), 200);

    click_at(floor);
    EXPECT_EQ(document().selection().parent(), Element::of(front_room));
    EXPECT_EQ(seen_at(floor).cell, front_room) << "selecting in a room opens it";
    EXPECT_EQ(QGuiApplication::focusWindow(), viewport().input_window()) << "a second click keeps the keyboard";
}

TEST_F(View, OneKeySwitchesToCollisionGeometry) {
    look_at(front_room, {83, 107.5f, 94});
    press_action("view.collision");
    click_at(hamlet(85, 108, 94));
    EXPECT_EQ(document().selection().kind, ElementKind::PhysicsPolygon);
    EXPECT_THAT(hud_text("view.legend"), HasSubstr("Shell"));
    save_picture("view-collision");

    click_button(panel("layers"), "Walkable");
    wait();
    EXPECT_THAT(hud_text("view.legend"), HasSubstr("Walkable (to 48.4°)"));
}

TEST_F(View, TheCutawayFollowsTheMoverOutOfTheCellarAndCanBeSwitchedOff) {
    open_example("cellar-ramp");
    const auto seen_at_mover = [this] {
        const Sample& mover = *document().cursor_sample();
        return seen_at({mover.cell.landblock(), mover.origin + unit_z * 1.3f}).element;
    };
    for (const Tick tick : {document().run()->last_tick(), document().run()->first_tick()}) {
        document().set_tick(tick);
        wait();
        EXPECT_EQ(viewport().focus().cell, document().cursor_sample()->cell);
        EXPECT_EQ(seen_at_mover().object, ObjectRef::spawn(document().cursor().mover)) << "at tick " << tick;
    }
    press_action("view.cutaway");
    EXPECT_NE(seen_at_mover().object, ObjectRef::spawn(document().cursor().mover));
}

TEST_F(View, AMoverIsDrawnWhereItIsAtTheCursor) {
    open_example("cottage-door");
    const auto pictured_at = [this](Tick tick) {
        document().set_tick(tick);
        wait();
        const Sample& mover = *document().cursor_sample();
        const Ray down{{mover.cell.landblock(), mover.origin + unit_z * 2.f}};
        return viewport().pick(down).at(0).element.object;
    };
    EXPECT_EQ(pictured_at(0), ObjectRef::spawn(document().cursor().mover));
    EXPECT_EQ(pictured_at(document().run()->last_tick()), ObjectRef::spawn(document().cursor().mover));
}

TEST_F(View, ADoorIsDrawnInItsPoseAtTheCursor) {
    document().edit("Open the door", [](Scenario& scenario) {
        scenario.world.scene = "swing-door";
        scenario.ticks = 90;
        scenario.inputs.push_back({10, ObjectId{0x80000001}, input::MoveDoor{}});
    });
    const auto fills_doorway_at = [this](Tick tick) {
        document().set_tick(tick);
        wait();
        const std::vector<draw::Hit> hits = viewport().pick({hamlet(116.3f, 178, 95), {0, 1, 0}});
        return !hits.empty() && hits.front().element.object == ObjectRef::spawn(ObjectId{0x80000001});
    };
    EXPECT_TRUE(fills_doorway_at(1));
    EXPECT_FALSE(fills_doorway_at(90));
    EXPECT_TRUE(fills_doorway_at(5));
}

TEST_F(View, LandblocksComeAndGoWithTheCamera) {
    EXPECT_EQ(viewport().level()->shown_landblocks().size(), 9);
    look_at(in_dungeon, {30, -90, 0});
    EXPECT_THAT(viewport().level()->shown_landblocks(), testing::ElementsAre(LandblockId{0x0140}));
    look_at(CellId{0x48400024}, {96, 84, 500});
    EXPECT_THAT(viewport().level()->shown_landblocks(),
                testing::AllOf(Contains(LandblockId{0x4840}), testing::Not(Contains(LandblockId{0x0140}))));
}

TEST_F(View, ADungeonIsFramedFromAboveAndOneCellIsolated) {
    look_at(in_dungeon, {30, -90, 0});
    press_action("view.top");
    const auto level_pixels = [this] {
        const QImage image = viewport().capture();
        return image.width() * image.height() - count_pixels(image, colors::background, 2);
    };
    press_action("view.frame_landblock");
    EXPECT_TRUE(viewport().camera().orthographic);
    EXPECT_EQ(viewport().focus().cell, in_dungeon);
    const int whole = level_pixels();
    save_picture("view-dungeon");
    press_action("view.only.cell");
    EXPECT_LT(level_pixels(), whole / 3);
    EXPECT_EQ(seen_at({LandblockId{0x0140}, {30, -90, 0}}).cell, in_dungeon);
}

TEST_F(View, TheRulerMeasuresBetweenTwoClicks) {
    look_at(green, {83, 98, 94});
    press_action("view.ruler");
    click_at(hamlet(81, 97, 94));
    click_at(hamlet(85, 100, 94));
    EXPECT_THAT(hud_text("view.ruler"), testing::ContainsRegex("Distance (4\\.9|5).*height 0 m, slope 0"));
    EXPECT_FALSE(document().selection());
    press("Esc");
    EXPECT_EQ(viewport().overlay("view.ruler"), nullptr);
}

TEST_F(View, AModelIsShownAloneUntilEscape) {
    const Camera before = viewport().camera();
    viewport().reveal(Element::of(DatId{0x02000005}));
    wait();
    EXPECT_THAT(viewport().level()->shown_landblocks(), testing::IsEmpty());
    click_at({{}, {-0.4f, -0.12f, 1.6f}});
    EXPECT_EQ(document().selection().object, ObjectRef::model(DatId{0x02000005}));
    save_picture("view-model");

    press("Esc");
    EXPECT_EQ(viewport().camera(), before);
    EXPECT_THAT(viewport().level()->shown_landblocks(), Contains(LandblockId{0x4040}));
}

TEST_F(View, AMissingModelLeavesTheLevelOnShow) {
    viewport().reveal(Element::of(DatId{0x0200FFFF}));
    wait();
    EXPECT_THAT(take_errors(), HasSubstr("0x0200FFFF"));
    EXPECT_THAT(viewport().level()->shown_landblocks(), Contains(LandblockId{0x4040}));
}

} // namespace
} // namespace sweepscope::test
