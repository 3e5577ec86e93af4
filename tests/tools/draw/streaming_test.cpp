#include "core/engine/dat/texture.h"
#include "core/tools/draw/streaming.h"

#include <gmock/gmock.h>

namespace sweepscope::draw {
namespace {

constexpr LandblockId middle{0x4040};

/// Loads as the window does, and returns how many loads it took for the plan to settle.
int settle(StreamPlanner& planner, std::set<LandblockId>& loaded, LandblockId center, const MeshMemory& each) {
    for (int loads = 0; loads < 100; ++loads) {
        const std::vector<LandblockId> plan = planner.plan(center, 1);
        std::erase_if(loaded, [&](LandblockId id) { return std::ranges::count(plan, id) == 0; });
        const auto due = std::ranges::find_if(plan, [&](LandblockId id) { return !loaded.contains(id); });
        if (due == plan.end()) {
            return loads;
        }
        loaded.insert(*due);
        planner.record(*due, each);
    }
    return -1;
}

TEST(StreamPlanner, PlansNearestFirstAndStaysOnTheMap) {
    StreamPlanner planner;
    EXPECT_THAT(planner.plan(LandblockId{0x0000}, 1), testing::ElementsAre(LandblockId{0x0000}, LandblockId{0x0001},
                                                                           LandblockId{0x0100}, LandblockId{0x0101}));
    EXPECT_THAT(planner.plan(middle, 0), testing::ElementsAre(middle));
}

TEST(StreamPlanner, CrossingABorderAndBackLoadsNothingTwice) {
    StreamPlanner planner;
    std::set<LandblockId> loaded;
    EXPECT_EQ(settle(planner, loaded, middle, {1}), 9);
    EXPECT_EQ(settle(planner, loaded, LandblockId{0x4140}, {1}), 3);
    EXPECT_EQ(settle(planner, loaded, middle, {1}), 0);
    EXPECT_EQ(settle(planner, loaded, LandblockId{0x8080}, {1}), 9);
    EXPECT_EQ(loaded.size(), 9);
}

TEST(StreamPlanner, SettlesWithinItsBudgetAndAlwaysKeepsTheCentre) {
    StreamPlanner planner(100);
    std::set<LandblockId> loaded;
    EXPECT_EQ(settle(planner, loaded, middle, {30}), 4);
    EXPECT_EQ(loaded.size(), 3);
    EXPECT_EQ(settle(planner, loaded, LandblockId{0x8080}, {500}), 1);
    EXPECT_THAT(loaded, testing::ElementsAre(LandblockId{0x8080}));
}

TEST(StreamPlanner, ASharedTextureCountsOnce) {
    const dat::Image texture;
    StreamPlanner planner(100);
    std::set<LandblockId> loaded;
    settle(planner, loaded, middle, {1, {{&texture, 90}}});
    EXPECT_EQ(loaded.size(), 9);
}

} // namespace
} // namespace sweepscope::draw
