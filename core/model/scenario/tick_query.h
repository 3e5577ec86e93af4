// A line of `query tick`: one body, with no locomotion, over many ticks.
#pragma once

#include "core/engine/motion/stage.h"
#include "core/engine/world/spawn.h"
#include "core/formats/json/json_field.h"

namespace sweepscope {

/// The bits of the transient state that an answer has.
inline constexpr TransientState answered_transient = TransientState::from_bits(0x7F);

struct QueriedTick {
    float quantum = 0;
    /// It is set before the tick.
    std::optional<Vec3> velocity;
};

struct TickQuery {
    Spawn body;
    std::vector<QueriedTick> ticks;
};

/// Reads "from", "mover" and "ticks".
TickQuery read_tick_query(const formats::JsonField& line);

/// The body of a query, in the world.
class QueriedBody {
public:
    /// Throws Error if the world lacks its Setup or its cell.
    QueriedBody(Sweeper& sweeper, const TickQuery& query, DynamicObjects scene);

    void step(const QueriedTick& tick, MotionObserver* observer = nullptr);
    Body& body() { return body_; }

private:
    Sweeper& sweeper_;
    DynamicObjects objects_;
    Body body_;
    double now_ = 0;
};

/// Gives {"ticks"}.
formats::Json answer_tick(Sweeper& sweeper, const TickQuery& query, const DynamicObjects& scene);

} // namespace sweepscope
