#include "core/engine/rules/deviations.h"
#include "core/tools/conform/case_file.h"
#include "core/tools/conform/landblock_choice.h"
#include "core/tools/conform/stability.h"
#include "tests/support/reference_sweeps.h"
#include "tests/support/test_world.h"
#include "tests/tools/conform/conform_fixture.h"

#include <tbb/global_control.h>

namespace sweepscope::conform {
namespace {

using formats::AnswerKeys;

std::vector<Case> reference_cases() {
    std::vector<Case> cases;
    for (const test::ReferenceSweep& sweep : test::reference_sweeps()) {
        cases.push_back({sweep.name, sweep.request, {sweep.scene}});
    }
    return cases;
}

struct Examined {
    std::vector<Case> cases;
    std::vector<formats::RecordedAnswer> answers;
    ReasonSet reasons;

    explicit Examined(std::vector<Case> asked) : cases(std::move(asked)) {
        RequestRunner runner(demo(), {});
        RouteRecorder recorder;
        for (const Case& one : cases) {
            recorder.begin(one.request);
            const SweepResult& result = runner.run(one.request, one.surroundings, &recorder);
            answers.push_back(formats::recorded_answer_of(result));
            reasons |= recorder.end(result).reasons;
        }
    }

    /// Some case gets another answer under these rules, or once it has been edited.
    bool shows(const Rules& rules, const std::function<void(Case&)>& edit = [](Case&) {}) const {
        RequestRunner runner(demo(), rules);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            Case one = cases[i];
            edit(one);
            if (differing_keys(one, answers[i], runner) != AnswerKeys{}) {
                return true;
            }
        }
        return false;
    }
};

TEST(Generator, ItsCasesShowWhatTheReferenceSweepsShowAndSurviveRounding) {
    const Examined made(cases_of({.cases = 6000}));
    const Examined reference(reference_cases());
    EXPECT_GE((made.reasons & reference.reasons).count() * 100, reference.reasons.count() * 95);
    for (const Deviation& deviation : deviations()) {
        const Rules rules = with_deviation({}, deviation.name);
        const bool is_of_sweeps = deviation.seam != Seam::Locomotion && deviation.seam != Seam::Remotes;
        EXPECT_TRUE(!is_of_sweeps || made.shows(rules) || !reference.shows(rules)) << deviation.name;
    }
    for (float Mover::* height : {&Mover::step_up, &Mover::step_down}) {
        EXPECT_TRUE(made.shows({}, [&](Case& one) { std::get<SweepRequest>(one.request).mover.*height *= 0.8f; }));
    }
    Dice dice(5);
    EXPECT_FALSE(made.shows({}, [&](Case& one) { one.request = nudged_by_rounding(one.request, dice); }));

    RequestRunner runner(demo(), {});
    EXPECT_FALSE(made.shows({}, [&](Case& one) { one.surroundings = Surroundings::of(nearby_spawns(one, runner)); }))
        << "the nearby spawns alone must give the same answer";
}

TEST(Generator, TheSeedAloneDecidesTheCases) {
    CaseRecipe recipe{.cases = 700, .seed = 3, .landblocks = {LandblockId{0x0340}}};
    const std::vector<Case> cases = cases_of(recipe);
    EXPECT_EQ(cases.size(), 700);
    EXPECT_TRUE(std::ranges::all_of(
        cases, [](const Case& one) { return start_of(one.request).cell.landblock().value == 0x0340; }));

    const tbb::global_control one_thread(tbb::global_control::max_allowed_parallelism, 1);
    recipe.cases = 650;
    for (const Case& one : cases_of(recipe)) {
        ASSERT_EQ(std::ranges::count(cases, one), 1) << one.name;
    }
    recipe = {.cases = 1, .seed = 4, .landblocks = recipe.landblocks};
    EXPECT_EQ(std::ranges::count(cases, cases_of(recipe).front()), 0);
}

TEST(Generator, ItFindsTheOneStepOfAWorldThatItHasNeverSeen) {
    test::TestWorld level;
    level.add_static(level.add_gfx_obj(test::box_polygons({{-2, -2, 0}, {2, 2, 0.58f}})), Frame({50, 140, 0}));
    const auto world = open_world(embedded_source(level.source()));
    RequestRunner runner(world, {});
    std::size_t showing = 0;
    for (Case& one : cases_of({.cases = 1200}, world)) {
        const auto answer = formats::recorded_answer_of(runner.run(one.request, one.surroundings));
        std::get<SweepRequest>(one.request).mover.step_up *= 0.8f;
        showing += differing_keys(one, answer, runner) != AnswerKeys{} ? 1 : 0;
    }
    EXPECT_GE(showing, 3);
}

TEST(Generator, ItLeavesTheEmptyOceanAlone) {
    Dice dice(1);
    const std::vector<LandblockId> chosen = choose_landblocks(*demo()->world, 32, dice);
    EXPECT_THAT(chosen, testing::IsSupersetOf({LandblockId{0x4040}, LandblockId{0x0140}, LandblockId{0x403F}}));
    EXPECT_TRUE(std::ranges::none_of(chosen, [](LandblockId id) { return id.y() >= 0xF0; }));
}

TEST(Generator, ALandblockThatTheWorldLacksIsRefused) {
    EXPECT_THAT([] { cases_of({.landblocks = {LandblockId{0x7777}}}); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("no landblock 0x7777FFFF")));
}

TEST(Generator, ASweepWhoseSubStepsDependOnRoundingIsNotStable) {
    RequestRunner runner(demo(), {});
    Scout scout(runner, {});
    SweepRequest sweep = std::get<SweepRequest>(plain_cases(1).front().request);
    EXPECT_TRUE(is_stable(sweep, scout));
    sweep.to.frame.origin = sweep.from.frame.origin + Vec3{2 * sweep.mover.spheres[0].radius, 0, 0};
    EXPECT_FALSE(is_stable(sweep, scout));
}

// An engine that fuses its multiplications and additions takes the roof for a hit, and climbs it.
TEST(Generator, ASweepExactlyAlongAFaceThatItTouchesIsNotStable) {
    const Position from{CellId{0x4040001D}, Frame({80.020836f, 111.94149f, 97.204666f})};
    SweepRequest sweep{human_mover(), from, {from.cell, Frame({80.04f, 111.73f, 97.204666f})}};
    sweep.mover.flags = sweep.mover.flags | MoverFlags{MoverFlag::Contact, MoverFlag::OnWalkable};
    sweep.contact = Contact{{unit_z, -97.19966f}, from.cell};
    sweep.sliding = Vec3{1, 0, 0};
    RequestRunner runner(demo(), {});
    Scout scout(runner, {});
    EXPECT_FALSE(is_stable(sweep, scout));
}

TEST(CaseFile, SavedCasesReadBackAsTheyWereAndBadLinesAreCounted) {
    RequestRunner runner(demo(), {});
    const std::vector<Case> cases =
        cases_of({.cases = 80, .landblocks = {LandblockId{0x0340}}, .asking = Asking::Both});
    const test::ScratchFolder folder;
    Coverage coverage;
    const auto path = folder.write("set.jsonl", "\xEF\xBB\xBF" + cases_text(cases, runner) + "\r\n{\"name\": 1}\n");
    EXPECT_TRUE(read_cases(path, runner, coverage) == cases);
    ASSERT_EQ(coverage.skipped(), 1);
    EXPECT_THAT(coverage.gaps()[0].message, testing::HasSubstr("set.jsonl: line 82"));
    EXPECT_THROW(read_cases(folder.write("none.jsonl", "\n"), runner, coverage), Error);
}

} // namespace
} // namespace sweepscope::conform
