#include "core/tools/explain/call_help.h"
#include "core/tools/explain/result_note.h"
#include "tests/tools/explain/yard.h"

namespace sweepscope::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

using Why = Yard;

PolygonCorners ramp_rising_north(float degrees) {
    const float top = 3 * std::tan(glm::radians(degrees));
    return {{-3, 0, 0}, {3, 0, 0}, {3, 3, top}, {-3, 3, top}};
}

TEST_F(Why, AnOrdinaryStepIsNotNews) {
    EXPECT_EQ(why(walking()), "Walked 0.3 m.");
}

TEST_F(Why, AWallIsNamedWithItsNormalItsListAndTheFailedStepUp) {
    add_block("door", 3);
    const Trace traced = trace(walking());
    const explain::Explanation told = explain::explain_trace(traced);
    EXPECT_EQ(told.sentence.text(),
              "Stopped: the foot sphere met polygon 2 of part 0 of door 0x80000001 (normal 0, -1, 0), found in the "
              "shadow list of 0xA9B40013. Stepping up failed: no walkable surface within 0.6 m. It is met head-on, so "
              "there is nowhere to slide.");
    EXPECT_EQ(told.cause, polygon(2));
    EXPECT_EQ(traced.decision(told.event).reason, Reason::RanInto);
    EXPECT_THAT(
        told.sentence.spans(),
        testing::IsSupersetOf({testing::Field(&explain::Sentence::Span::element, polygon(2)),
                               testing::Field(&explain::Sentence::Span::element, Element::of(CellId{0xA9B40013}))}));
}

TEST_F(Why, ASlideSaysHowMuchOfTheMoveWasKept) {
    add_block("door", 3);
    EXPECT_THAT(why(walking(south, {0.18f, 0.24f, 0})),
                AllOf(StartsWith("Slid: the foot sphere met polygon 2"), EndsWith("It went 0.18 of 0.3 m.")));
}

TEST_F(Why, ALongSweepSaysHowFarItGot) {
    add_post("post");
    EXPECT_THAT(why(walking({60, 58, 0.005f}, {0, 4, 0})),
                AllOf(StartsWith("Stopped after 1.333 of 4 m: the foot sphere met cylsphere 0 of post 0x80000001"),
                      HasSubstr("its top is 2 m up, and the limit is 0.6 m")));
}

TEST_F(Why, StepsUpAndDownGiveTheirHeight) {
    add_block("kerb", 0.3f);
    EXPECT_EQ(why(walking()), "Stepped up 0.3 m onto polygon 5 of part 0 of kerb 0x80000001.");
    EXPECT_THAT(why(walking({60, 59.9f, 0.305f}, {0, -0.45f, 0})),
                StartsWith("Stepped down 0.3 m onto terrain triangle"));
}

TEST_F(Why, AStepWithNoHeadroomNamesTheCeiling) {
    add_block("kerb", 0.3f);
    add_faces("beam", box_polygons({{-2, -1, 2}, {2, 2, 2.2f}}));
    EXPECT_THAT(why(walking()),
                HasSubstr("Stepping up 0.3 m onto polygon 5 of part 0 of kerb 0x80000001 failed: the head "
                          "sphere would overlap polygon 4 of part 0 of beam 0x80000002."));
}

TEST_F(Why, ASteepSlopeIsGivenAgainstTheLimitInForce) {
    add_faces("ramp", {ramp_rising_north(47)});
    const Vec3 foot{60, 59.7f, 0.005f};
    EXPECT_THAT(why(walking(foot)), StartsWith("Stepped up"));
    rules.walkable_too_strict = true;
    EXPECT_THAT(why(walking(foot)), HasSubstr("It slopes 47°, steeper than the walkable 45.6°."));
}

TEST_F(Why, AnEdgeHoldsOnlyAMoverWithEdgeSlide) {
    add_block("roof", 5);
    const Vec3 rim{60, 61.9f, 5.005f};
    EXPECT_THAT(why(walking(rim, {0, 0.45f, 0})), StartsWith("Stopped: the mover reached the edge of polygon 5"));
    mover.flags.clear(MoverFlag::EdgeSlide);
    EXPECT_THAT(why(walking(rim, {0, 0.9f, 0})),
                StartsWith("Left the ground: there is no ground ahead within a drop of 1.5 m. Without EdgeSlide"));
}

TEST_F(Why, FallingAndLanding) {
    add_block("roof", 5);
    EXPECT_EQ(why(flying({60, 61, 7}, {0, 0, -0.4f})), "Fell 0.4 m through the air.");
    EXPECT_EQ(why(flying({60, 61, 5.2f}, {0, 0, -0.4f})), "Landed on polygon 5 of part 0 of roof 0x80000001.");
}

TEST_F(Why, TheSlidingNormalCancelsAMove) {
    SweepRequest request = walking();
    request.sliding = Vec3(0, -1, 0);
    EXPECT_EQ(why(request),
              "Stopped: the mover is still pressing against a wall met earlier. The sliding normal (0, -1, 0) "
              "cancels the whole move, so nothing is tested.");
}

TEST_F(Why, AClimbLeadsWhenAnEarlierWallOnlyTurnedIt) {
    add_block("kerb", 0.57f);
    for (const float reach : {0.3f, 1.2f}) {
        SweepRequest request = walking(south, {0.2f * reach, reach, 0});
        request.sliding = Vec3(-1, 0, 0);
        EXPECT_EQ(why(request), "Stepped up 0.57 m onto polygon 5 of part 0 of kerb 0x80000001. On the way it slid "
                                "along a wall met earlier.");
    }
}

