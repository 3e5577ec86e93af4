#include "core/formats/json/sweep_query.h"
#include "core/model/scenario/request_runner.h"
#include "core/model/trace/trace_recorder.h"
#include "core/tools/what_if/forcing.h"
#include "core/tools/what_if/what_if_text.h"
#include "core/tools/what_if/what_if_trace.h"
#include "tests/support/reference_sweeps.h"

#include <gmock/gmock.h>

#include <cctype>

namespace sweepscope::what_if {
namespace {

class WhatIfs : public testing::Test {
protected:
    Trace trace_of(const test::ReferenceSweep& sweep) { return trace_sweep(runner, sweep.request, {sweep.scene}); }

    /// The first reference sweep that has such an event, and that event.
    std::pair<Trace, EventIndex> find_event(const std::function<bool(const Trace&, EventIndex)>& is_wanted) {
        for (const test::ReferenceSweep& sweep : sweeps) {
            Trace trace = trace_of(sweep);
            for (EventIndex event = 0; event < trace.size(); ++event) {
                if (is_wanted(trace, event)) {
                    return {std::move(trace), event};
                }
            }
        }
        throw std::logic_error("no reference sweep has such an event");
    }

    std::shared_ptr<const OpenedWorld> world = open_world({});
    RequestRunner runner{world, {}};
    std::vector<test::ReferenceSweep> sweeps = test::reference_sweeps();
};

TEST_F(WhatIfs, ASurveyOfEveryLeverChangesNoBitOfAnAnswer) {
    for (std::size_t i = 0; i < sweeps.size(); i += 13) {
        const SweepResult retail = runner.run(sweeps[i].request, {sweeps[i].scene});
        std::vector<Passage> passages;
        Forcing forcing({});
        forcing.survey(passages);
        EXPECT_EQ(runner.run(sweeps[i].request, {sweeps[i].scene}, &forcing), retail) << sweeps[i].name;
        EXPECT_FALSE(passages.empty());
    }
}

// Objects out of reach are passed over only when nobody watches, and that must not change what a what-if does.
TEST_F(WhatIfs, EachHasWordsAndGivesTheSameAnswerWatchedOrNot) {
    Sweeper sweeper(runner.view(), {.sub_steps = 1000, .work = 100'000, .depth = 16});
    std::set<WhatIf> tried;
    for (std::size_t i = 0; i < sweeps.size(); i += 29) {
        const DynamicObjects& objects = runner.objects({sweeps[i].scene}, sweeps[i].request.from.cell.landblock());
        const auto result_with = [&](const WhatIf& what_if, SweepObserver* watcher) -> std::optional<Position> {
            try {
                Forcing forcing({&what_if, 1}, watcher);
                return sweeper.sweep(sweeps[i].request, objects, &forcing).position;
            } catch (const Error&) {
                return std::nullopt;
            }
        };
        std::vector<Passage> passages;
        Forcing surveyor({});
        surveyor.survey(passages);
        sweeper.sweep(sweeps[i].request, objects, &surveyor);
        for (const Passage& passage : passages) {
            for (const Change& change : plain_changes(passage.lever, passage.function, passage.retail)) {
                if (const WhatIf what_if{passage.lever, passage.function, change}; tried.insert(what_if).second) {
                    formats::AnswerRecorder watcher;
                    const std::string words = as_if(what_if, {}).text();
                    EXPECT_TRUE(words.size() > 12 && std::isalpha(words.front()) != 0 &&
                                words.find('?') == std::string::npos)
                        << static_cast<int>(passage.lever);
                    EXPECT_EQ(result_with(what_if, &watcher), result_with(what_if, nullptr)) << words;
                }
            }
        }
    }
    EXPECT_GT(tried.size(), 400);
}

TEST_F(WhatIfs, OneCallCanBeMadeToFail) {
    const auto [trace, entry] = find_event([](const Trace& within, EventIndex event) {
        const auto* entered = within.events[event].as<CallEntered>();
        return entered && entered->call == Call::StepUp && within.returned(event)->answer == true;
    });
    const std::vector<Offer> offers = offers_at(*world->world, trace, entry);
    const auto skip = std::ranges::find(offers, "step_up were skipped", &Offer::label);
    ASSERT_NE(skip, offers.end());
    EXPECT_TRUE(skip->matters);

    const Trace forced = trace_what_if(*world->world, trace, trace.sweeps.front(), {&skip->once, 1});
    EXPECT_EQ(forced.returned(entry)->answer, false);
    EXPECT_EQ(forced.events[entry].partner, entry + 1);
    EXPECT_NE(forced.sweeps.front().result->position, trace.sweeps.front().result->position);
}

TEST(WhatIfResults, ATurnAloneIsAChange) {
    const SweepResult result;
    SweepResult turned;
    EXPECT_TRUE(ends_alike(result, turned));
    turned.position.frame.set_heading(90);
    EXPECT_FALSE(ends_alike(result, turned));
}

TEST_F(WhatIfs, AChangeOnlyToWhatIsHitMatters) {
    const auto [trace, event] = find_event([](const Trace& within, EventIndex at) {
        const auto* decision = within.events[at].as<Decision>();
        return decision && decision->reason == Reason::ForgivenEthereal && within.sweeps.front().sub_steps.size() == 1;
    });
    const std::vector<Offer> offers = offers_at(*world->world, trace, event);
    const auto unrecorded = std::ranges::find(offers, "an object that is touched were not recorded", &Offer::label);
    ASSERT_NE(unrecorded, offers.end());
    const Trace forced = trace_what_if(*world->world, trace, trace.sweeps.front(), {&unrecorded->once, 1});
    EXPECT_THAT(forced.sweeps.front().result->collisions.collide_objects, testing::IsEmpty());
    EXPECT_TRUE(unrecorded->matters);
}

TEST_F(WhatIfs, OnePolygonCanBeMissed) {
    const auto [trace, event] = find_event([](const Trace& within, EventIndex at) {
        const auto* test = within.events[at].as<PolygonTested>();
        return test && test->outcome == PolygonOutcome::Hit;
    });
    const std::vector<Offer> offers = offers_at(*world->world, trace, event);
    ASSERT_EQ(offers.size(), 1);
    EXPECT_THAT(offers.front().label, testing::HasSubstr("were missed"));

    const Trace forced = trace_what_if(*world->world, trace, trace.sweeps.front(), {&offers.front().once, 1});
    EXPECT_EQ(forced.events[event].as<PolygonTested>()->outcome, PolygonOutcome::Missed);
}

} // namespace
} // namespace sweepscope::what_if
