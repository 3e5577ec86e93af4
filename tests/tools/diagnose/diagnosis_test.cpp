#include "core/engine/rules/deviations.h"
#include "core/model/trace/trace_recorder.h"
#include "tests/tools/diagnose/planted.h"

#include <gmock/gmock.h>

namespace sweepscope::test {
namespace {

using diagnose::Cause;
using diagnose::Confidence;
using diagnose::Diagnosis;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using what_if::Operation;

class Diagnosing : public testing::Test, public PlantedCaptures {
protected:
    /// The engine is retail's, but is given another request than the one that is recorded.
    PlantedEngine with_request(const std::function<void(SweepRequest&)>& change) {
        return [this, change](const diagnose::SweepSample& sample) {
            auto request = std::get<SweepRequest>(sample.request);
            change(request);
            return logged(runner.run(request, sample.surroundings));
        };
    }

    static std::vector<std::string> switches_named(const Diagnosis& diagnosis) {
        std::vector<std::string> names;
        for (const Cause& cause : diagnosis.causes) {
            names.insert(names.end(), cause.switches.begin(), cause.switches.end());
        }
        return names;
    }
};

TEST_F(Diagnosing, RanksTheSampleBugsFirstFromThirtyRecords) {
    int first = 0;
    int bugs = 0;
    for (const auto& file : std::filesystem::directory_iterator(reference_directory() / "bugs")) {
        const formats::Json bug = read_bug(file.path().stem().string());
        const Diagnosis diagnosis = diagnosis_of(capture(from_file(bug), 8, 22));
        const auto functions = bug["functions"].get<std::vector<std::string>>();
        ASSERT_FALSE(diagnosis.causes.empty()) << file.path();
        first += std::ranges::count(functions, diagnosis.causes.front().function) > 0 ? 1 : 0;
        ++bugs;
    }
    EXPECT_EQ(bugs, 16);
    EXPECT_GE(first, 14);
}

TEST_F(Diagnosing, SaysWhatRetailDoesWhatTheEngineDoesAndHowSureThatIs) {
    const formats::Json bug = read_bug("tiny-slides-allowed");
    const std::vector<diagnose::SweepSample> samples = capture(from_file(bug), 50, 200);
    const Diagnosis diagnosis = diagnosis_of(samples);
    const Cause& cause = diagnosis.causes.front();

    EXPECT_EQ(cause.confidence, Confidence::Proved);
    EXPECT_EQ(cause.records.size(), 50);
    const std::string text = describe(cause, diagnosis).text();
    EXPECT_THAT(text, HasSubstr("slide_sphere, in 50 of 50 differing sweeps. In retail, "));
    EXPECT_THAT(text, HasSubstr("answers as if a slide of under 14 mm were made instead of refused"));
    EXPECT_THAT(text, HasSubstr("gives your result in all 50, and all 200 matching sweeps still match"));
    EXPECT_THAT(cause.background, HasSubstr("14 mm"));
    EXPECT_THAT(switches_named(diagnosis), IsEmpty());
    EXPECT_THAT(diagnosis.explained_by, IsEmpty());

    const diagnose::SweepSample& simplest = *std::ranges::find(samples, cause.simplest, &diagnose::SweepSample::index);
    const Trace trace = trace_sweep(runner, simplest.request, simplest.surroundings);
    ASSERT_LT(cause.event, trace.size());
    ASSERT_NE(trace.events[cause.event].as<CallEntered>(), nullptr);
    EXPECT_EQ(trace.events[cause.event].as<CallEntered>()->call, Call::SlideSphere);
}

TEST_F(Diagnosing, FitsAWrongStepHeight) {
    const auto engine = with_request([](SweepRequest& request) { request.mover.step_up = 0.2f; });
    const Diagnosis diagnosis = diagnosis_of(capture(engine, 60, 800));
    const Cause& cause = diagnosis.causes.front();
    ASSERT_TRUE(cause.what_if);
    EXPECT_EQ(cause.what_if->lever, Lever::StepUpHeight);
    EXPECT_NEAR(std::get<float>(changed_value(cause.what_if->change, 0.6f)), 0.2f, 0.05f);
    EXPECT_THAT(cause.finding.text(), HasSubstr("as if step-up were "));
}

TEST_F(Diagnosing, PrefersAHeadThatIsNotTestedToOneWithAnImpossibleRadius) {
    const what_if::TraitCondition in_the_air{what_if::Circumstance::OnGround, false};
    const auto engine = with_what_ifs({{Lever::HasHead, Call::BspFindCollisions, {Operation::Never}, {in_the_air}}});
    const Diagnosis diagnosis = diagnosis_of(capture(engine, 8, 22));
    EXPECT_EQ(diagnosis.causes.at(0).what_if->lever, Lever::HasHead);
    EXPECT_EQ(diagnosis.causes.at(0).function, "bsp_find_collisions");
}

TEST_F(Diagnosing, FitsAnObjectThatStandsElsewhere) {
    const ObjectId creature{0x80000002};
    std::vector<Spawn> moved = runner.spawns({"crowd"}, LandblockId{0x4040});
    std::ranges::find(moved, creature, &Spawn::id)->position.frame.origin.y += 0.2f;
    const Surroundings wrong = Surroundings::of(moved);
    const auto engine = [&](const diagnose::SweepSample& sample) {
        return logged(runner.run(sample.request, sample.surroundings.scene == "crowd" ? wrong : sample.surroundings));
    };
    const Diagnosis diagnosis = diagnosis_of(capture(engine, 12, 100));
    const Cause& cause = diagnosis.causes.front();
    ASSERT_TRUE(cause.what_if);
    EXPECT_EQ(cause.what_if->element, Element::of(creature)) << cause.finding.text();
    EXPECT_NEAR(cause.what_if->change.offset[1], 0.2f, 0.01f);
}

TEST_F(Diagnosing, SplitsTheRecordsAmongSeveralBugs) {
    const auto engine = with_what_ifs({{Lever::LeavesGround, Call::SubStep, {Operation::Never}},
                                       {Lever::WaterDepth, Call::FindEnvCollisions, {Operation::Scale, 0}}},
                                      with_deviation({}, "viewer-step-clip"));
    const Diagnosis diagnosis = diagnosis_of(capture(engine, 120, 400));
    std::vector<std::string> functions;
    std::set<std::size_t> records;
    std::size_t count = 0;
    for (const Cause& cause : diagnosis.causes) {
        functions.push_back(cause.is_alternative ? "" : cause.function);
        records.insert(cause.records.begin(), cause.records.end());
        count += cause.records.size();
    }
    EXPECT_THAT(functions, testing::IsSupersetOf({"sub-step", "find_env_collisions", "adjust_to_plane"}));
    EXPECT_THAT(switches_named(diagnosis), ElementsAre("viewer-step-clip"));
    EXPECT_EQ(records.size(), 120);
    EXPECT_EQ(count, 120);
}

TEST_F(Diagnosing, DoesNotNameASwitchThatWouldChangeAMatchingRecord) {
    const auto engine = with_what_ifs({}, with_deviation({}, "terrain-only"));
    std::vector<diagnose::SweepSample> samples = capture(engine, 9, 20);
    EXPECT_THAT(switches_named(diagnosis_of(samples)), Contains("terrain-only"));

    for (diagnose::SweepSample& sample : samples) {
        const SweepResult& retail = runner.run(sample.request, sample.surroundings);
        if (differing_keys(sample.answer, retail).bits() != 0) {
            sample.answer = logged(retail);
            break;
        }
    }
    const Diagnosis diagnosis = diagnosis_of(samples);
    EXPECT_THAT(switches_named(diagnosis), testing::Not(Contains("terrain-only")));
    for (const auto& [record, sets] : diagnosis.explained_by) {
        EXPECT_THAT(sets, testing::Not(Contains(Contains("terrain-only"))));
    }
}

TEST_F(Diagnosing, DoesNotBlameASwitchThatGivesOnlySomeAnswersOfANewBugInTheSamePlace) {
    const formats::Json bug = read_bug("cliff-half-turn");
    const Diagnosis diagnosis = diagnosis_of(capture(from_file(bug), 16, 300));
    EXPECT_THAT(switches_named(diagnosis), IsEmpty());
    EXPECT_EQ(diagnosis.causes.front().function, "cliff_slide");
}

TEST_F(Diagnosing, ShowsASwitchWithTheWrongCellAsANearMiss) {
    std::vector<diagnose::SweepSample> samples = capture(with_what_ifs({}, with_deviation({}, "terrain-only")), 3, 0);
    for (diagnose::SweepSample& sample : samples) {
        sample.answer.cell->value ^= 1;
    }
    const Diagnosis diagnosis = diagnosis_of(samples);
    EXPECT_THAT(switches_named(diagnosis), IsEmpty());
    EXPECT_THAT(diagnosis.near_misses, Contains(testing::Field(&diagnose::NearMiss::name, "terrain-only")));
}

TEST_F(Diagnosing, CallsWhatItCannotReproduceACorrelation) {
    std::mt19937 random(3);
    const auto engine = [&](const diagnose::SweepSample& sample) {
        formats::RecordedAnswer answer = sample.answer;
        if (answer.contact && *answer.contact && (*answer.contact)->water.value_or(false)) {
            *answer.origin += Vec3(random() % 50 + 1, random() % 50 + 1, random() % 50 + 1) * 0.013f;
        }
        return answer;
    };
    const Diagnosis diagnosis = diagnosis_of(capture(engine, 10, 40));
    for (const Cause& cause : diagnosis.causes) {
        EXPECT_NE(cause.confidence, Confidence::Proved) << cause.finding.text();
    }
    EXPECT_THAT(diagnosis.causes.front().evidence.text(), HasSubstr("only a correlation"));
}

TEST_F(Diagnosing, GivesTheSameDiagnosisEachTimeAndCanBeCancelled) {
    const formats::Json bug = read_bug("sphere-fat");
    const std::vector<diagnose::SweepSample> samples = capture(from_file(bug), 6, 20);
    const Diagnosis first = diagnosis_of(samples);
    const Diagnosis second = diagnosis_of(samples);
    ASSERT_EQ(first.causes.size(), second.causes.size());
    for (std::size_t i = 0; i < first.causes.size(); ++i) {
        EXPECT_EQ(describe(first.causes[i], first), describe(second.causes[i], second));
    }
    Progress progress;
    progress.cancel();
    EXPECT_THROW(diagnose::diagnose(world, {}, samples, progress), Cancelled);
}

} // namespace
} // namespace sweepscope::test
