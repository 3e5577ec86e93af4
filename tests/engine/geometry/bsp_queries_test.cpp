#include "core/engine/geometry/bsp_queries.h"
#include "tests/support/matchers.h"

namespace sweepscope::test {
namespace {

Polygon level_square(std::uint16_t id, float z) {
    return {id, {{-1, -1, z}, {1, -1, z}, {1, 1, z}, {-1, 1, z}}};
}

// A floor at z = 0, with a solid leaf behind it that lists every polygon.
PhysicsTree floor_tree(std::vector<Polygon> polygons) {
    const Sphere bounds{zero_vector, 5};
    PhysicsTree tree{.polygons = std::move(polygons)};
    for (std::uint32_t i = 0; i < tree.polygons.size(); ++i) {
        tree.leaf_polygons.push_back(i);
    }
    tree.nodes = {{bounds, {unit_z, 0}, no_node, 1},
                  {.bounds = bounds,
                   .polygon_count = static_cast<std::uint32_t>(tree.polygons.size()),
                   .leaf = true,
                   .solid = true}};
    return tree;
}

TEST(BspQueries, ATouchThatIsNotRunIntoIsStillPassedUp) {
    const PhysicsTree tree = floor_tree({level_square(0, 0), level_square(1, 0.1f)});
    BspVisit visit;
    const PolygonTouch rising = sphere_intersects_poly(tree, {{0, 0, 0.2f}, 0.5f}, unit_z, visit);
    EXPECT_FALSE(rising.runs_into);
    EXPECT_EQ(rising.polygon->id(), 1);
    const PolygonTouch falling = sphere_intersects_poly(tree, {{0, 0, 0.2f}, 0.5f}, -unit_z, visit);
    EXPECT_TRUE(falling.runs_into);
    EXPECT_EQ(falling.polygon->id(), 0);
}

TEST(BspQueries, FindWalkableMovesItsSphereAsItGoes) {
    const PhysicsTree tree = floor_tree({level_square(0, 0), level_square(1, 0.1f), level_square(2, 0.05f)});
    BspVisit visit;
    const Settling settled = find_walkable(tree, {{{0, 0, 0.3f}, 0.5f}}, -unit_z, {}, visit);
    EXPECT_EQ(settled.polygon->id(), 1);
    EXPECT_THAT(settled.sphere.center, is_near({0, 0, 0.6f}));
    EXPECT_NEAR(settled.walk_interp, 0.8 * 0.9, 1e-5);
}

TEST(BspQueries, APolygonMayBackAProbeUpByHalfAsMuchAgain) {
    const PhysicsTree tree = floor_tree({level_square(0, 0)});
    BspVisit visit;
    EXPECT_TRUE(find_walkable(tree, {{{0, 0, 0.21f}, 0.5f}}, {0, 0, -0.2f}, {}, visit).polygon);
    EXPECT_FALSE(find_walkable(tree, {{{0, 0, 0.19f}, 0.5f}}, {0, 0, -0.2f}, {}, visit).polygon);
}

TEST(BspQueries, ACentreInASolidLeafCountsOnlyIfCheckedAndTheLeafHasPolygons) {
    const Sphere buried{{0, 0, -2}, 0.5f};
    BspVisit visit;
    EXPECT_TRUE(sphere_intersects_solid(floor_tree({level_square(0, 0)}), buried, true, visit).overlaps);
    EXPECT_FALSE(sphere_intersects_solid(floor_tree({level_square(0, 0)}), buried, false, visit).overlaps);
    EXPECT_FALSE(sphere_intersects_solid(floor_tree({}), buried, true, visit).overlaps);
}

} // namespace
} // namespace sweepscope::test
