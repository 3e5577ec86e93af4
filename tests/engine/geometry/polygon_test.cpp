#include "core/engine/geometry/polygon.h"
#include "tests/support/matchers.h"

#include <random>

namespace sweepscope::test {
namespace {

Polygon unit_floor() {
    return {0, {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}};
}

TEST(Polygon, ARestingSphereDoesNotTouch) {
    EXPECT_FALSE(unit_floor().hits_sphere({{0.5f, 0.5f, 0.48f}, 0.48f}));
    EXPECT_TRUE(unit_floor().hits_sphere({{0.5f, 0.5f, 0.479f}, 0.48f}));
    EXPECT_TRUE(unit_floor().hits_sphere({{0.5f, 0.5f, -0.479f}, 0.48f}));
}

TEST(Polygon, TheRimTestAgreesWithTheTrueDistance) {
    std::mt19937 random(1);
    std::uniform_real_distribution<float> coordinate(-1, 2);
    const Polygon floor = unit_floor();
    for (int i = 0; i < 2000; ++i) {
        const Vec3 center{coordinate(random), coordinate(random), coordinate(random) / 3};
        const float gap = length(floor.nearest_point(center) - center) - 0.6f;
        if (std::abs(gap) > 0.001f) {
            EXPECT_EQ(floor.hits_sphere({center, 0.6f}), gap < 0) << format_vector(center);
        }
    }
}

TEST(Polygon, ThePlaneAveragesCornersThatAreNotFlat) {
    const Polygon warped(0, {{0, 0, 0}, {2, 0, 0.1f}, {2, 2, 0}, {0, 2, 0.1f}});
    EXPECT_THAT(warped.normal(), is_near(unit_z));
    EXPECT_NEAR(warped.plane().d, -0.05, 1e-6);
}

TEST(Polygon, OneOfNoAreaCollidesWithNothing) {
    const Polygon line(0, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}});
    EXPECT_TRUE(line.is_degenerate());
    EXPECT_FALSE(line.hits_sphere({{1, 0, 0}, 5}));
    EXPECT_FALSE(line.check_walkable({{1, 0, 1}, 5}, unit_z));
    EXPECT_FALSE(line.hits_ray({1, 0, 1}, -unit_z));
}

TEST(Polygon, TheFirstEdgeCrossedIsTheClosingOne) {
    EXPECT_THAT(*unit_floor().find_crossed_edge({{-1, -1, 3}, 1}, unit_z), is_near({1, 0, 0}));
    EXPECT_FALSE(unit_floor().find_crossed_edge({{0.5f, 0.5f, 3}, 1}, unit_z));
}

} // namespace
} // namespace sweepscope::test
