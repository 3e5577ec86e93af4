#include "core/model/trace/cursor.h"
#include "core/model/trace/trace_queries.h"
#include "core/tools/explain/comparison.h"
#include "core/tools/explain/event_text.h"
#include "tests/tools/explain/yard.h"

namespace sweepscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Optional;

/// Three sub-steps, the last of which is stopped by a door.
class DoorTrace : public Yard {
protected:
    void SetUp() override {
        add_block("door", 3);
        request = walking({60, 58.5f, 0.005f}, {0, 1.2f, 0});
        traced = trace(request);
        hit = explain::explain_trace(traced).event;
    }

    std::optional<EventIndex> step(EventIndex from, Stride by, Direction direction = Direction::Forwards) const {
        return sweepscope::step(traced, from, by, direction);
    }

    SweepRequest request;
    Trace traced;
    EventIndex hit = 0;
};

TEST_F(DoorTrace, SteppingIntoVisitsEveryEventBothWays) {
    EventIndex visited = 0;
    for (auto at = step(no_event, Stride::Into); at; at = step(*at, Stride::Into)) {
        EXPECT_EQ(*at, visited++);
    }
    EXPECT_EQ(visited, traced.size());
    for (auto at = step(no_event, Stride::Into, Direction::Backwards); at;
         at = step(*at, Stride::Into, Direction::Backwards)) {
        EXPECT_EQ(*at, --visited);
    }
    EXPECT_EQ(visited, 0U);
}

TEST_F(DoorTrace, SteppingOverPassesACallAndComesBack) {
    const EventIndex step_up = hit + 1;
    ASSERT_EQ(explain::event_text(traced, step_up).name, "step_up");
    const EventIndex end = traced.events[step_up].partner;
    EXPECT_THAT(step(hit, Stride::Over), Optional(end));
    EXPECT_EQ(explain::event_text(traced, end).result, "false");
    EXPECT_THAT(step(end, Stride::Over, Direction::Backwards), Optional(step_up));
}

TEST_F(DoorTrace, SteppingOutGoesToEitherEndOfTheCaller) {
    const EventRange caller = traced.extent(traced.enclosing(hit, Call::BspFindCollisions));
    EXPECT_THAT(step(hit, Stride::Out), Optional(caller.end - 1));
    EXPECT_THAT(step(hit, Stride::Out, Direction::Backwards), Optional(caller.begin));
}

TEST_F(DoorTrace, SubStepsAreCountedAndSteppedThrough) {
    std::vector<std::size_t> numbers;
    for (auto at = step(no_event, Stride::SubStep); at; at = step(*at, Stride::SubStep)) {
        numbers.push_back(sub_step_number(traced, *at));
    }
    EXPECT_THAT(numbers, testing::ElementsAre(1, 2, 3));
    EXPECT_EQ(sub_step_number(traced, *step(hit, Stride::SubStep, Direction::Backwards)), 2U);
}

TEST_F(DoorTrace, TheStateIsThatOfEachEvent) {
    EXPECT_NEAR(traced.state_at(hit).path.check_pos.frame.origin.y, 59.7f, 0.001f);
    EXPECT_NEAR(traced.state_at(traced.size() - 1).path.curr_pos.frame.origin.y, 59.3f, 0.001f);
    EXPECT_EQ(traced.state_at(hit).check_cell, CellId{0xA9B40013});
    EXPECT_EQ(traced.state_at(hit).path.check_cell, nullptr);
    EXPECT_LT(traced.states.size(), traced.events.size() / 2);
}

TEST_F(DoorTrace, QueriesFindTheCellsTheTraversalAndTheSetter) {
    EXPECT_EQ(cell_array_at(traced, hit).at(0).joined.cell, CellId{0xA9B40013});
    const Traversal walk = traversal_at(traced, hit).value();
    EXPECT_EQ(walk.call.subject, polygon(2).parent());
    EXPECT_EQ(element_at(traced, walk.nodes.back().polygons.back().event), polygon(2));
    EXPECT_EQ(element_at(traced, last_set(traced, hit, SweepField::ContactPlane)).kind, ElementKind::Triangle);
    EXPECT_EQ(last_set(traced, hit, SweepField::CollisionNormal), no_event);
}

TEST_F(DoorTrace, OnlyTheSubStepWithTheHitIsEventful) {
    const std::vector<bool> eventful = explain::eventful(traced);
    const std::vector<EventIndex>& entries = traced.sweeps[0].sub_steps;
    EXPECT_THAT((std::array{eventful[entries[0]], eventful[entries[1]], eventful[entries[2]]}),
                testing::ElementsAre(false, false, true));
}

TEST_F(DoorTrace, TwoTracesPartWhereOneMetWhatTheOtherDidNot) {
    rules.terrain_only = true;
    const Trace other = trace(request);
    const explain::Parting parting = explain::first_parting(world(), other, traced).value();
    EXPECT_EQ(parting.sub_step, 3U);
    EXPECT_EQ(parting.element, polygon(2));
    EXPECT_EQ(parting.events[1], hit);
    EXPECT_EQ(other.decision(parting.events[0]).reason, Reason::SkippedByRules);
    EXPECT_THAT(parting.sentence.text(), AllOf(HasSubstr("Under retail, the foot sphere met polygon 2"),
                                               HasSubstr("Under terrain-only it did not meet that. Skipped")));
}

TEST_F(DoorTrace, AFurtherTestThatChangesNothingIsNoParting) {
    rules.building_radial_query = true;
    const Trace other = trace(request);
    EXPECT_GT(other.size(), traced.size());
    EXPECT_FALSE(explain::first_parting(world(), traced, other));
}

TEST_F(DoorTrace, TwoTracesThatMeetTheSameThingAreEachToldInFull) {
    mover = viewer_mover(mover);
    const Trace retail = trace(flying({60, 58, 1.5f}, {0, 3, 0}));
    rules.viewer_step_clip = true;
    EXPECT_THAT(
        explain::first_parting(world(), retail, trace(flying({60, 58, 1.5f}, {0, 3, 0}))).value().sentence.text(),
        AllOf(HasSubstr("Under retail: Pulled in 1.3 m"), HasSubstr("Under viewer-step-clip: Pulled in 1.5 m")));
}

} // namespace
} // namespace sweepscope::test
