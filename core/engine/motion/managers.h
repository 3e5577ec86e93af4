// What a body keeps in order to follow a server: retail's position manager and its three parts.
#pragma once

#include "core/engine/world/position.h"

#include <optional>
#include <vector>

namespace sweepscope {

/// The queue of server positions that a body is catching up with.
struct InterpolationManager {
    static constexpr float unjudged_distance = 999999;

    std::vector<Position> queue;
    bool keep_heading = false;
    int frame_counter = 0;
    float progress_quantum = 0;
    float original_distance = unjudged_distance;
    int node_fail_counter = 0;
    std::optional<Position> blipto_position;

    bool operator==(const InterpolationManager&) const = default;
};

/// Holds a melee attacker to its target.
struct StickyManager {
    ObjectId target; // 0 when it is not stuck
    double until = 0;

    bool operator==(const StickyManager&) const = default;
};

/// A leash on how far a body goes without news from the server.
struct ConstraintManager {
    float travel = 0;
    float start = 0;
    float max = 0;

    bool fully_constrained() const { return travel > 0.9f * max; }
    bool operator==(const ConstraintManager&) const = default;
};

struct Stamps {
    std::uint16_t position = 0;
    std::uint16_t teleport = 0;
    std::uint16_t force_position = 0;

    bool operator==(const Stamps&) const = default;
};

struct PositionManager {
    InterpolationManager interpolation;
    StickyManager sticky;
    std::optional<ConstraintManager> constraint;
    Stamps stamps;
    /// The last position accepted from the server.
    std::optional<Position> server_position;

    bool operator==(const PositionManager&) const = default;
};

} // namespace sweepscope
