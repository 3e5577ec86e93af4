#include "core/model/scenario/query_answerer.h"
#include "tests/support/made_up_walks.h"
#include "tests/tools/captures/replay_fixture.h"

namespace sweepscope::captures {
namespace {

using diagnose::Confidence;
using formats::Json;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class TickCapture : public ReplayTest {
protected:
    /// The reference's tick queries of one group, as an engine with these rules answers them.
    static std::vector<Json> answered_under(const Rules& rules, std::string_view group) {
        std::vector<Json> lines = test::reference_cases("tick", group);
        QueryAnswerer engine(open_world({}), rules);
        for (Json& line : lines) {
            line["expect"] = engine.answer(QueryMode::Ticks, formats::to_line(line));
        }
        return lines;
    }

    /// A body in the open air, whose height in the other engine is `drop(t)` less after t seconds.
    static Json falling(const std::function<double(double)>& drop) {
        Json line = Json::parse(R"({"from": {"cell": "0x40400014", "origin": [60, 80, 130]},
                                    "mover": {"setup": "0x02000001", "state": "0x400"}})");
        for (int tick = 1; tick <= 20; ++tick) {
            line["ticks"].push_back({{"dt", 0.05}});
            line["expect"]["ticks"].push_back({{"position", {{"origin", {60, 80, 130 - drop(tick * 0.05)}}}}});
        }
        line["ticks"][0]["velocity"] = {0, 0, -1};
        return line;
    }

