#include "core/base/files.h"
#include "tests/window/window_fixture.h"
#include "widgets/panels/plots/plot_view.h"

#include <QApplication>
#include <QTest>
#include <QTextBrowser>
#include <QWheelEvent>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;

class PlotsWindow : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        open_example("cellar-ramp");
    }
    ui::PlotView& ticks() const { return find<ui::PlotView>(panel("plots"), "tick_plots"); }
    void click(const ui::PlotView& view, std::size_t plot, double x) const {
        view.canvas().grab(); // it is laid out as it is drawn
        QTest::mouseClick(&view.canvas(), Qt::LeftButton, {}, view.pixel_of(plot, x));
        wait();
    }
};

TEST_F(PlotsWindow, AClickMovesTheCursorToATickAndThenToASubStep) {
    click(ticks(), 1, 20);
    EXPECT_EQ(document().cursor().tick, 20);
    EXPECT_EQ(ticks().plots().at(0).curves.back().y.at(20), document().cursor_sample()->origin.z);

    const auto& sub_steps = find<ui::PlotView>(panel("plots"), "sub_step_plot");
    EXPECT_EQ(sub_steps.plots().at(0).curves.back().y.back(), document().cursor_sample()->origin.z);
    click(sub_steps, 0, 1);
    const auto* returned = document().trace()->events.at(document().cursor().event).as<CallReturned>();
    ASSERT_NE(returned, nullptr);
    EXPECT_EQ(returned->call, Call::SubStep);
    EXPECT_EQ(document().cursor().tick, 20);
    save_picture("plots");
}

TEST_F(PlotsWindow, TheSpeedPlotAndWhyShowTheCoast) {
    click(ticks(), 1, 82);
    EXPECT_EQ(ticks().plots().at(1).curves.back().phases.at(82), "coast");
    save_picture("plots-coast");
    EXPECT_THAT(find<QTextBrowser>(panel("why")).toPlainText().toStdString(), HasSubstr("It is coasting"));
}

TEST_F(PlotsWindow, ThePlotsZoomTogether) {
    click_button(panel("plots"), "Polygon tests");
    wait();
    ASSERT_EQ(ticks().plots().size(), 4);
    const auto whole = ticks().shown_range(3);
    const QPoint at = ticks().pixel_of(0, 20);
    QWheelEvent wheel(at, ticks().canvas().mapToGlobal(at), {}, {0, 600}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&ticks().canvas(), &wheel);
    EXPECT_LT(ticks().shown_range(3).second, whole.second);
    EXPECT_EQ(ticks().shown_range(3), ticks().shown_range(0));
    press_action("plots.fit");
    EXPECT_EQ(ticks().shown_range(3), whole);
}

TEST_F(PlotsWindow, AComparisonDrawsAndExportsBothCurves) {
    document().edit("Rename", [](Scenario& scenario) { scenario.movers.front().name = "=1+\"2\""; });
    document().set_comparison_rules(Rules{.building_radial_query = true});
    wait();
    const std::vector<draw::Curve> heights = ticks().plots().at(0).curves;
    ASSERT_EQ(heights.size(), 2);
    EXPECT_LT(heights[0].y.back(), heights[1].y.back() - 0.5);
    save_picture("plots-compared");

    choose_next_file(scratch().path() / "plots.png");
    press_action("plots.export_png");
    EXPECT_GT(
        count_pixels(QImage(QString::fromStdString(to_utf8(scratch().path() / "plots.png"))), colors::other_run, 40),
        50);
    choose_next_file(scratch().path() / "plots.csv");
    press_action("plots.export_csv");
    const std::string csv = read_file(scratch().path() / "plots.csv");
    EXPECT_THAT(csv, testing::StartsWith("id,name,rules,tick,sub_step,result,height,speed,"));
    EXPECT_THAT(csv, HasSubstr(",\"'=1+\"\"2\"\"\",compared,20,,"));
    EXPECT_THAT(csv, HasSubstr(",scenario,20,,"));
}

} // namespace
} // namespace sweepscope::test
