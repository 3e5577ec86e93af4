#include "core/engine/geometry/bsp_compiler.h"
#include "core/engine/geometry/bsp_queries.h"
#include "core/engine/geometry/frame.h"

#include <gmock/gmock.h>

#include <numbers>
#include <random>

namespace sweepscope {
namespace {

class CompiledTree : public testing::Test {
protected:
    float between(float low, float high) { return std::uniform_real_distribution(low, high)(random); }
    Vec3 within(float reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }

    void add(std::vector<Vec3> corners) {
        polygons.emplace_back(static_cast<std::uint16_t>(polygons.size()), std::move(corners));
    }

    void add_box(const Frame& frame, const Vec3& half) {
        for (int face = 0; face < 6; ++face) {
            const float side = face < 3 ? 1 : -1;
            std::vector<Vec3> corners;
            for (const auto& [u, v] : {std::pair{-1.f, -1.f}, {1, -1}, {1, 1}, {-1, 1}}) {
                Vec3 corner;
                corner[face % 3] = side;
                corner[(face + 1) % 3] = u * side;
                corner[(face + 2) % 3] = v;
                corners.push_back(frame.localtoglobal(corner * half));
            }
            add(corners);
        }
    }

    void add_ball(float radius, int rings) {
        const auto at = [&](int ring, int slice) {
            const float step = std::numbers::pi_v<float> / static_cast<float>(rings);
            const float down = step * static_cast<float>(ring);
            const float round = step * static_cast<float>(slice % (2 * rings));
            return Vec3(std::sin(down) * std::cos(round), std::sin(down) * std::sin(round), std::cos(down)) * radius;
        };
        for (int i = 0; i < 2 * rings * rings; ++i) {
            const auto [slice, ring] = std::div(i, rings);
            if (ring < rings - 1) {
                add({at(ring, slice), at(ring + 1, slice), at(ring + 1, slice + 1)});
            }
            if (ring > 0) {
                add({at(ring, slice), at(ring + 1, slice + 1), at(ring, slice + 1)});
            }
        }
    }

    /// Compares the tree with a test of every polygon, for spheres near the surface. Returns the number of hits.
    std::size_t compare_hits(const PhysicsTree& tree, int queries) {
        std::size_t hits = 0;
        for (int i = 0; i < queries; ++i) {
            const Vec3 nearby = polygons[random() % polygons.size()].nearest_point(within(5));
            const Sphere sphere{nearby + within(0.5f), between(0.05f, 0.7f)};
            std::set<int> expected;
            for (const Polygon& polygon : polygons) {
                if (polygon.hits_sphere(sphere)) {
                    expected.insert(polygon.id());
                }
            }
            Touches found;
            BspVisit visit{&found};
            sphere_intersects_poly(tree, sphere, zero_vector, visit); // moving into nothing, it visits every touch
            EXPECT_EQ(found.polygons, expected);
            hits += expected.size();
        }
        return hits;
    }

    static bool is_solid(const PhysicsTree& tree, const Vec3& point) {
        BspVisit visit;
        return sphere_intersects_solid(tree, {point, 0.001f}, true, visit).overlaps;
    }

    struct Touches : BspObserver {
        void node_visited(const NodeVisited& /*event*/) override {}
        void polygon_tested(const PolygonTested& event) override {
            if (event.outcome != PolygonOutcome::Missed) {
                polygons.insert(event.polygon);
            }
        }
        std::set<int> polygons;
    };

    std::mt19937 random{7};
    std::vector<Polygon> polygons;
};

TEST_F(CompiledTree, GivesTheHitsOfEveryPolygonInRandomScenes) {
    std::size_t hits = 0;
    for (int scene = 0; scene < 40; ++scene) {
        polygons.clear();
        for (std::uint32_t i = random() % 80; i > 0; --i) {
            const Vec3 center = within(3);
            add({center + within(2), center + within(2), center + within(2)});
        }
        for (std::uint32_t i = 1 + random() % 8; i > 0; --i) {
            Frame turned(within(3));
            turned.grotate(within(2));
            add_box(turned, glm::abs(within(1.5f)) + 0.01f);
            add_box(Frame(glm::round(within(2))), Vec3(0.5f)); // these share faces
        }
        hits += compare_hits(compile_physics_tree(polygons, std::vector(polygons.size(), scene % 2 == 0)), 100);
    }
    EXPECT_GT(hits, 4000);
}

TEST_F(CompiledTree, GivesTheSameHitsWhenEveryPolygonCutsEveryOther) {
    for (int i = 0; i < 600; ++i) {
        add({within(4), within(4), within(4)});
    }
    const PhysicsTree tree = compile_physics_tree(polygons);
    EXPECT_LT(tree.leaf_polygons.size(), 100 * polygons.size());
    EXPECT_GT(compare_hits(tree, 50), 50);
}

TEST_F(CompiledTree, IsSolidExactlyInsideAClosedMesh) {
    add_ball(3, 30);
    const PhysicsTree tree = compile_physics_tree(polygons, std::vector(polygons.size(), true));
    for (int i = 0; i < 2000; ++i) {
        if (const Vec3 point = within(3.5f); std::abs(length(point) - 3) > 0.02f) {
            ASSERT_EQ(is_solid(tree, point), length(point) < 3) << format_vector(point);
        }
    }
    EXPECT_GT(compare_hits(tree, 50), 50);
    EXPECT_FALSE(is_solid(compile_physics_tree(polygons), zero_vector));
}

TEST_F(CompiledTree, OfNothingIsOneEmptyLeaf) {
    add({zero_vector, unit_z, unit_z});
    const PhysicsTree tree = compile_physics_tree(polygons);
    ASSERT_EQ(tree.nodes.size(), 1);
    EXPECT_EQ(tree.nodes[0].polygon_count, 0);
}

} // namespace
} // namespace sweepscope
