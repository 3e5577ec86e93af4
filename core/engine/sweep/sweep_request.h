// What a sweep or a placement is asked, and what it answers.
#pragma once

#include "core/engine/sweep/sweep_state.h"

#include <variant>

namespace sweepscope {

struct SweepRequest {
    Mover mover;
    Position from;
    Position to;
    /// For init_contact_plane. It does not set Contact or OnWalkable: those are in the mover's flags.
    std::optional<Contact> contact;
    /// For init_last_known_contact_plane; ignored when there is a `contact`.
    std::optional<Contact> last_contact;
    std::optional<Vec3> sliding;
    int stationary_fall = 0;

    bool operator==(const SweepRequest&) const = default;
};

struct PlacementRequest {
    Mover mover;
    Position at;
    /// It may search rings round the spot for room.
    bool slide = true;
    bool do_not_load_cells = false;

    bool operator==(const PlacementRequest&) const = default;
};

using Request = std::variant<SweepRequest, PlacementRequest>;

const Mover& mover_of(const Request& request);
/// For a placement both are the spot asked for.
const Position& start_of(const Request& request);
const Position& target_of(const Request& request);

struct SweepResult {
    /// What find_valid_position returned. True does not mean that the target was reached, only that the rest is usable.
    bool ok = false;
    /// curr_pos.
    Position position;
    /// There is a curr_cell. Without one the mover has left the loaded world.
    bool in_cell = false;
    CollisionInfo collisions;
    /// The mover's flags afterwards.
    MoverFlags flags;
    /// The loaded cells of the last cell array, in order.
    std::vector<CellId> cells;
    /// kill_velocity was called: the sweep's one effect on the mover, whatever `ok` is.
    bool velocity_killed = false;

    /// The sweep in one word, for timelines. Collided: a sub-step was refused, or `ok` is false. Slid: it went along an
    /// obstacle. Adjusted: it landed, or was clipped or turned by something. Ordinary walking is OK.
    TransitionState summary = TransitionState::OK;
    std::uint32_t sub_steps = 0;
    std::uint64_t polygon_tests = 0;

    bool operator==(const SweepResult&) const = default;
};

} // namespace sweepscope
