// The state of a transition, with retail's field names. Every level of recursion shares it, and nothing is saved round
// a nested call or cleared between sub-steps unless a rule says so: values go stale on purpose.
#pragma once

#include "core/engine/sweep/mover.h"
#include "core/engine/world/cell.h"

#include <array>
#include <vector>

namespace sweepscope {

enum class TransitionState : std::uint8_t {
    OK = 1,   // no objection, though the trial may have moved
    Collided, // refused
    Adjusted, // something was changed; test again
    Slid,     // moved along an obstacle; forget the contact plane and test again
};

/// Rising from OK through Adjusted and Slid to Collided.
constexpr int severity(TransitionState state) {
    constexpr std::array by_value{0, 0, 3, 1, 2};
    return by_value[static_cast<std::size_t>(state)];
}

enum class InsertType : std::uint8_t { Transition, Placement, InitialPlacement };

std::span<const Named<TransitionState>> names_of(TransitionState);
std::span<const Named<InsertType>> names_of(InsertType);

/// The least normal z that a falling or slipping body can rest on: 85 degrees.
inline constexpr float z_for_landing = 0.0871557f;

/// The ground under a body. The plane is in the landblock of `cell`.
struct Contact {
    Plane plane;
    CellId cell;
    bool water = false;

    bool operator==(const Contact&) const = default;
};

/// Unlike an optional, it keeps its value when it stops being valid, and some rules read it then.
template <class T>
struct Sticky {
    T value{};
    bool valid = false;

    std::optional<T> get() const { return valid ? std::optional(value) : std::nullopt; }
    bool operator==(const Sticky&) const = default;
};

struct CollisionInfo {
    Sticky<Contact> contact_plane;
    /// The ground at the end of the previous sub-step.
    Sticky<Contact> last_known_contact_plane;
    /// Of the latest hit. It stays valid for the rest of the sweep.
    Sticky<Vec3> collision_normal;
    /// The level normal of the wall being followed.
    Sticky<Vec3> sliding_normal;
    bool collided_with_environment = false;
    /// The objects touched that are not Static, each once, in order; ethereal ones too.
    std::vector<ObjectId> collide_objects;
    ObjectId last_collided_object;
    /// 0 to 3: successive sub-steps in which a falling body got nowhere.
    int frames_stationary_fall = 0;

    bool operator==(const CollisionInfo&) const = default;
};

/// The BSP polygon last settled on, and the space that it is in.
struct Walkable {
    const Polygon* polygon = nullptr; // null when there is none
    const Position* position = nullptr;
    float scale = 1;
    Sphere check_pos; // the settled foot, in that space
    Vec3 up = unit_z;

    bool operator==(const Walkable&) const = default;
};

/// Its pointers last as long as the WorldView holds their landblocks; a trace keeps ids instead.
struct SpherePath {
    std::uint32_t num_sphere = 1;
    std::array<Sphere, 2> local_sphere; // scaled
    /// The spheres at check_pos, in its landblock. They lag its rotation until the trial is next set.
    std::array<Sphere, 2> global_sphere;
    std::array<Vec3, 2> global_curr_center{};
    Vec3 global_low_point = zero_vector;
    /// This sub-step, after adjust_offset.
    Vec3 global_offset = zero_vector;

    /// The last accepted position.
    Position curr_pos;
    const Cell* curr_cell = nullptr;
    /// The trial position.
    Position check_pos;
    const Cell* check_cell = nullptr;
    /// One saved trial.
    Position backup_check_pos;
    const Cell* backup_cell = nullptr;

    InsertType insert_type = InsertType::Transition;
    InsertType backup = InsertType::Transition;

    bool step_down = false; // a downward probe is running
    float step_down_amt = 0;
    float walk_interp = 0;        // the share of the probe or fall that remains
    float walkable_allowance = 0; // a shape is ground only where its normal's up part exceeds this
    bool step_up = false;
    Vec3 step_up_normal = zero_vector;
    bool collide = false;        // a landing is pending
    bool check_walkable = false; // a support probe is running
    Walkable walkable;

    bool neg_poly_hit = false; // a polygon is touched but not moved into
    bool neg_step_up = false;  // by the foot
    Vec3 neg_collision_normal = zero_vector;

    bool obstruction_ethereal = false;
    bool bldg_check = false;
    bool hits_interior_cell = false;
    bool placement_allows_sliding = true;

    bool operator==(const SpherePath&) const = default;
};

struct SweepState {
    /// Retail's ObjectInfo. Only Contact and OnWalkable change during a sweep.
    Mover mover;
    SpherePath path;
    CollisionInfo collisions;

    bool operator==(const SweepState&) const = default;
};

} // namespace sweepscope
