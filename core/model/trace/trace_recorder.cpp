#include "core/model/trace/trace_recorder.h"

#include "core/engine/sweep/sweeper.h"

#include <algorithm>

namespace sweepscope {
namespace {

CellId id_of(const Cell*& cell) {
    const Cell* taken = std::exchange(cell, nullptr);
    return taken ? taken->id() : CellId{};
}

} // namespace

void TraceRecorder::begin_sweep(const Request& request, Purpose purpose) {
    trace_.sweeps.push_back({request, std::nullopt, {trace_.size(), trace_.size()}, {}, purpose});
    running_ = no_event;
    walkable_ = {};
}

void TraceRecorder::on_event(const SweepEvent& event, const SweepState& state) {
    if (trace_.events.size() >= event_limit) {
        throw BudgetExceeded(fmt::format("the sweep is too long to trace: it has over {} events", event_limit));
    }
    if (const auto* set = std::get_if<FieldSet>(&event); set && set->field == SweepField::Walkable) {
        walkable_ = set->source;
    }
    const EventIndex index = trace_.size();
    TraceEvent recorded{event, running_, no_event, store(event, state)};
    if (const auto* entered = recorded.as<CallEntered>()) {
        running_ = index;
        if (entered->call == Call::SubStep || entered->call == Call::PlacementTry) {
            trace_.sweeps.back().sub_steps.push_back(index);
        }
    } else if (recorded.as<CallReturned>()) {
        recorded.partner = running_;
        trace_.events[running_].partner = index;
        running_ = recorded.parent = trace_.events[running_].parent;
    }
    trace_.events.push_back(recorded);
    trace_.sweeps.back().events.end = trace_.size();
}

void TraceRecorder::end_sweep(const SweepResult& result) {
    trace_.sweeps.back().result = result;
}

Trace TraceRecorder::take() {
    return std::exchange(trace_, {});
}

Trace TraceRecorder::record(Sweeper& sweeper, const DynamicObjects& objects, const Request& request, Purpose purpose,
                            SweepObserver& observer) {
    trace_.rules = sweeper.view().rules();
    trace_.objects = objects;
    begin_sweep(request, purpose);
    try {
        end_sweep(sweeper.run(request, objects, &observer));
    } catch (const Error& failure) {
        trace_.error = failure.what();
    }
    return take();
}

/// Most events change nothing, and share the state of the one before.
std::uint32_t TraceRecorder::store(const SweepEvent& event, const SweepState& state) {
    const bool only_reports = std::holds_alternative<NodeVisited>(event) || std::holds_alternative<CellJoined>(event);
    if (!only_reports || trace_.states.empty()) {
        TraceState kept{state, {}, {}, {}, state.path.walkable.polygon ? walkable_ : Element{}};
        kept.curr_cell = id_of(kept.path.curr_cell);
        kept.check_cell = id_of(kept.path.check_cell);
        kept.backup_cell = id_of(kept.path.backup_cell);
        kept.path.walkable.polygon = nullptr;
        kept.path.walkable.position = nullptr;
        if (trace_.states.empty() || kept != trace_.states.back()) {
            trace_.states.push_back(std::move(kept));
        }
    }
    return static_cast<std::uint32_t>(trace_.states.size() - 1);
}

Trace trace_sweep(WorldView& view, const DynamicObjects& objects, const Request& request,
                  std::span<const Spawn> spawns) {
    Sweeper sweeper(view);
    TraceRecorder recorder;
    Trace trace = recorder.record(sweeper, objects, request, Purpose::Probe, recorder);
    trace.misfit = misfit_in(trace, sweeper, objects);
    for (const Spawn& spawn : spawns) {
        trace.labels.emplace(ObjectRef::spawn(spawn.id), object_label(spawn.name, spawn.id));
    }
    label_statics(trace, view);
    return trace;
}

Trace trace_sweep(RequestRunner& runner, const Request& request, const Surroundings& surroundings) {
    const LandblockId place = start_of(request).cell.landblock();
    return trace_sweep(runner.view(), runner.objects(surroundings, place), request, runner.spawns(surroundings, place));
}

std::optional<Misfit> misfit_in(const Trace& trace, Sweeper& sweeper, const DynamicObjects& objects) {
    constexpr float least_move = 0.001f;
    if (trace.sweeps.empty() || !trace.sweeps.back().result) {
        return std::nullopt;
    }
    const TracedSweep& sweep = trace.sweeps.back();
    const SweepResult& result = *sweep.result;
    const bool is_stuck = result.summary == TransitionState::Collided &&
                          !sweep.mover().flags.has(MoverFlag::IsViewer) &&
                          distance(sweep.from(), result.position) < least_move;
    const auto misfit =
        sweep.is_placement() || is_stuck ? find_misfit(sweeper, objects, sweep.mover(), sweep.from()) : std::nullopt;
    // The sweep's own events tell of a plain overlap better.
    const bool is_news =
        misfit && (sweep.is_placement() ? misfit->kind != MisfitKind::Overlaps : misfit->kind == MisfitKind::Squeezed);
    return is_news ? misfit : std::nullopt;
}

std::string object_label(std::string_view name, ObjectId id) {
    // A name is users' text, and a sentence is one line.
    const std::string line = printable(trim(name));
    return fmt::format("{} {}", line.empty() ? "object" : line, id);
}

void label_static(Trace& trace, WorldView& view, const std::optional<ObjectRef>& ref) {
    if (!ref || ref->source == ObjectSource::Spawn || trace.labels.contains(*ref)) {
        return;
    }
    if (const Obstacle* obstacle = view.find_static(*ref)) {
        const std::string_view placed = ref->source == ObjectSource::Scenery ? "scenery" : "static";
        const std::string_view noun = ref->source == ObjectSource::Building ? "shell" : placed;
        trace.labels.emplace(*ref, fmt::format("{} {}", noun, obstacle->object.model->id));
    }
}

void label_statics(Trace& trace, WorldView& view) {
    for (const TraceEvent& event : trace.events) {
        if (const auto* entered = event.as<CallEntered>()) {
            label_static(trace, view, entered->subject.object);
        }
    }
    if (trace.misfit) {
        label_static(trace, view, trace.misfit->blocker.object);
        label_static(trace, view, trace.misfit->opposite.object);
    }
    if (trace.earlier_hit) {
        label_static(trace, view, trace.earlier_hit->element.object);
    }
}

} // namespace sweepscope
