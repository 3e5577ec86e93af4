#include "tests/engine/motion/arena.h"

namespace sweepscope::test {
namespace {

TEST(AceSwitches, ABodyThatLeavesEveryCellStaysWhereItWas) {
    TestWorld level;
    const Box wall_less{{56, 44, 50}, {64, 50, 60}};
    level.add_room({.volume = wall_less, .portals = {{room_faces(wall_less)[2], 0x101}}});
    const auto thrown_north = [&](const Rules& rules) {
        Arena arena(rules, level.build());
        Body& body = arena.add_object(TestWorld::indoors(0x100, {60, 49.9f, 55}), {});
        set_velocity(body, {0, 9, 0}, arena.now);
        arena.tick(2);
        return body;
    };
    EXPECT_FALSE(thrown_north({}).in_cell);
    const Body stayed = thrown_north(rules_with("lost-body-stays"));
    EXPECT_TRUE(stayed.in_cell);
    EXPECT_THAT(origin_of(stayed), is_near({60, 49.9f, 55}));
}

} // namespace
} // namespace sweepscope::test
