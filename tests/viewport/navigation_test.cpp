#include "tests/support/matchers.h"
#include "tests/viewport/viewport_fixture.h"

namespace sweepscope::test {
namespace {

struct CountingTool : ui::ViewportTool {
    bool press(const ui::PointerEvent& /*event*/) override { return takes_drags; }
    void drag(const ui::PointerEvent& /*event*/) override { ++drags; }
    bool click(const ui::PointerEvent& /*event*/) override { return ++clicks > 0; }
    bool double_click(const ui::PointerEvent& /*event*/) override { return ++double_clicks > 0; }
    bool claims_key(const QKeyEvent& event) const override { return event.key() == Qt::Key_W; }
    bool key_press(const QKeyEvent& event) override { return claims_key(event) && ++keys > 0; }

    bool takes_drags = false;
    int drags = 0;
    int clicks = 0;
    int double_clicks = 0;
    int keys = 0;
};

class Navigation : public ViewportTest {
protected:
    void drag(Qt::MouseButton button, const QPoint& from, const QPoint& to) {
        QTest::mousePress(view.input_window(), button, {}, from);
        QTest::mouseMove(view.input_window(), (from + to) / 2);
        QTest::mouseMove(view.input_window(), to);
        QTest::mouseRelease(view.input_window(), button, {}, to);
    }
};

TEST_F(Navigation, DraggingOrbitsAboutTheTarget) {
    drag(Qt::LeftButton, {200, 150}, {300, 50});
    EXPECT_FLOAT_EQ(view.camera().heading, 30);
    EXPECT_FLOAT_EQ(view.camera().pitch, -60);
    EXPECT_EQ(view.camera().target, at(0, 0, 0));
}

TEST_F(Navigation, PanningKeepsTheGroundUnderThePointer) {
    drag(Qt::MiddleButton, pixel_of(at(1, 1, 0)), {80, 220});
    EXPECT_LE((pixel_of(at(1, 1, 0)) - QPoint(80, 220)).manhattanLength(), 1);
}

TEST_F(Navigation, TheWheelZoomsToThePointer) {
    const QPoint pointer = pixel_of(at(3, 2, 0));
    QWheelEvent wheel(pointer, pointer, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(view.input_window(), &wheel);
    EXPECT_LT(view.camera().distance, 6);
    EXPECT_LE((pixel_of(at(3, 2, 0)) - pointer).manhattanLength(), 2);
}

TEST_F(Navigation, LookingTurnsAboutTheEye) {
    const Spot eye = view.camera().eye();
    drag(Qt::RightButton, {200, 150}, {260, 50});
    EXPECT_GT(view.camera().pitch, -80);
    EXPECT_THAT(view.camera().eye().in(far_block), is_near(eye.point));
}

TEST_F(Navigation, AHeldKeyFliesLevel) {
    QTest::keyPress(view.input_window(), Qt::Key_W);
    EXPECT_TRUE(QTest::qWaitFor([this] { return view.camera().target.point.y > 96.5f; }));
    QTest::keyRelease(view.input_window(), Qt::Key_W);
    EXPECT_NEAR(view.camera().target.point.x, 96, 0.001);
    EXPECT_NEAR(view.camera().eye().point.z, 10, 0.001);
}

TEST_F(Navigation, AToolGetsClicksAndLeavesDragsToTheCamera) {
    CountingTool tool;
    CountingTool fallback;
    view.add_tool(&tool);
    view.add_fallback_tool(&fallback);
    QTest::mouseClick(view.input_window(), Qt::LeftButton, {}, {100, 100});
    drag(Qt::LeftButton, {200, 150}, {300, 150});
    EXPECT_EQ(tool.clicks, 1);
    EXPECT_EQ(fallback.clicks, 0);
    EXPECT_FLOAT_EQ(view.camera().heading, 30);

    QTest::mouseDClick(view.input_window(), Qt::LeftButton, {}, {50, 50});
    EXPECT_EQ(tool.clicks, 2);
    EXPECT_EQ(tool.double_clicks, 1);
}

TEST_F(Navigation, WhatAToolTakesDoesNotMoveTheCamera) {
    CountingTool tool;
    tool.takes_drags = true;
    view.add_tool(&tool);
    const Camera before = view.camera();
    drag(Qt::LeftButton, {200, 150}, {300, 150});
    QTest::keyClick(view.input_window(), Qt::Key_W);
    EXPECT_EQ(tool.drags, 2);
    EXPECT_EQ(tool.clicks, 0);
    EXPECT_EQ(tool.keys, 1);
    EXPECT_EQ(view.camera(), before);
}

TEST_F(Navigation, NavigatingEndsLookingThroughAnotherCamera) {
    view.look_through(Camera::looking(at(0, -3, 2), at(0, 0, 1).point));
    EXPECT_THAT(view.camera().eye().point, is_near(at(0, -3, 2).point));
    drag(Qt::LeftButton, {200, 150}, {300, 150});
    EXPECT_FALSE(view.is_looking_through());
}

} // namespace
} // namespace sweepscope::test
