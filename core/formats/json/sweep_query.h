// Sweeps and placements as lines of JSON, and their answers: what `query` speaks, and what another engine can log.
#pragma once

#include "core/engine/sweep/sweep_observer.h"
#include "core/engine/sweep/sweeper.h"
#include "core/formats/json/json_field.h"

namespace sweepscope::formats {

/// "mover", "from", "to", and optionally "contact" or "lastContact", "sliding" and "stationaryFall".
SweepRequest read_sweep_request(const JsonField& query);
Json to_json(const SweepRequest& request);

/// "mover", "to" and "slide".
PlacementRequest read_placement_request(const JsonField& query);
Json to_json(const PlacementRequest& request);

struct StepRecord {
    TransitionState insert = TransitionState::OK;
    TransitionState state = TransitionState::OK;
    std::optional<CellId> cell;
    Vec3 origin = zero_vector;

    bool operator==(const StepRecord&) const = default;
};

struct CallRecord {
    int depth = 0;
    Call call = Call::TransitionalInsert;
    std::variant<TransitionState, bool> result;
    Vec3 origin = zero_vector; // of check_pos, on return

    bool operator==(const CallRecord&) const = default;
};

/// Only these calls are listed in an answer, and only they add depth.
bool is_listed_call(Call call);

/// Collects the `steps` and `calls` of an answer. Calls are in order of return.
class AnswerRecorder : public SweepObserver {
public:
    std::vector<StepRecord> steps;
    std::vector<CallRecord> calls;

    void on_event(const SweepEvent& event, const SweepState& state) override;

private:
    int depth_ = 0;
    TransitionState last_insert_ = TransitionState::OK;
};

/// "ok", "position", "contact", "sliding", "collisionNormal", "hitEnvironment", "hitObjects" and "stationaryFall".
Json to_json(const SweepResult& result);

/// Runs the sweep, and gives its answer with "steps" and, if asked, "calls".
Json answer_sweep(Sweeper& sweeper, const SweepRequest& request, const DynamicObjects& objects,
                  bool with_calls = false);

} // namespace sweepscope::formats
