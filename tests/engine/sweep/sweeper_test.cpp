#include "tests/engine/sweep/walker.h"

namespace sweepscope::test {
namespace {

TEST(Sweeper, UnsoundRequestsAreErrors) {
    Walker walker{TestWorld()};
    const SweepRequest sound = walker.standing(on_ground(60, 60), {1, 0, 0});
    const auto changed = [&](const auto& change) {
        return [&walker, sound, change] {
            SweepRequest request = sound;
            change(request);
            walker.sweep(request);
        };
    };
    EXPECT_THAT(changed([](SweepRequest& r) { r.mover.spheres[0].radius = 0; }), fails_with("larger than 0"));
    EXPECT_THAT(changed([](SweepRequest& r) { r.mover.scale = std::nanf(""); }), fails_with("scale"));
    EXPECT_THAT(changed([](SweepRequest& r) { r.to.frame.origin.x = INFINITY; }), fails_with("not finite"));
    EXPECT_THAT(changed([](SweepRequest& r) { r.from.cell = {0x01010001}; }), fails_with("0x01010001"));
    EXPECT_THAT(changed([](SweepRequest& r) { r.to.frame.origin.x = 1e6f; }), fails_with("limit of 100000 sub-steps"));
    EXPECT_TRUE(walker.sweep(sound).ok);
}

TEST(Sweeper, ASpentBudgetIsAnErrorAndNeverACollision) {
    WorldView view(*demo_world());
    const DynamicObjects none;
    const Position cellar{{0x40400105}, Frame({86.4f, 112, 90.905f})};
    Sweeper unlimited(view);
    const SweepRequest request = standing_request(unlimited, none, human_mover(), cellar, moved(cellar, {0, 2, 0}));
    EventLog log;
    EXPECT_THROW(Sweeper(view, {.work = 50}).sweep(request, none), BudgetExceeded);
    EXPECT_THROW(Sweeper(view, {.depth = 1}).sweep(request, none), BudgetExceeded);
    EXPECT_THROW(Sweeper(view, {.events = 50}).sweep(request, none, &log), BudgetExceeded);
    EXPECT_TRUE(Sweeper(view, {.events = 50}).sweep(request, none).ok);
}

TEST(Sweeper, AHitNamesItsPolygonAndTheListThatItWasFoundIn) {
    TestWorld level;
    const DatId slab = level.add_gfx_obj(box_polygons({{-1, 0, 0}, {1, 0.2f, 2.5f}}), true);
    Walker walker(level, {}, {spawn_of(slab, TestWorld::outdoors({60, 60, 0}))});
    EventLog log;
    const SweepResult result = walker.sweep(walker.standing(on_ground(60, 59.4f), {0, 0.3f, 0}), &log);
    EXPECT_EQ(result.summary, TransitionState::Collided);
    const Decision hit = log.decisions(Reason::RanInto).at(0);
    EXPECT_EQ(to_string(hit.element), "object/0x80000001/part/0/polygon/2");
    EXPECT_THAT(hit.normal, is_near({0, -1, 0}));
    EXPECT_EQ(log.calls(Call::StepUp).at(0).subject, hit.element);
    EXPECT_EQ(log.calls(Call::StepUp).at(0).cell, CellId{0xA9B40013});
}

} // namespace
} // namespace sweepscope::test
