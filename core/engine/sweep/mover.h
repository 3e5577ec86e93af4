// A Mover is what a sweep carries: one or two spheres, with the flags and step heights of retail's ObjectInfo.
#pragma once

#include "core/engine/rules/rules.h"
#include "core/engine/world/object.h"

#include <array>
#include <span>

namespace sweepscope {

enum class MoverFlag : std::uint16_t {
    Contact = 0x1,
    OnWalkable = 0x2,
    IsViewer = 0x4,
    PathClipped = 0x8,
    FreeRotate = 0x10,
    PerfectClip = 0x40,
    IsImpenetrable = 0x80,
    IsPlayer = 0x100,
    EdgeSlide = 0x200,
    IgnoreCreatures = 0x400,
    IsPK = 0x800,
    IsPKLite = 0x1000,
};

using MoverFlags = Flags<MoverFlag>;

std::span<const Named<MoverFlag>> names_of(MoverFlag);

struct Mover {
    /// The foot and the head, before scaling. A new Mover is retail's dummy sphere.
    std::array<Sphere, 2> spheres{Sphere{{0, 0, 0.1f}, 0.1f}};
    std::uint32_t sphere_count = 1;
    float scale = 1;
    /// Used as given, not scaled.
    float step_up = 0.01f;
    float step_down = 0.01f;
    MoverFlags flags;
    PhysicsState state;
    /// Its own shadow is skipped.
    ObjectId id;
    /// A missile's target; only servers set it.
    ObjectId target;
    /// With IsPlayer, a restricted cell can refuse it. Off for a weenie that bypasses restrictions.
    bool restricted = true;

    std::span<const Sphere> used_spheres() const { return {spheres.data(), sphere_count}; }
    /// Takes the first two; with none, the dummy sphere at scale 1.
    void set_spheres(std::span<const Sphere> given);

    bool operator==(const Mover&) const = default;
};

/// A model's spheres and step heights at a scale, with no flags.
Mover model_mover(const Model& model, float scale);

/// An object as OBJECTINFO::init sees it: model_mover with its id, its state and the flags that its weenie adds.
/// Contact, OnWalkable, EdgeSlide, FreeRotate and PathClipped are left to the caller.
Mover object_mover(const Object& object);

/// The retail human as a player, with IsPlayer and EdgeSlide. It needs no dat.
Mover human_mover();

/// The chase camera of `player`: one sphere of radius 0.3, with IsViewer, PathClipped, FreeRotate and PerfectClip.
Mover viewer_mover(const Mover& player);

/// The seam for how the mover is set up. A Sweeper applies it itself.
Mover apply_mover_rules(const Mover& mover, const Rules& rules);

} // namespace sweepscope