TEST_F(Why, AMoverTooLargeForItsRoomIsToldBetweenWhatAndByHowMuch) {
    WorldView view(*demo_world());
    const auto told = [&](const Request& request) {
        return explain::explain_trace(trace_sweep(view, {}, request)).sentence.text();
    };
    mover.scale = 2;
    const Position at{{0x01400101}, Frame({0, -7.5f, -5.995f})};
    const std::string cause = "it is 0.07 m too tall, being 3.67 m tall with only 3.6 m between polygon 1 of cell "
                              "0x01400101 and polygon 2 of cell 0x01400101.";
    EXPECT_EQ(told(PlacementRequest{mover, at}), "Does not fit: " + cause);
    EXPECT_EQ(told(SweepRequest{mover, at, {at.cell, Frame({0, -7.5f, -6.02f})}}),
              "Stuck, since it does not fit: " + cause);
}

TEST_F(Why, TheTerrainCanBeOneSideOfASqueeze) {
    add_faces("roof", box_polygons({{-9, -9, 1.5f}, {9, 9, 4}}));
    EXPECT_THAT(why(PlacementRequest{mover, TestWorld::outdoors({60, 60, 0.005f})}),
                AllOf(StartsWith("Does not fit: it is 0.335 m too tall"), HasSubstr("between terrain triangle")));
}

TEST_F(Why, AStationaryFallCountsUpToAnInventedFloor) {
    add_block("door", 9);
    mover.state = default_physics_state;
    SweepRequest request = flying({60, 59.4f, 3}, stride);
    EXPECT_THAT(why(request), EndsWith("This counts as stationary fall 1 of 3."));
    request.stationary_fall = 2;
    EXPECT_THAT(why(request), EndsWith("given an invisible floor to stand on."));
}

TEST_F(Why, ARestrictedCellIsNamed) {
    level.add_room({.volume = {{0, 0, 10}, {9, 9, 14}}, .restriction = {0x70000001}});
    mover.restricted = true;
    EXPECT_THAT(
        why(SweepRequest{mover, TestWorld::indoors(0x100, {4, 4, 11}), TestWorld::indoors(0x100, {4, 4.3f, 11})}),
        StartsWith("Stopped: cell 0xA9B40100 is restricted by an object that is not spawned"));
}

TEST_F(Why, ACameraSaysHowFarItWasPulledIn) {
    add_block("wall", 3);
    mover = viewer_mover(mover);
    EXPECT_THAT(why(flying({60, 58, 1.5f}, {0, 3, 0})), StartsWith("Pulled in 1.3 m: the camera met polygon 2"));
    EXPECT_EQ(why(flying({60, 58, 1.5f}, {0, -3, 0})), "Clear: nothing is in the camera's way.");
}

TEST_F(Why, APlacementSaysWhatWasInTheWay) {
    add_post("post");
    PlacementRequest request{mover, TestWorld::outdoors({60, 60, 0.005f})};
    EXPECT_THAT(why(request),
                AllOf(StartsWith("Placed 0.889 m from the spot asked for"), HasSubstr("overlaps cylsphere 0 of post")));
    request.slide = false;
    EXPECT_THAT(why(request), AllOf(StartsWith("Not placed: the foot sphere overlaps cylsphere 0 of post"),
                                    EndsWith("Sliding is off, so no other spot is tried.")));
}

TEST_F(Why, AnEtherealObjectIsPassedThrough) {
    add_block("door", 3).state.set(PhysicsFlag::Ethereal);
    EXPECT_EQ(why(walking()), "Passed through door 0x80000001: it is ethereal.");
}

TEST_F(Why, ANameStaysOnOneLineAndIsNoPattern) {
    add_block("a\n{}b", 3).state.set(PhysicsFlag::Ethereal);
    EXPECT_EQ(why(walking()), "Passed through a {}b 0x80000001: it is ethereal.");
}

TEST_F(Why, ASweepWithNoAnswerSaysSo) {
    mover.spheres[0].radius = 1e-5f;
    const explain::Explanation told = explain::explain_trace(trace(flying(south, {0, 100, 0})));
    EXPECT_EQ(told.outcome, explain::Happening::Failed);
    EXPECT_THAT(told.sentence.text(), AllOf(StartsWith("No answer:"), HasSubstr("sub-steps")));
}

TEST(CallHelp, EveryCallHasOneSentence) {
    for (const Named<Call>& call : names_of(Call{})) {
        const std::string help(explain::help_for(call.value));
        EXPECT_TRUE(help.at(0) >= 'A' && help.at(0) <= 'Z' && help.find('.') == help.size() - 1) << help;
    }
}

TEST_F(Why, ASlideThatWasRefusedOnTheWaySaysThatItCountsAsCollided) {
    add_post("post");
    add_post("post", {60.7f, 60, 0});
    int noted = 0;
    for (int step = -30; step < 40; ++step) {
        const float east = 0.05f * static_cast<float>(step);
        const Trace traced = trace(walking({60 + east, 59, 0.005f}, {-east, 2, 0}));
        const explain::Explanation told = explain::explain_trace(traced);
        const TransitionState result = traced.sweeps.at(0).result->summary;
        const std::string note = explain::result_note(traced, told, result).text();
        EXPECT_EQ(note.empty(), told.result() == result);
        if (told.outcome == explain::Happening::Slid && result == TransitionState::Collided) {
            // GoogleTest's patterns have no brackets on Windows.
            EXPECT_THAT(note, testing::MatchesRegex("The tick counts as Collided: sub-step ..? was refused.*"));
            ++noted;
        }
    }
    EXPECT_GT(noted, 0);
}

} // namespace
} // namespace sweepscope::test
