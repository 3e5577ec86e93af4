// A TraceRecorder watches sweeps and builds their Trace.
#pragma once

#include "core/model/scenario/request_runner.h"
#include "core/model/trace/trace.h"

namespace sweepscope {

class TraceRecorder : public SweepObserver {
public:
    /// A longer trace ends in an error. An ordinary tick has a few hundred events.
    static constexpr std::size_t event_limit = 1'000'000;

    void begin_sweep(const Request& request, Purpose purpose);
    void on_event(const SweepEvent& event, const SweepState& state) override;
    void end_sweep(const SweepResult& result);

    /// What has been recorded, without its rules, objects or labels. The recorder starts afresh.
    Trace take();
    /// Runs one request under `observer`, which is this recorder or passes its events on. The trace has no labels. An
    /// Error of the sweep's is kept in it, with the events that led to it.
    Trace record(Sweeper& sweeper, const DynamicObjects& objects, const Request& request, Purpose purpose,
                 SweepObserver& observer);

private:
    std::uint32_t store(const SweepEvent& event, const SweepState& state);

    Trace trace_;
    EventIndex running_ = no_event;
    Element walkable_;
};

/// Traces one sweep or placement under the view's rules. An Error of the sweep's is kept in the trace, with the events
/// that led to it. `spawns` supply the objects' names.
Trace trace_sweep(WorldView& view, const DynamicObjects& objects, const Request& request,
                  std::span<const Spawn> spawns = {});
/// The same, among the objects and under the rules that the runner would give it.
Trace trace_sweep(RequestRunner& runner, const Request& request, const Surroundings& surroundings);

/// The `misfit` that the trace's sweeps show, if any.
std::optional<Misfit> misfit_in(const Trace& trace, Sweeper& sweeper, const DynamicObjects& objects);

/// "door 0x80000001", or "object 0x80000001" for one with no name.
std::string object_label(std::string_view name, ObjectId id);

/// What the dats place has no id of its own, so it goes by its model's, which users can look up: "shell 0x01000A2B".
void label_static(Trace& trace, WorldView& view, const std::optional<ObjectRef>& ref);

/// Does that for all that the trace names.
void label_statics(Trace& trace, WorldView& view);

} // namespace sweepscope
