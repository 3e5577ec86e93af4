#include "core/model/trace/derived.h"

#include "core/base/error.h"
#include "core/model/trace/run_trace.h"

#include <numeric>

namespace sweepscope {
namespace {

void simulate(Derived& derived, const Scenario& scenario, Reread reread, const Run* previous, Progress& progress) {
    std::shared_ptr<const OpenedWorld> world =
        previous && reread != Reread::Always ? previous->opened_world() : nullptr;
    if (!world || world->source != scenario.world || reread != Reread::Never) {
        const WorldStamp before = std::exchange(derived.stamp, stamp_of(scenario.world));
        world = world ? reopen_world(scenario.world, world, before, progress)
                      : open_world(scenario.world, nullptr, &progress);
    }
    try {
        derived.run = std::make_shared<Run>(world, scenario, previous, &progress);
        derived.problem = derived.run->error();
    } catch (const Error& error) {
        derived.problem = fmt::format("The scenario cannot be run: {}", error.what());
        derived.run = std::make_shared<Run>(world, Scenario{.world = scenario.world});
    }
}

std::shared_ptr<const Run> run_under(const Rules& rules, const Run& run, const Run* previous, Progress& progress) {
    Scenario scenario = run.scenario();
    scenario.rules = rules;
    return std::make_shared<Run>(run.opened_world(), std::move(scenario), previous, &progress);
}

Cursor opening_cursor(const Run& run) {
    if (!run.failures().empty()) {
        return {run.failures().front().tick, run.failures().front().actor};
    }
    if (run.tracks().empty()) {
        return {run.first_tick()};
    }
    const ObjectId first = run.tracks().front().id;
    for (const Mark& mark : run.marks(run.first_tick() + 1, run.last_tick())) {
        if (mark.kind == MarkKind::Collision && mark.actor == first) {
            return {mark.tick, first};
        }
    }
    // With nothing wrong, the middle of the run has more to show than the entry into the world.
    const Tick middle = std::midpoint(run.first_tick(), run.last_tick());
    const Probe* probe = run.scenario().find_probe(first);
    return {probe ? probe->tick.value_or(middle) : middle, first};
}

Cursor within(const Run& run, Cursor cursor) {
    const Tick tick = std::max(run.first_tick(), std::min(cursor.tick, run.last_tick()));
    if (!run.find_track(cursor.mover)) {
        return {tick, run.tracks().empty() ? ObjectId{} : run.tracks().front().id};
    }
    return tick == cursor.tick ? cursor : Cursor{tick, cursor.mover};
}

std::shared_ptr<const Trace> trace_of(const Run& run, const Cursor& cursor) {
    if (!run.find_track(cursor.mover) || cursor.tick > run.last_tick()) {
        return std::make_shared<Trace>(
            Trace{.rules = run.scenario().rules, .objects = run.state_at(cursor.tick).objects});
    }
    return std::make_shared<Trace>(trace_tick(run, cursor.tick, cursor.mover));
}

} // namespace

Derived derive(const DeriveRequest& request, const Derived& previous, Progress& progress) {
    Derived derived{.run = previous.run, .stamp = previous.stamp};
    if (request.scenario) {
        simulate(derived, *request.scenario, request.reread, previous.run.get(), progress);
    }
    const Run& run = *derived.run;
    const bool same_run = derived.run == previous.run;
    if (const std::optional<Rules>& rules = request.comparison_rules) {
        const bool holds = same_run && previous.comparison && previous.comparison->scenario().rules == *rules;
        derived.comparison = holds ? previous.comparison : run_under(*rules, run, previous.comparison.get(), progress);
    }

    derived.cursor = within(run, request.cursor ? *request.cursor : opening_cursor(run));
    const bool same_tick = same_run && derived.cursor.tick == previous.cursor.tick;
    derived.state = same_tick ? previous.state : std::make_shared<State>(run.state_at(derived.cursor.tick));
    derived.trace =
        same_tick && derived.cursor.mover == previous.cursor.mover ? previous.trace : trace_of(run, derived.cursor);
    if (derived.comparison) {
        derived.comparison_trace = trace_of(*derived.comparison, derived.cursor);
    }
    if (derived.cursor.event >= derived.trace->size()) {
        derived.cursor.event = no_event;
    }
    return derived;
}

} // namespace sweepscope
