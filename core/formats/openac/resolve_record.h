// A ResolveRecord is one line of an OpenAC capture: a call of ResolveWithTransition, and what it answered.
// Every position and plane in it is in the client frame, whose zero is a corner of the client's centre landblock.
#pragma once

#include "core/engine/motion/body.h"

#include <optional>
#include <string>
#include <vector>

namespace simdjson::dom {
class element; // NOLINT(readability-identifier-naming): the name is simdjson's
}

namespace sweepscope::formats {

struct ResolveInput {
    Vec3 current = zero_vector;
    Vec3 target = zero_vector;
    CellId cell;
    float sphere_radius = 0;
    float sphere_height = 0;
    float step_up = 0;
    float step_down = 0;
    bool on_ground = false;
    MoverFlags flags;
    /// The client's own id for the mover, which is no server guid.
    ObjectId entity;

    bool operator==(const ResolveInput&) const = default;
};

struct ResolveBody {
    /// Already the target, both before and after.
    Vec3 position = zero_vector;
    Quat orientation = no_rotation;
    Vec3 velocity = zero_vector;
    Vec3 acceleration = zero_vector;
    Vec3 omega = zero_vector;
    Vec3 ground_normal = unit_z;
    Vec3 sliding_normal = zero_vector;
    Sticky<Contact> contact;
    Sticky<Plane> walkable_plane;
    std::vector<Vec3> walkable_vertices;
    Vec3 walkable_up = unit_z;
    float elasticity = 0.05f;
    float friction = 0.95f;
    PhysicsState state;
    TransientState transient;
    double last_update_time = 0;

    bool operator==(const ResolveBody&) const = default;
};

struct ResolveResult {
    Vec3 position = zero_vector;
    CellId cell;
    bool on_ground = false;
    std::optional<Vec3> collision_normal;

    bool operator==(const ResolveResult&) const = default;
};

struct ResolveRecord {
    /// A count of captured calls, not a physics tick.
    std::int64_t tick = 0;
    std::int64_t timestamp_ms = 0;
    ResolveInput input;
    std::optional<ResolveBody> before;
    ResolveResult result;
    std::optional<ResolveBody> after;

    bool operator==(const ResolveRecord&) const = default;
};

/// Reads a parsed line. Unknown keys are ignored, and so is the absence of any that a replay can do without.
/// Throws an Error that gives the key and the cause.
ResolveRecord read_resolve_record(const simdjson::dom::element& line);

/// One line, with no newline, and with OpenAC's keys in OpenAC's order.
std::string write_resolve_record(const ResolveRecord& record);

} // namespace sweepscope::formats
