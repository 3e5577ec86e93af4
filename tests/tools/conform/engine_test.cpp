#include "core/tools/conform/conformance_report.h"
#include "tests/tools/conform/conform_fixture.h"

namespace sweepscope::conform {
namespace {

using enum Fate;
using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<Reply> replies_of(const EngineOptions& options, std::size_t count) {
    Progress progress;
    return Engine(options, demo()).ask(plain_cases(count), progress);
}

std::vector<Fate> fates_of(const EngineOptions& options, std::size_t count) {
    std::vector<Fate> fates;
    std::ranges::transform(replies_of(options, count), std::back_inserter(fates), &Reply::fate);
    return fates;
}

TEST(Engine, ACrashIsOneCasesFaultAndTheRestAreStillAsked) {
    const std::vector<Reply> replies =
        replies_of(fake_engine({"crash=case-0", "crash=case-300", "crash=case-899"}), 900);
    EXPECT_EQ(std::ranges::count(replies, Answered, &Reply::fate), 897);
    for (const std::size_t i : {0U, 300U, 899U}) {
        EXPECT_EQ(replies[i].fate, Crashed);
        EXPECT_THAT(*replies[i].answer.error, AllOf(HasSubstr("status 3"), HasSubstr("NullReferenceException")));
    }
}

TEST(Engine, AHangIsOneCasesFault) {
    EngineOptions options = fake_engine({"hang=case-1"});
    options.timeout = Seconds(2);
    EXPECT_THAT(fates_of(options, 3), ElementsAre(Answered, Hung, Answered));
}

TEST(Engine, AnAnswerThatIsNoneIsItsOwnCasesFault) {
    EXPECT_THAT(fates_of(fake_engine({"garble=case-0", "skip=case-2", "refuse=case-4", "garble=case-5"}), 6),
                ElementsAre(Garbled, Answered, Ignored, Answered, Refused, Garbled));
    EXPECT_THAT(fates_of(fake_engine({"omit=name", "garble=case-1"}), 4),
                ElementsAre(Answered, Garbled, Answered, Answered));
}

TEST(Engine, AnAnswerUnderAnotherNameIsCalledThat) {
    const std::vector<Reply> replies = replies_of(fake_engine({"misname=case-1"}), 3);
    EXPECT_EQ(replies[1].fate, Garbled);
    EXPECT_THAT(*replies[1].answer.error, HasSubstr("which is the answer to no waiting query"));
}

// There are more cases than its pipe holds, and it reads only the first.
TEST(Engine, NoAnswerIsTakenForAQueryThatWasNeverSent) {
    EngineOptions options = fake_engine({"run-ahead=*"});
    options.patience = Seconds(0);
    EXPECT_THAT(fates_of(options, 2000), testing::Contains(Garbled).Times(1));
}

TEST(Engine, ChatterOnEitherStreamIsPassedOverAndCounted) {
    const Conformance run = tested(fake_engine({"chatter=*"}), plain_cases(100));
    EXPECT_EQ(run.count(CaseStatus::Passed), 100);
    EXPECT_EQ(run.chatter, 200);
}

TEST(Engine, OneThatIsSlowOrNeverFlushesIsStillHeard) {
    EXPECT_THAT(fates_of(fake_engine({"dawdle=case-1"}), 3), Each(Answered));
    EXPECT_THAT(fates_of(fake_engine({"buffer=*"}), 50), Each(Answered));
}

TEST(Engine, OneThatNeverAnswersGetsOneMessageWithItsStderr) {
    const auto expect_message = [](const EngineOptions& options, const char* text) {
        EXPECT_THAT([&] { replies_of(options, 5); }, ThrowsMessage<Error>(HasSubstr(text)));
    };
    expect_message(fake_engine({"crash=*"}), "never answered");
    expect_message(fake_engine({"crash=*"}), "NullReferenceException");
    expect_message(fake_engine({"garble=*"}), "Object reference not set");
    expect_message({{"no-such-program; echo"}}, "cannot be started");
    EngineOptions silent = fake_engine({"hang=*"});
    silent.timeout = Seconds(0.1);
    expect_message(silent, "no answer within 0.3 s");
}

TEST(Engine, CasesLeftWhenPatienceRunsOutAreNotPassed) {
    EngineOptions options = fake_engine({"crash=case-1"});
    options.patience = Seconds(0);
    const Conformance run = tested(options, plain_cases(5));
    EXPECT_EQ(run.count(CaseStatus::Passed), 1);
    EXPECT_EQ(run.count(CaseStatus::Failed), 1);
    EXPECT_EQ(run.coverage.count(GapKind::Undecided), 3);
}

TEST(Engine, CancellingEndsAWaitForAHungEngine) {
    Progress progress;
    progress.cancel();
    EXPECT_THROW(Engine(fake_engine({"hang=*"}), demo()).ask(plain_cases(1), progress), Cancelled);
}

TEST(Engine, KeysLeftOutAreNotComparedAndTheReportSaysWhich) {
    const EngineOptions options = fake_engine({"omit=sliding", "omit=steps"});
    const Conformance run = tested(options, plain_cases(3));
    EXPECT_EQ(run.count(CaseStatus::Passed), 3);
    RequestRunner runner(demo(), {});
    EXPECT_EQ(formats::to_line(conformance_report(run, options, runner).extra["notCompared"]),
              R"(["sliding","steps","calls"])");
}

TEST(Engine, APlacementsStepsCountNeitherInItsVerdictNorInACause) {
    std::vector<Case> cases = plain_cases(2);
    cases[1].request = PlacementRequest{human_mover(), start_of(cases[0].request)};
    const Conformance run = tested(fake_engine({"disagree=case-0", "list-steps=case-1"}), cases);
    EXPECT_EQ(run.verdicts[1].outcome, CaseStatus::Passed);
    EXPECT_THAT(run.faults, ElementsAre(testing::Field(&EngineFault::cases, ElementsAre(0))));
}

TEST(Engine, AnAnswerWithNoPositionHasNotBeenChecked) {
    const Conformance run = tested(fake_engine({"omit=position"}), plain_cases(3));
    EXPECT_EQ(run.count(CaseStatus::Passed), 0);
    EXPECT_EQ(run.coverage.count(GapKind::Undecided), 3);
}

TEST(Engine, ACrashIsShrunkAndReported) {
    const Conformance run = tested(fake_engine({"crash=case-1"}), plain_cases(3));
    ASSERT_EQ(run.faults.size(), 1);
    EXPECT_EQ(run.faults[0].function, "(engine crashed)");
    EXPECT_THAT(run.faults[0].cases, ElementsAre(1));
    EXPECT_EQ(mover_of(run.faults[0].example.example.request).sphere_count, 1);
}

} // namespace
} // namespace sweepscope::conform
