// An expectation is something that must be true of a mover or a probe, at a tick or throughout a range of them.
#pragma once

#include "core/engine/sweep/sweep_state.h"
#include "core/model/scenario/tick_number.h"

#include <variant>

namespace sweepscope {

namespace expect {

/// Both ends are included, and either may be open.
struct Range {
    std::optional<float> least;
    std::optional<float> most;

    bool contains(float value) const { return value >= least.value_or(value) && value <= most.value_or(value); }
    bool operator==(const Range&) const = default;
};

/// In one of these cells. 0 stands for no cell.
struct InCell {
    std::vector<CellId> cells;

    bool operator==(const InCell&) const = default;
};

struct InBox {
    LandblockId landblock;
    Box box;

    bool operator==(const InBox&) const = default;
};

struct InContact {
    bool contact = true;

    bool operator==(const InContact&) const = default;
};

/// Was blocked by this object in some tick of the range, or with `hit` off, in none. Passing through is no hit.
struct Hit {
    ObjectRef object;
    bool hit = true;

    bool operator==(const Hit&) const = default;
};

/// The distance between origins. With no `other`, to the nearest other mover.
struct Apart {
    ObjectId other;
    Range distance;

    bool operator==(const Apart&) const = default;
};

/// What it really moved, in m/s.
struct Speed {
    Range speed;

    bool operator==(const Speed&) const = default;
};

struct PullIn {
    Range distance;

    bool operator==(const PullIn&) const = default;
};

struct Result {
    TransitionState result = TransitionState::OK;

    bool operator==(const Result&) const = default;
};

} // namespace expect

using Condition = std::variant<expect::InCell, expect::InBox, expect::InContact, expect::Hit, expect::Apart,
                               expect::Speed, expect::PullIn, expect::Result>;

struct Expectation {
    /// A mover or a probe. 0 is every mover; see tracks_judged.
    ObjectId actor;
    /// Both are included. An open end is the run's.
    std::optional<Tick> from;
    std::optional<Tick> to;
    Condition condition;
    /// Why it matters, for the report.
    std::string note;

    bool operator==(const Expectation&) const = default;
};

/// "in cell 0x40400105", "speed at least 9.4 m/s".
std::string describe(const Condition& condition);

/// "at tick 30", "from tick 10 to 40", "throughout".
std::string describe_ticks(const Expectation& expectation);

} // namespace sweepscope
