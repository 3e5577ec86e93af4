#include "core/formats/packets/message_parts.h"

#include <algorithm>
#include <array>

namespace sweepscope::packets {
namespace {

constexpr std::uint32_t game_action = 0xF7B1;

/// In the order of MessageKind. A client's are types of game action.
constexpr std::array<std::uint32_t, message_kind_count> opcodes{0xF753, 0xF61C, 0xF61B, 0xF746, 0xF745,
                                                                0xF7DB, 0xF747, 0xF748, 0xF619, 0xF749,
                                                                0xF74A, 0xF74B, 0xF74C, 0xF74E, 0xF751};

} // namespace

std::span<const Named<MessageKind>> names_of(MessageKind /*tag*/) {
    using enum MessageKind;
    static constexpr auto names = std::to_array<Named<MessageKind>>({{AutonomousPosition, "AutonomousPosition"},
                                                                     {MoveToState, "MoveToState"},
                                                                     {Jump, "Jump"},
                                                                     {PlayerCreate, "PlayerCreate"},
                                                                     {CreateObject, "CreateObject"},
                                                                     {UpdateObject, "UpdateObject"},
                                                                     {DeleteObject, "DeleteObject"},
                                                                     {UpdatePosition, "UpdatePosition"},
                                                                     {PositionAndMovement, "PositionAndMovement"},
                                                                     {ParentEvent, "ParentEvent"},
                                                                     {Pickup, "Pickup"},
                                                                     {SetState, "SetState"},
                                                                     {Movement, "Movement"},
                                                                     {VectorUpdate, "VectorUpdate"},
                                                                     {PlayerTeleport, "PlayerTeleport"}});
    return names;
}

std::optional<Message> decode_message(std::string_view bytes) {
    WireReader reader(bytes);
    const std::uint32_t opcode = reader.u32();
    const bool from_client = opcode == game_action;
    const std::uint32_t counter = from_client ? reader.u32() : 0;
    const auto index = std::ranges::find(opcodes, from_client ? reader.u32() : opcode) - opcodes.begin();
    Message message{static_cast<MessageKind>(index)};
    if (index == std::ssize(opcodes) || is_from_client(message.kind) != from_client) {
        return std::nullopt;
    }
    if (from_client) {
        ReportMessage report = read_report(reader, message.kind);
        report.counter = counter;
        message.body = report;
    } else {
        message.body = read_object_message(reader, message.kind);
    }
    if (!reader.is_sound()) {
        message.body.reset();
    }
    return message;
}

} // namespace sweepscope::packets
