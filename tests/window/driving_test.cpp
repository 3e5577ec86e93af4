// Driving, playing and the timeline, by clicks and keys.
#include "core/tools/draw/result_color.h"
#include "tests/window/window_fixture.h"
#include "widgets/panels/editing/timeline.h"

#include <QAbstractItemView>
#include <QTest>

namespace sweepscope::test {
namespace {

class Driving : public WindowTest {
protected:
    void add_player_and_drive() const {
        open_demo_world();
        look_at(CellId{0x4040001D}, {83, 100, 94});
        press("B");
        click_at(hamlet(83, 97, 94));
        press("Ctrl+Return");
    }

    void wait_for_tick(Tick tick) const {
        ASSERT_TRUE(QTest::qWaitFor([&] { return document().cursor().tick >= tick; }, 120000));
    }

    /// Holds a key for at least so many ticks, and waits for the mover to come to rest.
    void hold(Qt::Key key, Tick ticks) const {
        const Tick until = document().cursor().tick + ticks;
        QTest::keyPress(viewport().input_window(), key);
        wait_for_tick(until);
        QTest::keyRelease(viewport().input_window(), key);
        wait();
    }

    std::vector<Sample> samples() const {
        std::vector<Sample> all;
        for (Tick tick = 0; tick <= document().run()->last_tick(); ++tick) {
            all.push_back(document().run()->sample(0, tick));
        }
        return all;
    }

    ui::Timeline& timeline() const { return dynamic_cast<ui::Timeline&>(panel("timeline")); }
};

TEST_F(Driving, WhatIsDrivenSurvivesUndoRedoSavingAndReopening) {
    add_player_and_drive();
    const Scenario undriven = document().scenario();
    hold(Qt::Key_W, 10);
    EXPECT_GT(document().cursor_sample()->origin.y, 99);
    hold(Qt::Key_D, 5);
    EXPECT_GT(document().cursor_sample()->position().frame.get_heading(), 15);
    hold(Qt::Key_Space, 10);
    save_picture("driving");
    press("Esc");
    const std::vector<Sample> driven = samples();
    EXPECT_TRUE(std::ranges::any_of(driven, [](const Sample& sample) { return sample.has(SampleFlag::Jumped); }));

    for (int i = 0; i < 3; ++i) {
        press("Ctrl+Z");
    }
    EXPECT_TRUE(document().scenario() == undriven);
    for (int i = 0; i < 3; ++i) {
        press("Ctrl+Y");
    }
    EXPECT_TRUE(samples() == driven);

    const std::filesystem::path path = scratch().path() / "driven.sweep";
    choose_next_file(path);
    press("Ctrl+S");
    EXPECT_FALSE(document().is_modified());
    restart();
    open(path);
    EXPECT_TRUE(samples() == driven);
}

TEST_F(Driving, ScrubbingBackAndDrivingOnReplacesWhatCameAfter) {
    add_player_and_drive();
    hold(Qt::Key_W, 12);
    const std::vector<Sample> first = samples();
    QTest::mouseClick(timeline().viewport(), Qt::LeftButton, {}, timeline().point_of(5, document().cursor().mover));
    wait();
    ASSERT_EQ(document().cursor().tick, 5);

    hold(Qt::Key_C, 6);
    const std::vector<Sample> second = samples();
    EXPECT_TRUE(std::equal(first.begin(), first.begin() + 6, second.begin()));
    // The run that was cut short goes no further than its ramp and its coast.
    EXPECT_LE(second.back().origin.y, first[0].origin.y + 1.51f);
    EXPECT_GT(second.back().origin.x, first[5].origin.x + 0.4f);
}

TEST_F(Driving, ShiftWalksAndLeavingLetsGoOfEveryKey) {
    add_player_and_drive();
    auto& panel_tree = find<QAbstractItemView>(panel("scenario"));
    QTest::keyPress(viewport().input_window(), Qt::Key_W, Qt::ShiftModifier);
    wait_for_tick(4);
    EXPECT_NEAR(document().run()->sample(0, 3).speed, 2.6f, 0.01f);
    // With the keyboard in a panel, as it is after a click on one.
    panel_tree.setFocus();
    QTest::keyClick(window().windowHandle(), Qt::Key_Escape);
    ASSERT_EQ(viewport().hud("editing.drive"), nullptr);
    EXPECT_EQ(std::get<input::Hold>(document().scenario().inputs.back().action).keys, Keys{});
}

TEST_F(Driving, TransportKeysStepPlayAndLoop) {
    open_example("cellar-ramp");
    const Tick last = document().run()->last_tick();
    press_action("play.first");
    press(".");
    press(".");
    press(",");
    EXPECT_EQ(document().cursor().tick, 1);
    press("End");
    press(".");
    EXPECT_EQ(document().cursor().tick, last);

    press("L");
    press(",");
    QTest::keyClick(viewport().input_window(), Qt::Key_Space);
    EXPECT_TRUE(QTest::qWaitFor([&] { return document().cursor().tick < last - 1; }, 120000));
    press("Space");
}

TEST_F(Driving, TheTimelineShowsResultsAndLeadsIntoATicksSweep) {
    open_example("cottage-door");
    const Cursor hit = document().cursor();
    ASSERT_NE(document().cursor_sample()->result, TransitionState::OK);
    EXPECT_GT(count_pixels(timeline().grab().toImage(), draw::color_of(document().cursor_sample()->result)), 20);
    EXPECT_NE(viewport().overlay("editing.trails"), nullptr);

    press_action("play.first");
    QTest::mouseDClick(timeline().viewport(), Qt::LeftButton, {}, timeline().point_of(hit.tick, hit.mover));
    wait();
    EXPECT_EQ(document().cursor(), (Cursor{hit.tick, hit.mover, 0}));
}

} // namespace
} // namespace sweepscope::test
