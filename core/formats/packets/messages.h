// The game's messages that say where things are. No other is ever decoded: the rest hold accounts, chat and the like.
#pragma once

#include "core/engine/motion/locomotion.h"
#include "core/engine/world/physics_state.h"
#include "core/engine/world/position.h"

#include <variant>

namespace sweepscope::packets {

enum class MessageKind : std::uint8_t {
    // From a client.
    AutonomousPosition,
    MoveToState,
    Jump,
    // From a server.
    PlayerCreate,
    CreateObject,
    UpdateObject,
    DeleteObject,
    UpdatePosition,
    PositionAndMovement,
    ParentEvent,
    Pickup,
    SetState,
    Movement,
    VectorUpdate,
    PlayerTeleport,
};

inline constexpr std::size_t message_kind_count = static_cast<std::size_t>(MessageKind::PlayerTeleport) + 1;

std::span<const Named<MessageKind>> names_of(MessageKind);

inline bool is_from_client(MessageKind kind) {
    return kind <= MessageKind::Jump;
}

/// A Position in half the room, since a capture holds millions.
struct Place {
    CellId cell;
    Vec3 origin = zero_vector;
    Quat rotation = no_rotation;

    Position position() const { return {cell, Frame(origin, rotation)}; }
    bool operator==(const Place&) const = default;
};

/// The latest of the server's stamps that a client has accepted.
struct ReportStamps {
    std::uint16_t instance = 0;
    std::uint16_t control = 0;
    std::uint16_t teleport = 0;
    std::uint16_t force = 0;

    bool operator==(const ReportStamps&) const = default;
};

/// A client's word on where it is.
struct ReportMessage {
    std::uint32_t counter = 0;
    Place place;
    ReportStamps stamps;
    /// It stands on walkable ground. A jump is always from there.
    bool contact = true;
    /// Only a MoveToState has them.
    Keys keys;
    /// Only a Jump has these. The velocity is in the player's axes.
    float extent = 0;
    Vec3 velocity = zero_vector;
};

/// What a CreateObject says that does not change.
struct ObjectTraits {
    std::uint32_t wcid = 0;
    DatId setup;
    DatId motion_table;
    float scale = 1;
    WeenieFlags weenie;
    bool is_door = false;

    bool operator==(const ObjectTraits&) const = default;
};

/// Each is none if the message does not have it.
struct ObjectStamps {
    std::optional<std::uint16_t> position;
    std::optional<std::uint16_t> movement;
    std::optional<std::uint16_t> state;
    std::optional<std::uint16_t> teleport;
    std::optional<std::uint16_t> force;
};

/// A server's news of one object. What the message does not speak of is none.
struct ObjectMessage {
    ObjectId id;
    std::optional<std::uint16_t> instance;
    ObjectStamps stamps;
    std::optional<ObjectTraits> traits;
    /// Windows-1252, and private. It points into the message.
    std::string_view name;
    std::optional<Place> place;
    bool contact = true;
    /// It is deleted, picked up or held, or is created without a place of its own.
    bool leaves_world = false;
    std::optional<PhysicsState> state;
    /// It is told to open, or to close.
    std::optional<bool> open;
};

struct Message {
    MessageKind kind = MessageKind::AutonomousPosition;
    /// None if the message is cut short, or holds a number that no position could have.
    std::optional<std::variant<ReportMessage, ObjectMessage>> body;
};

/// None for a message of any other kind.
std::optional<Message> decode_message(std::string_view bytes);

} // namespace sweepscope::packets
