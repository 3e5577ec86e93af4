#include "core/formats/packets/message_parts.h"

namespace sweepscope::packets {
namespace {

std::uint32_t read_packed(WireReader& reader) {
    const std::uint32_t first = reader.u16();
    return (first & 0x8000U) != 0 ? (first & 0x7FFFU) << 16U | reader.u16() : first;
}

/// Palettes, textures and parts: none of them changes how the object collides.
void skip_model(WireReader& reader) {
    reader.skip(1); // the version
    const int palettes = reader.u8();
    const int textures = reader.u8();
    const int parts = reader.u8();
    if (palettes > 0) {
        read_packed(reader);
    }
    for (int i = 0; i < palettes; ++i) {
        read_packed(reader);
        reader.skip(2);
    }
    for (int i = 0; i < textures + parts; ++i) {
        reader.skip(1);
        read_packed(reader);
        if (i < textures) {
            read_packed(reader);
        }
    }
    reader.align();
}

/// Only as far as its forward command, which is what opens and closes a door.
void read_movement(WireReader& reader, ObjectMessage& object) {
    constexpr std::uint16_t on_command = 0xB;
    constexpr std::uint16_t off_command = 0xC;
    const bool is_interpreted = reader.u8() == 0;
    reader.skip(3); // the options and the stance
    if (!is_interpreted) {
        return;
    }
    const std::uint32_t flags = reader.u32();
    skip_flagged(reader, flags, 1, 2);
    if (const std::uint16_t forward = (flags & 2U) != 0 ? reader.u16() : 0;
        forward == on_command || forward == off_command) {
        object.open = forward == on_command;
    }
}

void read_headed_movement(WireReader& reader, ObjectMessage& object) {
    object.stamps.movement = reader.u16();
    reader.skip(3); // the control stamp, and whether it is autonomous
    reader.align();
    read_movement(reader, object);
}

void read_pack(WireReader& reader, ObjectMessage& object) {
    const std::uint32_t flags = reader.u32();
    object.contact = (flags & 4U) != 0;
    object.place = read_place(reader, flags >> 3U);
    skip_flagged(reader, flags, 1, sizeof(Vec3)); // the velocity
    skip_flagged(reader, flags, 2, 4);            // the placement
    object.instance = reader.u16();
    object.stamps.position = reader.u16();
    object.stamps.teleport = reader.u16();
    object.stamps.force = reader.u16();
}

void read_created_movement(WireReader& reader, ObjectMessage& object) {
    if (const std::uint32_t size = reader.u32(); size > 0) {
        WireReader movement(reader.take(size));
        read_movement(movement, object);
        reader.skip(4); // whether it is autonomous
    }
}

void read_created_stamps(WireReader& reader, ObjectMessage& object) {
    object.stamps.position = reader.u16();
    object.stamps.movement = reader.u16();
    object.stamps.state = reader.u16();
    reader.skip(2); // vector
    object.stamps.teleport = reader.u16();
    reader.skip(2); // control
    object.stamps.force = reader.u16();
    reader.skip(2); // appearance
    object.instance = reader.u16();
    reader.align();
}

void read_physics(WireReader& reader, ObjectMessage& object, ObjectTraits& traits) {
    const std::uint32_t flags = reader.u32();
    const auto has = [flags](std::uint32_t bit) { return (flags & bit) != 0; };
    object.state = PhysicsState::from_bits(reader.u32());
    if (has(0x10000)) {
        read_created_movement(reader, object);
    } else {
        skip_flagged(reader, flags, 0x20000, 4); // the placement
    }
    if (has(0x8000)) {
        object.place = read_place(reader);
    }
    traits.motion_table = {has(0x2) ? reader.u32() : 0};
    skip_flagged(reader, flags, 0x800 | 0x1000, 4); // the sound and effect tables
    traits.setup = {has(0x1) ? reader.u32() : 0};
    skip_flagged(reader, flags, 0x20, 8); // its parent
    object.leaves_world = has(0x20) || !object.place;
    if (has(0x40)) {
        reader.skip(std::uint64_t{8} * reader.u32()); // its children
    }
    traits.scale = has(0x80) ? read_number(reader) : 1;
    skip_flagged(reader, flags, 0x100 | 0x200 | 0x40000, 4);     // friction, elasticity and translucency
    skip_flagged(reader, flags, 0x4 | 0x8 | 0x10, sizeof(Vec3)); // velocity, acceleration and omega
    skip_flagged(reader, flags, 0x2000 | 0x4000, 4);             // its default script
    read_created_stamps(reader, object);
}

/// It stops before the fields that name owners, wielders and houses.
void read_description(WireReader& reader, ObjectMessage& object, ObjectTraits& traits) {
    reader.skip(4); // which of those fields follow
    object.name = reader.take(reader.u16());
    reader.align();
    traits.wcid = read_packed(reader);
    read_packed(reader); // the icon
    const std::uint32_t item_type = reader.u32();
    const std::uint32_t bits = reader.u32();
    traits.weenie.set(WeenieFlag::Creature, (item_type & 0x10U) != 0 || (bits & 0x8U) != 0);
    traits.weenie.set(WeenieFlag::Player, (bits & 0x8U) != 0);
    traits.weenie.set(WeenieFlag::PK, (bits & 0x20U) != 0);
    traits.weenie.set(WeenieFlag::Impenetrable, (bits & 0x200000U) != 0);
    traits.weenie.set(WeenieFlag::PKLite, (bits & 0x2000000U) != 0);
    traits.is_door = (bits & 0x1000U) != 0;
}

void read_creation(WireReader& reader, ObjectMessage& object) {
    ObjectTraits traits;
    skip_model(reader);
    read_physics(reader, object, traits);
    read_description(reader, object, traits);
    object.traits = traits;
}

} // namespace

ObjectMessage read_object_message(WireReader& reader, MessageKind kind) {
    using enum MessageKind;
    if (kind == PlayerTeleport) {
        reader.skip(2); // its stamp comes again with the destination
        return {};
    }
    ObjectMessage object{.id = {reader.u32()}};
    object.leaves_world = kind == DeleteObject || kind == ParentEvent || kind == Pickup;
    switch (kind) {
    case CreateObject:
    case UpdateObject:
        read_creation(reader, object);
        break;
    case UpdatePosition:
        read_pack(reader, object);
        break;
    case PositionAndMovement:
        read_pack(reader, object);
        read_headed_movement(reader, object);
        break;
    case DeleteObject:
        object.instance = reader.u16();
        break;
    case ParentEvent:
        object.id = {reader.u32()};
        reader.skip(10); // where it is held, and the holder's instance
        object.stamps.position = reader.u16();
        break;
    case Pickup:
        object.instance = reader.u16();
        object.stamps.position = reader.u16();
        break;
    case SetState:
        object.state = PhysicsState::from_bits(reader.u32());
        object.instance = reader.u16();
        object.stamps.state = reader.u16();
        break;
    case Movement:
        object.instance = reader.u16();
        read_headed_movement(reader, object);
        break;
    case VectorUpdate:
        reader.skip(2 * sizeof(Vec3) + 4); // a remote's flight is not followed
        break;
    default:
        break;
    }
    return object;
}

} // namespace sweepscope::packets
