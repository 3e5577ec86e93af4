#include "core/engine/geometry/polygon.h"
#include "core/model/surfaces/convex.h"
#include "core/tools/draw/measurement.h"
#include "core/tools/draw/shapes.h"
#include "tests/support/matchers.h"

#include <numeric>

namespace sweepscope::draw {
namespace {

using test::is_near;

float total_area(const std::vector<Corners>& polygons) {
    return std::transform_reduce(polygons.begin(), polygons.end(), 0.f, std::plus(),
                                 [](const Corners& corners) { return area_of(corners); });
}

TEST(Convex, TheFacesOfSolidsLookOutwards) {
    const std::array planes{Plane{unit_z, 1}, Plane{unit_z, 1}, Plane{glm::normalize(Vec3(-1, 0, -1)), 0.5f}};
    for (const std::vector<Corners>& solid :
         {sphere_faces({zero_vector, 2}, 12), cylinder_faces({-unit_z, 1, 2}, 9),
          box_faces(Box::around(zero_vector, 1)), volume_faces(planes, Box::around(zero_vector, 2))}) {
        Vec3 closure = zero_vector;
        for (const Corners& face : solid) {
            EXPECT_LT(make_plane(face)->distance(zero_vector), 0);
            closure += make_plane(face)->normal * area_of(face);
        }
        EXPECT_THAT(closure, is_near(zero_vector));
    }
}

TEST(Convex, SubtractingLeavesWhatIsOutside) {
    const Corners sheet = square_on({unit_z, 0}, zero_vector, 2);
    const std::array hole{Plane{{1, 0, 0}, 1}, Plane{{-1, 0, 0}, 1}, Plane{{0, 1, 0}, 0}, Plane{{0, -1, 0}, 1}};
    EXPECT_FLOAT_EQ(total_area(subtract({sheet}, hole)), 14);

    const std::array elsewhere{Plane{{1, 0, 0}, 0}, Plane{unit_z, -1}};
    EXPECT_THAT(subtract({sheet}, elsewhere), testing::ElementsAre(sheet));
}

TEST(Shapes, EachFillsItsOwnBounds) {
    Overlay sphere;
    add_sphere(sphere, {{1, 2, 3}, 0.5f}, {});
    EXPECT_THAT(sphere.bounds().min, is_near({0.5f, 1.5f, 2.5f}));
    EXPECT_THAT(sphere.bounds().max, is_near({1.5f, 2.5f, 3.5f}));

    Overlay box;
    add_box(box, {{0, 0, 0}, {1, 2, 3}}, Frame({10, 0, 0}), {.fill = 0});
    EXPECT_EQ(box.lines.size(), 12);
    EXPECT_TRUE(box.triangles.empty());
    EXPECT_THAT(box.bounds().max, is_near({11, 2, 3}));

    Overlay arrow;
    add_arrow(arrow, zero_vector, {0, 0, 2}, {});
    EXPECT_FLOAT_EQ(arrow.bounds().max.z, 2);
}

TEST(Shapes, WhatHasNoLengthOrNoPlaceAddsNothing) {
    Overlay overlay;
    add_arrow(overlay, unit_z, unit_z, {});
    add_line(overlay, zero_vector, Vec3(std::numeric_limits<float>::quiet_NaN()), {});
    add_box(overlay, {}, {}, {});
    EXPECT_TRUE(overlay.empty());
}

TEST(Overlay, AppendingCarriesPointsBetweenLandblocks) {
    Overlay east{LandblockId{0x4140}};
    add_dot(east, {1, 2, 3}, {});
    east.labels.push_back({.text = "normal", .away_from = Vec3(4, 5, 6)});
    Overlay home{LandblockId{0x4040}};
    home.append(east);
    EXPECT_EQ(home.dots.at(0).at, Vec3(193, 2, 3));
    EXPECT_EQ(home.labels.at(0).away_from, Vec3(196, 5, 6));
}

TEST(Measurement, GivesDistanceHeightAndSlopeAcrossABorder) {
    EXPECT_EQ(to_string(measure({LandblockId{0x4040}, {190, 0, 1}}, {LandblockId{0x4140}, {2, 0, 4}})),
              "Distance 5 m, level 4 m, height +3 m, slope 36.9°");
}

} // namespace
} // namespace sweepscope::draw
