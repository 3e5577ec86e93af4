// A body is what retail keeps of a moving object between ticks. It is a plain value, with no pointers.
#pragma once

#include "core/engine/motion/locomotion.h"
#include "core/engine/motion/managers.h"
#include "core/engine/sweep/sweep_request.h"

namespace sweepscope {

enum class TransientFlag : std::uint16_t {
    Contact = 0x1,
    OnWalkable = 0x2,
    Sliding = 0x4,
    WaterContact = 0x8,
    StationaryFall = 0x10,
    StationaryStop = 0x20,
    StationaryStuck = 0x40,
    Active = 0x80,
};

using TransientState = Flags<TransientFlag>;

std::span<const Named<TransientFlag>> names_of(TransientFlag);

inline constexpr float gravity = -9.8f;
inline constexpr float max_velocity = 50;
inline constexpr float default_friction = 0.95f;
inline constexpr float default_elasticity = 0.05f;
inline constexpr float max_elasticity = 0.1f;

/// An entry of the table of objects that a body is touching.
struct Touch {
    ObjectId object;
    double time = 0;
    bool ethereal = false;

    bool operator==(const Touch&) const = default;
};

struct Body {
    /// Its id, PhysicsState, spheres and step heights, and the flags that all its sweeps have.
    Mover mover;
    /// Without spheres it is placed as the dummy sphere, and never moves in a tick.
    bool has_spheres = true;
    bool allow_free_heading = false;
    /// The Setup's, scaled. Only sticking to a target uses it.
    float radius = 0;
    WeenieFlags weenie;
    /// It follows a server's positions.
    bool remote = false;
    float friction = default_friction;
    float elasticity = default_elasticity;

    Position position;
    /// False before it enters the world, and once it is lost.
    bool in_cell = false;
    /// Only jumps, falls, slides and missiles: walking is root motion.
    Vec3 velocity = zero_vector;
    Vec3 acceleration = zero_vector;
    Vec3 omega = zero_vector;
    /// What it really moved in its last quantum, per second.
    Vec3 cached_velocity = zero_vector;
    TransientState transient;
    /// These two are kept whether or not Contact and Sliding say that they are valid.
    Contact contact;
    Vec3 sliding_normal = zero_vector;

    double update_time = 0;
    float player_distance = 0;
    bool colliding_with_environment = false;
    std::vector<Touch> touches;

    /// None for what has no motion table, such as a missile.
    std::optional<Locomotion> locomotion;
    PositionManager following;

    ObjectId id() const { return mover.id; }
    bool has(PhysicsFlag flag) const { return mover.state.has(flag); }
    bool has(TransientFlag flag) const { return transient.has(flag); }
    bool is_standing() const { return transient.has_all({TransientFlag::Contact, TransientFlag::OnWalkable}); }

    bool operator==(const Body&) const = default;
};

/// A body for `object`, at its position but not yet in the world, and with no locomotion.
Body make_body(const Object& object);

/// The retail human's collision shapes, with no parts. It needs no dat.
std::shared_ptr<const Model> human_model();

void set_active(Body& body, double now);
void set_velocity(Body& body, const Vec3& velocity, double now);
void calc_acceleration(Body& body, const Rules& rules);

/// `next` as set_state stores it over `previous`: hiding and showing change two other bits.
PhysicsState state_after_set_state(PhysicsState previous, PhysicsState next);

/// Retail's get_object_info and transition: the sweep that a tick makes to `candidate`.
SweepRequest transition_request(const Body& body, const Position& candidate, const Rules& rules);

} // namespace sweepscope
