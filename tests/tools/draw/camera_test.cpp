#include "core/model/surfaces/camera.h"
#include "tests/support/matchers.h"

#include <glm/gtc/matrix_transform.hpp>

#include <random>

namespace sweepscope::draw {
namespace {

using test::is_near;

constexpr Pixel view_size{800, 500};

std::vector<Camera> assorted_cameras() {
    std::mt19937 random(7);
    const auto between = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
    std::vector<Camera> cameras{{.target = {LandblockId{0x4040}, {9, 9, 9}}, .pitch = -90, .orthographic = true}};
    for (int i = 0; i < 40; ++i) {
        cameras.push_back({{LandblockId{0xFDFD}, {between(0, 192), between(0, 192), between(0, 200)}},
                           between(0, 360),
                           between(-90, 90),
                           between(2, 200),
                           between(30, 70),
                           i % 2 == 0});
    }
    return cameras;
}

TEST(Camera, RaysProjectionAndMatricesAgree) {
    for (const Camera& camera : assorted_cameras()) {
        const Pixel pixel{130, 410};
        const Ray ray = camera.ray_through(pixel, view_size);
        const Spot spot = *ray.meets(camera.target.landblock, Plane::through(camera.forward(), camera.target.point));
        EXPECT_LT(glm::distance(*camera.project(spot, view_size), pixel), 0.1f);

        const glm::mat4 view =
            glm::lookAt(camera.eye().point, camera.eye().point + camera.forward() * 100.f, camera.up());
        const glm::vec4 clip = camera.projection(view_size) * view * glm::vec4(spot.point, 1);
        const Pixel drawn = (Pixel(clip.x, -clip.y) / clip.w + 1.f) / 2.f * view_size;
        EXPECT_LT(glm::distance(drawn, pixel), 0.5f);
        EXPECT_LT(std::abs(clip.z), clip.w);
    }
}

TEST(Camera, ZoomKeepsItsSpotOnItsPixel) {
    for (Camera camera : assorted_cameras()) {
        const Spot spot{camera.target.landblock, camera.target.point + Vec3(0.5f, 0.3f, -0.4f)};
        const Pixel before = *camera.project(spot, view_size);
        camera.zoom(0.5f, spot);
        EXPECT_LT(glm::distance(*camera.project(spot, view_size), before), 0.1f);
    }
}

TEST(Camera, FramingShowsTheWholeBoxAndLittleMore) {
    const Box box{{-30, 10, 0}, {50, 40, 6}};
    for (Camera camera : assorted_cameras()) {
        camera.frame(LandblockId{0x0140}, box, view_size);
        float furthest = 0;
        for (const Vec3& corner : box.corners()) {
            const Pixel share = glm::abs(*camera.project({LandblockId{0x0140}, corner}, view_size) / view_size - 0.5f);
            furthest = std::max({furthest, 2 * share.x, 2 * share.y});
        }
        EXPECT_THAT(furthest, testing::AllOf(testing::Gt(0.8f), testing::Lt(1)));
    }
}

TEST(Camera, ItsTargetMovesIntoTheLandblockUnderIt) {
    Camera camera{{LandblockId{0x4040}, {190, 1, 5}}};
    camera.move({4, -2, 0});
    EXPECT_EQ(camera.target.landblock, LandblockId{0x413F});
    EXPECT_THAT(camera.target.point, is_near({2, 191, 5}));

    camera.target = {LandblockId{0x0000}, {1, 1, 0}};
    camera.move({-500, 0, 0});
    EXPECT_EQ(camera.target, (Spot{LandblockId{0x0000}, {-499, 1, 0}}));
}

TEST(Camera, ATopViewClearsTheHillsAndASideViewLeavesThemOut) {
    EXPECT_GT((Camera{.pitch = -90, .distance = 10, .orthographic = true}.eye().point.z), 400);
    EXPECT_THAT((Camera{.heading = 0, .pitch = 0, .distance = 10, .orthographic = true}.eye().point),
                is_near({0, -10, 0}));
}

TEST(Camera, WhatIsBehindItHasNoPixel) {
    const Camera camera = Camera::looking({{}, {0, 0, 0}}, {0, 5, 0});
    EXPECT_EQ(camera.project({{}, {0, -1, 0}}, view_size), std::nullopt);
}

} // namespace
} // namespace sweepscope::draw
