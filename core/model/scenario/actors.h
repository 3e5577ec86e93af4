// The actors of a scenario: movers, which live from tick to tick, and probes, which look and change nothing.
#pragma once

#include "core/engine/motion/camera.h"
#include "core/model/scenario/tick_number.h"
#include "core/model/scenario/world_source.h"

namespace sweepscope {

/// A world that lacks this Setup has retail's figures for it.
inline constexpr DatId human_setup{0x02000001};

inline constexpr PhysicsState missile_state{PhysicsFlag::ReportCollisions, PhysicsFlag::Missile,
                                            PhysicsFlag::AlignPath,        PhysicsFlag::PathClipped,
                                            PhysicsFlag::Inelastic,        PhysicsFlag::Gravity};

/// A new one is a human player. Only a creature, players included, has locomotion.
struct ScenarioMover {
    ObjectId id;
    std::string name;
    /// 0 for plain `spheres`.
    DatId setup = human_setup;
    /// One or two, before scaling. They are used only without a Setup.
    std::vector<Sphere> spheres;
    /// Before scaling. Without them it has the Setup's, or the human's.
    std::optional<float> step_up;
    std::optional<float> step_down;
    float scale = 1;

    Position position;
    /// One that cannot be placed is forced, with a warning.
    EntryMode entry = EntryMode::Placed;
    Vec3 velocity = zero_vector;
    Vec3 omega = zero_vector;

    PhysicsState state = default_physics_state;
    WeenieFlags weenie = player_weenie;
    /// Added to those that its state and weenie give each sweep.
    MoverFlags flags;
    /// A missile's target.
    ObjectId target;
    /// It follows server positions. The first player that is not remote is the local player.
    bool remote = false;
    Skills skills;
    /// With none it has its Setup's, or a human's. 0 asks for the built-in table.
    std::optional<DatId> motion_table;
    float friction = default_friction;
    float elasticity = default_elasticity;

    bool operator==(const ScenarioMover&) const = default;
};

/// One sweep, exactly as it is stated unless `setup` or `standing` says otherwise.
struct SweepProbe {
    SweepRequest request;
    /// Gives the mover its spheres and step heights, at the request's scale.
    DatId setup;
    /// The contact is that of the ground under `from`, whatever the request says.
    bool standing = false;

    bool operator==(const SweepProbe&) const = default;
};

struct PlacementProbe {
    PlacementRequest request;
    /// Gives the mover its spheres and step heights, at the request's scale.
    DatId setup;

    bool operator==(const PlacementProbe&) const = default;
};

struct ChaseCamera {
    ObjectId mover;
    CameraAim aim;

    bool operator==(const ChaseCamera&) const = default;
};

struct FreeCamera {
    Position pivot;
    Position sought;

    bool operator==(const FreeCamera&) const = default;
};

/// ACE's test of whether one mover can see, or strike, another. It succeeds if its sweep hits the target.
struct SightProbe {
    ObjectId mover;
    ObjectId target;
    /// The mover's own body is swept, instead of a missile from head to head.
    bool melee = false;

    bool operator==(const SightProbe&) const = default;
};

struct Probe {
    ObjectId id;
    std::string name;
    std::variant<SweepProbe, PlacementProbe, ChaseCamera, FreeCamera, SightProbe> kind;
    /// It looks once, after the movers of this tick. With none, it looks in every tick.
    std::optional<Tick> tick;

    bool operator==(const Probe&) const = default;
};

} // namespace sweepscope
