// A line of `query tick` with another engine's answer, as a History. A moment is a tick.
#pragma once

#include "core/formats/json/recorded_answer.h"
#include "core/model/scenario/request_runner.h"
#include "core/model/scenario/tick_query.h"
#include "core/tools/history/history.h"

namespace sweepscope::history {

/// Whatever the other engine left out is not compared.
struct RecordedTick {
    /// Its position and contact, or its error.
    formats::RecordedAnswer answer;
    std::optional<Vec3> velocity;
    std::optional<TransientState> transient;
};

struct TickRecord {
    TickQuery query;
    /// At least one, and no more than the query has.
    std::vector<RecordedTick> ticks;
};

/// Reads the query and its "expect".
TickRecord read_tick_record(const formats::JsonField& line);

struct TickDifference {
    formats::AnswerKeys keys;
    bool velocity = false;
    bool transient = false;

    bool any() const { return keys != formats::AnswerKeys{} || velocity || transient; }
};

/// One tick as it was run here.
struct ReplayedTick {
    Body body;
    /// None if it made no sweep.
    std::optional<SweepRequest> sweep;
    /// Of that sweep, in one word.
    TransitionState result = TransitionState::OK;
    TickDifference difference;
};

/// The body's position and contact, as the result of a sweep would have them.
SweepResult as_sweep_result(const Body& body);

class TickHistory : public History {
public:
    TickHistory(TickRecord record, std::shared_ptr<const OpenedWorld> world, Surroundings surroundings,
                double tolerance);

    std::size_t moments() const override { return record_.ticks.size(); }
    void follow(const Hypothesis& hypothesis, const std::function<bool(const MomentComparison&)>& visit) const override;
    std::optional<float> retail_number(Quantity quantity, const Rules& rules) const override;

    const TickRecord& record() const { return record_; }
    const Surroundings& surroundings() const { return surroundings_; }
    /// Each tick up to and including the first that differs. It may throw Error.
    std::vector<ReplayedTick> replay(const Hypothesis& hypothesis) const;
    /// What `query tick` gives.
    formats::Json answer(RequestRunner& runner) const;

private:
    using TickVisit = std::function<bool(const RecordedTick& recorded, const Body& body)>;

    void run(const Hypothesis& hypothesis, MotionObserver* observer, const TickVisit& visit) const;
    const DynamicObjects& scene(RequestRunner& runner) const;

    TickRecord record_;
    std::shared_ptr<const OpenedWorld> world_;
    Surroundings surroundings_;
};

} // namespace sweepscope::history
