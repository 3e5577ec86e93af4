#include "core/engine/geometry/frame.h"
#include "tests/support/matchers.h"

namespace sweepscope::test {
namespace {

Frame facing(float heading, const Vec3& origin = zero_vector) {
    Frame frame(origin);
    frame.set_heading(heading);
    return frame;
}

TEST(Frame, HeadingsRunClockwiseFromNorth) {
    EXPECT_THAT(facing(90).forward(), is_near({1, 0, 0}));
    EXPECT_NEAR(facing(200).get_heading(), 200, 1e-3);
    EXPECT_NEAR(facing(60).rotation().z, -0.5, 1e-6);
}

TEST(Frame, SettingTheHeadingKeepsAPitchAndDropsARoll) {
    Frame frame;
    frame.rotate({0.1f, 0, 0});
    frame.rotate({0, 0.4f, 0});
    frame.set_heading(90);
    EXPECT_NEAR(frame.right().z, 0, 1e-6);
    EXPECT_NEAR(frame.forward().z, 0.0993, 1e-3);
}

TEST(Frame, AVerticalVectorHeadsEast) {
    Frame frame;
    frame.set_vector_heading(unit_z);
    EXPECT_THAT(frame.forward(), is_near(unit_z));
    EXPECT_THAT(frame.right(), is_near({0, -1, 0}));
}

TEST(Frame, AStoredRotationIsNotNormalisedButACombinedOneIs) {
    const Frame stored(zero_vector, {0.7072f, 0, 0, 0.7072f});
    EXPECT_EQ(stored.rotation().w, 0.7072f);
    EXPECT_NEAR(combine(stored, {}).rotation().w, 0.7071068, 1e-6);
}

TEST(Frame, AnInvalidRotationLeavesTheOldOne) {
    Frame frame = facing(90);
    frame.set_rotate({0, 0, 0, 0});
    EXPECT_EQ(frame, facing(90));
}

TEST(Frame, CombiningScalesTheLocalOrigin) {
    EXPECT_THAT(combine(facing(90, {10, 0, 0}), Frame({0, 1, 1}), 2).origin, is_near({12, 0, 2}));
}

TEST(Frame, InterpolationIsSphericalAndTakesTheShortWay) {
    Frame frame;
    frame.set_rotate(interpolate_rotation(facing(0).rotation(), -facing(160).rotation(), 0.25f));
    EXPECT_NEAR(frame.get_heading(), 40, 1e-3);
}

} // namespace
} // namespace sweepscope::test
