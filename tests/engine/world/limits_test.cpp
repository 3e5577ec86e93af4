#include "tests/support/matchers.h"
#include "tests/support/test_world.h"

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

TEST(LoadingLimits, ASetupOfTooManyShapesIsRefused) {
    TestWorld level;
    const DatId setup = level.add_setup({.spheres = std::vector<Sphere>(1024)});
    EXPECT_THAT([&] { level.build()->model(setup); }, fails_with("test world", "limit of 1024 parts"));
}

TEST(LoadingLimits, ALandblockKeepsTheObjectsThatFit) {
    TestWorld level;
    const DatId setup = level.add_setup({.spheres = std::vector<Sphere>(999)});
    for (int i = 0; i < 600; ++i) {
        level.add_static(setup, Frame({10, 10, 0}));
    }
    const auto block = level.build()->landblock(TestWorld::home);
    EXPECT_EQ(block->statics.size(), 500);
    ASSERT_EQ(block->problems.size(), 1);
    EXPECT_THAT(block->problems[0].message, HasSubstr("the rest are left out"));
}

TEST(LoadingLimits, ARoomThatIsNowhereIsDamaged) {
    for (const float x : {NAN, INFINITY, 3e30f}) {
        TestWorld level;
        const Box volume{{0, 0, 0}, {5, 5, 3}};
        level.add_room({.volume = volume, .physics = room_faces(volume)});
        dat::EnvCell room = *dat::load<dat::EnvCell>(level.records, {0xA9B40100});
        room.frame.origin.x = x;
        level.records.put(room);
        const auto world = level.build();
        EXPECT_THAT([&] { WorldView(*world).require_cell({0xA9B40100}); }, fails_with("its frame is not a number"));
    }
}

TEST(LoadingLimits, ARecordOfTooManyItemsIsRefused) {
    const dat::Palette palette{.colours = std::vector<dat::Colour>(4'000'001)};
    EXPECT_THAT([&] { dat::parse<dat::Palette>(dat::serialize(palette), {}); }, fails_with("limit of 4000000 items"));
}

} // namespace
} // namespace sweepscope::test
