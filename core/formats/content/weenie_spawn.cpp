#include "core/formats/content/weenie_spawn.h"

#include "core/base/lookup.h"
#include "core/engine/world/land_defs.h"

#include <algorithm>
#include <array>

namespace sweepscope::formats {
namespace {

constexpr std::uint32_t setup_property = 1;
constexpr std::uint32_t motion_table_property = 2;
constexpr std::uint32_t default_open_property = 34;
constexpr std::uint32_t scale_property = 39;
constexpr std::uint32_t friction_property = 78;
constexpr std::uint32_t elasticity_property = 79;
constexpr std::uint32_t physics_state_property = 93;

enum class WeenieRole : std::uint8_t { Ordinary, Door, Creature, Pet, Forced, Hook };

struct WeenieType {
    std::uint32_t number;
    std::string_view name;
    WeenieRole role = WeenieRole::Ordinary;
};

constexpr std::array<WeenieType, 16> weenie_types{{{1, "Generic"},
                                                   {7, "Portal"},
                                                   {10, "Creature", WeenieRole::Creature},
                                                   {12, "Vendor", WeenieRole::Creature},
                                                   {14, "Corpse", WeenieRole::Forced},
                                                   {15, "Cow", WeenieRole::Creature},
                                                   {19, "Door", WeenieRole::Door},
                                                   {20, "Chest"},
                                                   {24, "PressurePlate"},
                                                   {25, "LifeStone"},
                                                   {26, "Switch"},
                                                   {56, "Hook", WeenieRole::Hook},
                                                   {57, "Storage", WeenieRole::Forced},
                                                   {61, "GamePiece", WeenieRole::Creature},
                                                   {69, "Pet", WeenieRole::Pet},
                                                   {71, "CombatPet", WeenieRole::Pet}}};

constexpr std::array<std::pair<std::uint32_t, PhysicsFlag>, 11> state_bools{
    {{11, PhysicsFlag::IgnoreCollisions},
     {12, PhysicsFlag::ReportCollisions},
     {13, PhysicsFlag::Ethereal},
     {14, PhysicsFlag::Gravity},
     {15, PhysicsFlag::LightingOn},
     {16, PhysicsFlag::ScriptedCollision},
     {17, PhysicsFlag::Inelastic},
     {38, PhysicsFlag::Frozen},
     {41, PhysicsFlag::ReportCollisionsAsEnvironment},
     {42, PhysicsFlag::EdgeSlide},
     {71, PhysicsFlag::NoDraw}}};

/// ACE rebuilds the state from its bools, and these bits have none.
constexpr PhysicsState bits_that_ace_loses{
    PhysicsFlag::Static,    PhysicsFlag::Missile,     PhysicsFlag::Pushable,
    PhysicsFlag::AlignPath, PhysicsFlag::PathClipped, PhysicsFlag::ParticleEmitter,
    PhysicsFlag::Hidden,    PhysicsFlag::Cloaked,     PhysicsFlag::Sledding};

WeenieType weenie_type(std::uint32_t number) {
    const WeenieType* type = find_by(weenie_types, number, &WeenieType::number);
    return type ? *type : WeenieType{number, {}};
}

template <class Value>
std::optional<Value> property_of(const std::map<std::uint32_t, Value>& properties, std::uint32_t number) {
    const auto found = properties.find(number);
    return found == properties.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

DatId setup_of(const Weenie& weenie) {
    return property_of(weenie.data_ids, setup_property).value_or(DatId{});
}

PhysicsState physics_state_of(const Weenie& weenie) {
    const auto stated = property_of(weenie.ints, physics_state_property);
    PhysicsState state = stated ? PhysicsState::from_bits(static_cast<std::uint32_t>(*stated)) : default_physics_state;
    for (const auto& [number, flag] : state_bools) {
        state.set(flag, property_of(weenie.bools, number).value_or(state.has(flag)));
    }
    state = PhysicsState::from_bits(state.bits() & ~bits_that_ace_loses.bits());
    state.clear(PhysicsFlag::HasPhysicsBSP);

    const WeenieRole role = weenie_type(weenie.type).role;
    const bool open = role == WeenieRole::Door && property_of(weenie.bools, default_open_property).value_or(false);
    if (open || role == WeenieRole::Pet || role == WeenieRole::Hook) { // a hook starts empty
        state.set(PhysicsFlag::Ethereal);
    }
    return state;
}

std::optional<double> friction_of(const Weenie& weenie) {
    return property_of(weenie.floats, friction_property);
}

std::optional<double> elasticity_of(const Weenie& weenie) {
    return property_of(weenie.floats, elasticity_property);
}

bool is_door(const Weenie& weenie) {
    return weenie_type(weenie.type).role == WeenieRole::Door;
}

bool is_forced_into_cell(const Weenie& weenie) {
    const WeenieRole role = weenie_type(weenie.type).role;
    return role == WeenieRole::Forced || role == WeenieRole::Hook;
}

std::string weenie_type_name(std::uint32_t type) {
    const std::string_view name = weenie_type(type).name;
    return name.empty() ? std::to_string(type) : std::string(name);
}

Position stated_position(const Instance& instance) {
    const float size = glm::length(instance.rotation);
    const Frame frame(instance.origin, size < epsilon ? no_rotation : instance.rotation / size);
    const Position position{instance.cell, frame};
    if (instance.cell.number() != 0) {
        return position;
    }
    return adjust_to_outside({CellId::in(instance.cell.landblock(), 1), frame}).value_or(position);
}

Position stated_position(const StatedPlace& place) {
    return stated_position(Instance{.cell = place.cell, .origin = place.origin, .rotation = place.rotation});
}

Spawn make_spawn(const Instance& instance, const Weenie* weenie) {
    Spawn spawn{
        .id = instance.guid, .name = fmt::format("wcid {}", instance.wcid), .position = stated_position(instance)};
    if (!weenie) {
        return spawn;
    }
    const WeenieRole role = weenie_type(weenie->type).role;
    const double scale = property_of(weenie->floats, scale_property).value_or(1);
    spawn.name = weenie->label();
    spawn.setup = instance.wcid == link_spot_wcid ? DatId{} : setup_of(*weenie);
    spawn.scale = scale > epsilon ? static_cast<float>(std::min(scale, most_scale)) : 1;
    spawn.state = physics_state_of(*weenie);
    spawn.weenie = role == WeenieRole::Creature || role == WeenieRole::Pet ? creature_weenie : WeenieFlags{};
    spawn.animated = true;
    spawn.motion_table = property_of(weenie->data_ids, motion_table_property).value_or(DatId{});
    return spawn;
}

} // namespace sweepscope::formats
