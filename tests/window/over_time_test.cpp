#include "core/model/scenario/recorded_paths.h"
#include "core/model/scenario/scenario_file.h"
#include "tests/support/made_up_walks.h"
#include "tests/window/window_fixture.h"
#include "widgets/model/panels.h"
#include "widgets/panels/plots/plot_view.h"

#include <QTextBrowser>
#include <QTreeView>

namespace sweepscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class OverTimeWindow : public WindowTest {
protected:
    std::string page_of(const QString& id) const { return find<QTextBrowser>(panel(id)).toPlainText().toStdString(); }
};

TEST_F(OverTimeWindow, ARecordedPathIsImportedComparedPlottedAndDiagnosed) {
    Scenario engines = load_scenario(example_path("run-and-jump"));
    engines.rules.no_landing_bounce = true;
    const sweepscope::Run faulty = run_scenario(engines);
    open_example("run-and-jump");
    choose_next_file(scratch().write("mine.csv", paths_csv(faulty)));
    press_action("scenario.import_paths");

    const Tick parting = document().cursor().tick;
    EXPECT_EQ(faulty.sample(0, parting - 1).origin, document().run()->sample(0, parting - 1).origin);
    EXPECT_NE(faulty.sample(0, parting).origin, document().cursor_sample()->origin);
    panel("compare");
    EXPECT_THAT(page_of("compare"), AllOf(HasSubstr(fmt::format("Tick {}. Your engine has player at", parting)),
                                          HasSubstr("no-landing-bounce, a known bug in handle_all_collisions.")));
    save_picture("recorded-path");
    document().set_tick(0);
    press_action("debug.first_difference");
    EXPECT_EQ(document().cursor().tick, parting);

    const std::vector<draw::Plot>& plots = find<ui::PlotView>(panel("plots"), "tick_plots").plots();
    EXPECT_EQ(plots.at(0).curves.at(0).y.at(parting - 1), 0);
    EXPECT_GT(plots.at(0).curves.at(0).y.at(parting), 0);
    EXPECT_EQ(plots.at(1).curves.back().y.at(parting), faulty.sample(0, parting).origin.z);
    save_picture("recorded-path-plots");

    click_link("compare", "Compare call by call");
    EXPECT_EQ(document().comparison_rules(), engines.rules);
    press_action("scenario.remove_paths");
    EXPECT_TRUE(document().scenario().recorded.rows().empty());
}

TEST_F(OverTimeWindow, AScenarioThatWasSavedWithPathsOpensOnTheirComparison) {
    Scenario scenario = load_scenario(example_path("run-and-jump"));
    add_recorded_paths(scenario, {{0.5, scenario.movers[0].id, scenario.movers[0].position}});
    save_scenario(scenario, scratch().path() / "saved.sweep");
    open(scratch().path() / "saved.sweep");
    EXPECT_TRUE(workspace().panels().is_in_front("compare"));
    EXPECT_THAT(page_of("compare"), HasSubstr("No cause was found for tick 15."));
}

TEST_F(OverTimeWindow, AStuckRecordThatMatchesLinksToTheOneThatWentWrong) {
    open(scratch().write("stuck.jsonl", as_lines(walk_into_phantom_wall())));
    click_link("causes", "Go to the first");
    EXPECT_THAT(page_of("why"), AllOf(HasSubstr("Matches retail"), HasSubstr("matches only because it starts with")));
    save_picture("inherited");
    click_link("why", "Go to the record that went wrong");
    EXPECT_THAT(page_of("why"), AllOf(HasSubstr("Differs from retail"), HasSubstr("makes 5 later records stuck")));
}

TEST_F(OverTimeWindow, ATickCaptureOpensOnTheSweepOfTheTickThatParts) {
    open(reference_directory() / "cases/ace/tick.jsonl");
    EXPECT_THAT(page_of("causes"), HasSubstr("heading-pitch-about-y"));
    EXPECT_THAT(page_of("why"), HasSubstr("your engine ends at"));
    EXPECT_EQ(document().trace()->sweeps.size(), 1);
    save_picture("tick-capture");
}

} // namespace
} // namespace sweepscope::test
