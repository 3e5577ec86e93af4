#include "core/formats/report/report_file.h"
#include "core/tools/conform/case_file.h"
#include "core/tools/conform/conformance_report.h"
#include "core/tools/conform/fault_export.h"
#include "tests/tools/conform/conform_fixture.h"

namespace sweepscope::conform {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Case> hamlet_cases(std::size_t count, Asking asking = Asking::Sweeps) {
    return cases_of({.cases = count, .landblocks = {LandblockId{0x4040}}, .asking = asking});
}

TEST(Conformance, AnEngineThatOnlyRoundsOtherwisePassesSweepsAndPlacements) {
    const Conformance run = tested(fake_engine({"nudge=*"}), hamlet_cases(500, Asking::Both));
    EXPECT_EQ(run.count(CaseStatus::Passed), 500);
    EXPECT_TRUE(run.faults.empty() && run.coverage.complete());
    EXPECT_TRUE(std::ranges::any_of(run.cases, [](const Case& one) { return one.request.index() == 1; }));
}

TEST(Conformance, ASwitchIsNamedShrunkAndSavedAsATestThatNeedsNoOtherDats) {
    const EngineOptions faulty = fake_engine({"deviation=spheres-as-cylinders"});
    const Conformance run = tested(faulty, hamlet_cases(400));
    ASSERT_FALSE(run.faults.empty());
    const EngineFault& fault = run.faults.front();
    EXPECT_THAT(fault.switches, ElementsAre("spheres-as-cylinders"));
    EXPECT_EQ(fault.cases.size(), run.count(CaseStatus::Differs));
    RequestRunner runner(demo(), {});
    EXPECT_LE(runner.run(fault.example.example.request, fault.example.example.surroundings).sub_steps, 2);
    EXPECT_EQ(mover_of(fault.example.example.request).sphere_count, 1);

    const test::ScratchFolder folder;
    Progress progress;
    const repro::Export saved = prepare_fault_export(run.faults, demo(), {}, folder.path(), progress);
    EXPECT_LT(saved.staging->bytes(), 100'000);
    saved.staging->publish(false);
    const auto small = open_world({.dats = folder.path()});
    RequestRunner reader(small, {});
    Coverage coverage;
    const std::vector<Case> cases = read_cases(folder.path() / exported_cases_file, reader, coverage);
    EXPECT_EQ(tested(faulty, cases, small).count(CaseStatus::Differs), run.faults.size());
    EXPECT_EQ(tested(fake_engine(), cases, small).count(CaseStatus::Passed), run.faults.size());
}

TEST(Conformance, AShortStepIsPutDownToItsFunctionAndShowsInTheTableOfRules) {
    const EngineOptions faulty = fake_engine({"short-step-up=*"});
    const Conformance run = tested(faulty, hamlet_cases(1200));
    RequestRunner runner(demo(), {});
    const formats::Json report = formats::to_json(conformance_report(run, faulty, runner));
    EXPECT_EQ(report["causes"].at(0)["function"], "step_up");
    EXPECT_TRUE(report["causes"].at(0)["switches"].empty());
    const auto rule = [&](const char* name) {
        return *std::ranges::find_if(report["rules"], [&](const formats::Json& row) { return row["name"] == name; });
    };
    EXPECT_LT(rule("step_up")["passed"], rule("step_up")["cases"]);
    EXPECT_GT(rule("viewer passes creature")["cases"], 0);
    EXPECT_EQ(rule("viewer passes creature")["passed"], rule("viewer passes creature")["cases"]);
    EXPECT_EQ(rule("no room")["cases"], 0);
}

TEST(Conformance, ShrinkingNeverLengthensASweepToRoundItsNumbers) {
    RequestRunner runner(demo(), {});
    Case one = plain_cases(1).front();
    auto& sweep = std::get<SweepRequest>(one.request);
    sweep.from.frame.origin.y = 60.31f;
    sweep.to.frame.origin = {60, 60.62f, 94.5f};
    const std::vector<Case> simpler = simpler_cases(one, runner);
    const auto target_y = [](const Case& other) { return target_of(other.request).frame.origin.y; };
    EXPECT_EQ(std::ranges::count(simpler, 61.0f, target_y), 0);
    EXPECT_GT(std::ranges::count(simpler, 60.6f, target_y), 0);
}

TEST(Conformance, AReportHoldsNoFolderFromTheEnginesStderr) {
    const EngineOptions crashing = fake_engine({"crash=case-1"});
    RequestRunner runner(demo(), {});
    const std::string text = to_markdown(conformance_report(tested(crashing, plain_cases(2)), crashing, runner));
    EXPECT_THAT(text, HasSubstr("NullReferenceException in Port.cs"));
}

} // namespace
} // namespace sweepscope::conform