    void replay_lines(const std::vector<Json>& lines) { replay_text(test::as_lines(lines)); }
};

TEST_F(TickCapture, RetailsAnswersMatch) {
    replay_lines(test::reference_cases("tick", "cellar"));
    ASSERT_GT(capture.checks.size(), 3);
    EXPECT_THAT(agreements(), Each(Agreement::Matches));
}

TEST_F(TickCapture, ASwitchIsNamed) {
    replay_lines(answered_under(with_deviation({}, "no-landing-bounce"), "cellar"));
    const CaptureDiagnosis found = diagnosis();
    ASSERT_EQ(found.causes.size(), 1);
    EXPECT_THAT(found.causes[0].switches, ElementsAre("no-landing-bounce"));
    EXPECT_EQ(found.causes[0].records, differing_records(capture.checks));
    EXPECT_EQ(found.explained_by.size(), found.differing);
    EXPECT_THAT(detail(found.causes[0].simplest).verdict->sentence.text(), HasSubstr("has the velocity"));
}

TEST_F(TickCapture, AnUnknownBugInASweepGoesToTheDiagnosisOfSweeps) {
    std::vector<Json> lines = test::reference_cases("tick", "crowd");
    QueryAnswerer engine(open_world({}), {});
    for (Json& line : lines) {
        Json without_creatures = line;
        without_creatures["scene"] = "empty";
        line["expect"] = engine.answer(QueryMode::Ticks, formats::to_line(without_creatures));
    }
    // These rule out an engine that collides with nothing at all.
    std::ranges::move(test::reference_cases("tick", "cottage-wall"), std::back_inserter(lines));
    replay_lines(lines);
    const Cause cause = diagnosis().causes.at(0);
    EXPECT_EQ(cause.records, differing_records(capture.checks));
    EXPECT_EQ(cause.function, "FindObjCollisions");
    EXPECT_THAT(cause.evidence.text(), HasSubstr("only the sweep of its first differing tick"));
}

TEST_F(TickCapture, AWrongGravityIsMeasured) {
    replay_lines({falling([](double t) { return t + 4.9 * t * t; })});
    EXPECT_THAT(agreements(), ElementsAre(Agreement::Matches));
    replay_lines({falling([](double t) { return t + 9.81 / 2 * t * t; })});
    const Cause cause = diagnosis().causes.at(0);
    EXPECT_EQ(cause.function, "calc_acceleration");
    EXPECT_THAT(cause.finding.text(), HasSubstr("gravity were 9.81 m/s², not 9.8"));
}

TEST_F(TickCapture, WhatNothingReproducesIsOnlyACorrelation) {
    // The velocity is updated before the position, and not after it.
    replay_lines({falling([](double t) { return t + 4.9 * t * (t + 0.05); })});
    const Cause cause = diagnosis().causes.at(0);
    EXPECT_EQ(cause.function, "UpdatePhysicsInternal");
    EXPECT_EQ(cause.confidence, Confidence::Correlated);
    EXPECT_THAT(cause.evidence.text(), HasSubstr("Nothing was found that reproduces"));
}

TEST_F(TickCapture, AnAnswerThatStopsShortOrHasNoPositionProvesNothing) {
    const Json whole = falling([](double t) { return t + 4.9 * t * t; });
    Json cut = whole;
    cut["expect"]["ticks"].erase(19);
    Json placeless = whole;
    placeless["expect"]["ticks"][19] = {{"transient", "0x0"}};
    Json not_a_number = whole;
    not_a_number["expect"]["ticks"][3]["velocity"] = {"NaN", 0, 0};
    Json too_long = whole;
    too_long["ticks"].erase(19);
    replay_lines({cut, placeless, not_a_number, too_long});
    EXPECT_THAT(agreements(), ElementsAre(Agreement::CannotTell, Agreement::CannotTell, Agreement::Differs));
    EXPECT_THAT(capture.listing.skipped.at(0).cause, HasSubstr("has 20 ticks, and the query has 19"));
    EXPECT_EQ(diagnosis().causes.at(0).reproduced, 0);
}

using CarriedState = ReplayTest;

TEST_F(CarriedState, StuckSweepsThatMatchLinkToTheOneThatLeftTheirSlidingNormal) {
    replay_text(test::as_lines(test::walk_into_phantom_wall()));
    EXPECT_THAT(differing_records(capture.checks), ElementsAre(2));
    EXPECT_THAT(heirs_by_origin(capture.inheritances), ElementsAre(testing::Pair(2, ElementsAre(3, 4, 5, 6, 7))));
    EXPECT_THAT(describe(capture.inheritances.at(7), "it"), HasSubstr("sliding normal (0, -1, 0), which it left"));
    EXPECT_NEAR(capture.inheritances.at(7).moved, 0.2, 1e-3);
    EXPECT_THAT(notes_on(capture).at(0), HasSubstr("5 stuck records match only because"));
}

TEST_F(CarriedState, TheOneThatWentWrongMayMatchInAllThatItLogs) {
    std::vector<Json> lines = test::walk_into_phantom_wall();
    lines[2]["expect"]["collisionNormal"] = nullptr;
    replay_text(test::as_lines(lines));
    EXPECT_THAT(agreements(), Each(Agreement::Matches));
    EXPECT_EQ(capture.inheritances.at(3).origin, 2);
}

TEST_F(CarriedState, AWallThatRetailMeetsTooIsNobodysFault) {
    replay_text(test::as_lines(test::walk_north({86.2f, 104.1f, 94.005f}, 14)));
    ASSERT_TRUE(capture.listing.entries.back().stuck());
    EXPECT_THAT(capture.inheritances, IsEmpty());
}

TEST_F(CarriedState, ARealWallInTheWrongPlaceIsPutDownToThePosition) {
    const std::vector<Json> at_wall = test::walk_north({86.2f, 104.1f, 94.005f}, 14);
    Json astray = test::walk_north({83, 99, 94.005f}, 1).front();
    astray["expect"]["position"] = at_wall.back()["from"];
    replay_text(test::as_lines(std::vector{astray, at_wall.back()}));
    EXPECT_EQ(capture.inheritances.at(1).origin, 0);
    EXPECT_FALSE(capture.inheritances.at(1).sliding);
}

TEST_F(CarriedState, ItIsKeptApartForEachMoverAndAsTheFileGrows) {
    std::vector<Json> lines = test::walk_into_phantom_wall();
    Json other = lines[0];
    other["mover"]["id"] = "0x50000007";
    lines.insert(lines.begin() + 3, other);
    replay_text(test::as_lines(std::span(lines).first(6)));
    folder.write("capture.jsonl", test::as_lines(lines));
    capture = follow_capture(capture, progress);
    EXPECT_EQ(capture.kept, 6);
    EXPECT_THAT(heirs_by_origin(capture.inheritances), ElementsAre(testing::Pair(2, ElementsAre(4, 5, 6, 7, 8))));
}

} // namespace
} // namespace sweepscope::captures
