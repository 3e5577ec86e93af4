#include "core/engine/world/physics_state.h"

#include <array>

namespace sweepscope {

std::span<const Named<PhysicsFlag>> names_of(PhysicsFlag /*tag*/) {
    static constexpr auto names = std::to_array<Named<PhysicsFlag>>({
        {PhysicsFlag::Static, "Static"},
        {PhysicsFlag::Ethereal, "Ethereal"},
        {PhysicsFlag::ReportCollisions, "ReportCollisions"},
        {PhysicsFlag::IgnoreCollisions, "IgnoreCollisions"},
        {PhysicsFlag::NoDraw, "NoDraw"},
        {PhysicsFlag::Missile, "Missile"},
        {PhysicsFlag::Pushable, "Pushable"},
        {PhysicsFlag::AlignPath, "AlignPath"},
        {PhysicsFlag::PathClipped, "PathClipped"},
        {PhysicsFlag::Gravity, "Gravity"},
        {PhysicsFlag::LightingOn, "LightingOn"},
        {PhysicsFlag::ParticleEmitter, "ParticleEmitter"},
        {PhysicsFlag::Hidden, "Hidden"},
        {PhysicsFlag::ScriptedCollision, "ScriptedCollision"},
        {PhysicsFlag::HasPhysicsBSP, "HasPhysicsBSP"},
        {PhysicsFlag::Inelastic, "Inelastic"},
        {PhysicsFlag::HasDefaultAnim, "HasDefaultAnim"},
        {PhysicsFlag::HasDefaultScript, "HasDefaultScript"},
        {PhysicsFlag::Cloaked, "Cloaked"},
        {PhysicsFlag::ReportCollisionsAsEnvironment, "ReportCollisionsAsEnvironment"},
        {PhysicsFlag::EdgeSlide, "EdgeSlide"},
        {PhysicsFlag::Sledding, "Sledding"},
        {PhysicsFlag::Frozen, "Frozen"},
    });
    return names;
}

std::span<const Named<WeenieFlag>> names_of(WeenieFlag /*tag*/) {
    static constexpr auto names = std::to_array<Named<WeenieFlag>>({
        {WeenieFlag::Creature, "Creature"},
        {WeenieFlag::Player, "Player"},
        {WeenieFlag::PK, "PK"},
        {WeenieFlag::PKLite, "PKLite"},
        {WeenieFlag::Impenetrable, "Impenetrable"},
        {WeenieFlag::BypassesRestrictions, "BypassesRestrictions"},
        {WeenieFlag::AdmitsEveryone, "AdmitsEveryone"},
    });
    return names;
}

} // namespace sweepscope
