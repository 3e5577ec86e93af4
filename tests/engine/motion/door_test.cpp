#include "core/engine/motion/commit.h"
#include "core/engine/motion/controls.h"
#include "core/engine/world/poses.h"
#include "tests/engine/motion/arena.h"

namespace sweepscope::test {
namespace {

constexpr DatId plain_door{0x02000005};
constexpr DatId swing_door{0x02000006}; // ten frames at 15 a second, with its hooks on frame 1

Position in_the_field(float x, float y, float z = 94.005f) {
    return {{0x40400028}, Frame({x, y, z})};
}

struct Doorway {
    Arena arena{{}, demo_world()};
    Door& door;

    explicit Doorway(DatId setup) : door(arena.add_door(setup, in_the_field(116, 181, 94))) {}

    const Object& object() const { return arena.objects.find(door.id)->object; }
    bool is_ethereal() const { return object().state.has(PhysicsFlag::Ethereal); }
    void move(bool open, int ticks) {
        door.wanted_open = open;
        arena.tick(ticks);
    }
    bool shows_frame(int frame) const {
        return *object().pose == *animated_pose(*object().model, *demo_world()->animation({0x03000001}), frame);
    }
};

TEST(Doors, OneWithNoMotionTableSwitchesAtOnce) {
    Doorway way(plain_door);
    EXPECT_EQ(way.object().state.bits(), 0x10008);
    way.move(true, 1);
    EXPECT_EQ(way.object().state.bits(), 0x1000C);
    way.move(false, 1);
    EXPECT_EQ(way.object().state.bits(), 0x10008);
}

TEST(Doors, ASwingFollowsItsAnimationAndSwitchesOnTheHooksFrame) {
    Doorway way(swing_door);
    const std::vector<CellId> cells = way.arena.objects.find(way.door.id)->cells;
    for (int tick = 1; tick <= 20; ++tick) {
        way.move(true, 1);
        EXPECT_TRUE(way.shows_frame(std::min(tick / 2, 9))) << tick;
        EXPECT_EQ(way.is_ethereal(), tick >= 2) << tick;
        EXPECT_EQ(way.arena.saw(DoorChange::Opened), tick == 20) << tick;
    }
    EXPECT_EQ(way.arena.objects.find(way.door.id)->cells, cells);
    for (int tick = 1; tick <= 20; ++tick) {
        way.move(false, 1);
        EXPECT_TRUE(way.shows_frame(std::max(9 - tick / 2, 0))) << tick;
        EXPECT_EQ(way.is_ethereal(), tick < 16) << tick;
    }
}

TEST(Doors, ALongFrameSkipsNoHook) {
    Doorway way(swing_door);
    way.door.wanted_open = true;
    way.arena.tick(1, 0.4);
    EXPECT_EQ(way.arena.events<DoorChanged>().back(), (DoorChanged{DoorChange::TurnedEthereal, 1}));
}

TEST(Doors, ASwingIsFinishedBeforeTheNextBegins) {
    Doorway way(swing_door);
    way.move(true, 5);
    way.move(false, 15);
    EXPECT_TRUE(way.shows_frame(9));
    way.arena.tick(20);
    EXPECT_TRUE(way.shows_frame(0));
    EXPECT_FALSE(way.is_ethereal());
}

TEST(Doors, OneThatClosesOnSomebodyStaysEtherealUntilTheyLeave) {
    for (const DatId setup : {plain_door, swing_door}) {
        Doorway way(setup);
        way.move(true, 20);
        Body& player = way.arena.add_player(in_the_field(116, 181));
        way.move(false, 30);
        EXPECT_TRUE(way.is_ethereal());
        EXPECT_THAT(way.arena.events<DoorChanged>(),
                    testing::ElementsAre(DoorChanged{DoorChange::HeldEthereal, {}, player.id()}));
        EXPECT_THAT(origin_of(player), is_near({116, 181, 94.005f}));

        hold_keys(way.arena.stage(), player, {Key::Forward});
        way.arena.tick(4);
        EXPECT_TRUE(way.is_ethereal());
        way.arena.tick(4);
        EXPECT_FALSE(way.is_ethereal());
    }
}

TEST(Doors, AnEtherealBodyHoldsNoDoor) {
    Doorway way(plain_door);
    way.move(true, 1);
    set_state(way.arena.stage(), way.arena.add_player(in_the_field(116, 181)), {PhysicsFlag::Ethereal});
    way.move(false, 1);
    EXPECT_FALSE(way.is_ethereal());
}

TEST(Doors, SetStateGivesNoGrace) {
    Doorway way(plain_door);
    way.move(true, 1);
    way.arena.add_player(in_the_field(116, 181));
    set_state(way.arena.stage(), way.door, PhysicsState::from_bits(0x10008));
    way.arena.tick();
    EXPECT_FALSE(way.is_ethereal());
}

} // namespace
} // namespace sweepscope::test
