#include "tests/support/made_up_packets.h"

namespace sweepscope::test {
namespace {

std::uint16_t u16(std::size_t value) {
    return static_cast<std::uint16_t>(value);
}

std::uint32_t u32(std::size_t value) {
    return static_cast<std::uint32_t>(value);
}

std::string big_endian(std::size_t value) {
    return {static_cast<char>(value >> 8U), static_cast<char>(value)};
}

std::string zeros(std::size_t count) {
    return std::string(count, '\0'); // NOLINT(modernize-return-braced-init-list): braces would list two letters
}

std::string aligned(const std::string& bytes) {
    return bytes + zeros((4 - bytes.size() % 4) % 4);
}

std::string wire_position(const Position& at) {
    const Quat& rotation = at.frame.rotation();
    return wire(at.cell, at.frame.origin, rotation.w, rotation.x, rotation.y, rotation.z);
}

std::string link_header(int link_type) {
    const std::string ipv4 = big_endian(0x0800);
    switch (link_type) {
    case 0:
        return wire(2);
    case 108:
        return zeros(2) + big_endian(2);
    case 1:
        return zeros(12) + big_endian(0x8100) + big_endian(7) + ipv4; // with a VLAN tag
    case 113:
        return zeros(14) + ipv4;
    case 276:
        return ipv4 + zeros(18);
    default:
        return {};
    }
}

std::string pcapng_block(std::uint32_t type, const std::string& body) {
    const std::uint32_t length = u32(aligned(body).size() + 12);
    return wire(type, length, aligned(body), length);
}

std::uint64_t clock_microseconds(double time) {
    return std::uint64_t{MadeUpCapture::clock_start} * 1'000'000 + static_cast<std::uint64_t>(std::llround(time * 1e6));
}

} // namespace

std::string position_report(std::uint32_t counter, const Position& at, bool contact, WireStamps stamps) {
    return wire(0xF7B1, counter, 0xF753, wire_position(at), stamps, contact ? 1 : 0);
}

std::string keys_report(std::uint32_t counter, const Position& at, bool forward, WireStamps stamps) {
    return wire(0xF7B1, counter, 0xF61C, forward ? wire(5, 2, 0x45000005) : wire(1, 2), wire_position(at), stamps, 1);
}

std::string create_object(const WireObject& object) {
    const std::string physics = wire(0x8083, object.state, wire_position(object.position), object.motion_table,
                                     object.setup, object.scale, zeros(16), object.instance, zeros(2));
    return wire(0xF745, object.id, 0x11, physics, 0, aligned(wire(u16(object.name.size()), object.name)), u16(412),
                u16(1), object.is_creature ? 0x10 : 0, object.bits);
}

std::string update_position(std::uint32_t id, const Position& at, std::uint16_t stamp, WireStamps stamps) {
    return wire(0xF748, id, 4, wire_position(at), stamps.instance, stamp, stamps.teleport, stamps.force);
}

std::string swing_door(std::uint32_t id, bool open, std::uint16_t stamp) {
    return wire(0xF74C, id, u16(1), stamp, zeros(6), u16(0x3D), 2, open ? 0xB : 0xC);
}

std::string game_fragment(std::uint64_t message, int count, int index, std::string_view data) {
    return wire(message, u16(count), u16(data.size() + 16), u16(index), u16(9), data);
}

std::string game_packet(std::uint32_t sequence, std::uint32_t flags, std::string_view contents) {
    return wire(sequence, flags, zeros(8), u16(contents.size()), u16(1), contents);
}

void MadeUpCapture::log_in(WireObject player) {
    player.bits |= 0x8U;
    from_server(wire(0xF746, player.id));
    from_server(create_object(player));
}

void MadeUpCapture::add_datagram(bool is_from_client, std::string_view payload) {
    std::array<std::string, 2> addresses{wire(0x0B07A8C0), wire(0x47A0FCC6)};
    std::array<std::string, 2> ports{big_endian(first_client_port + client), big_endian(is_from_client ? 9000 : 9001)};
    if (!is_from_client) {
        std::swap(addresses[0], addresses[1]);
        std::swap(ports[0], ports[1]);
    }
    frames_.emplace_back(now, wire(0x45, 0, 17 << 8, addresses[0], addresses[1], ports[0], ports[1],
                                   big_endian(payload.size() + 8), u16(0), payload));
}

std::string MadeUpCapture::pcap(int link_type) const {
    std::string file = wire(0xA1B2C3D4, u16(2), u16(4), 0, 0, 65535, link_type);
    const std::string header = link_header(link_type);
    for (const auto& [time, packet] : frames_) {
        const std::uint64_t clock = clock_microseconds(time);
        const std::uint32_t size = u32(header.size() + packet.size());
        file += wire(u32(clock / 1'000'000), u32(clock % 1'000'000), size, size, header, packet);
    }
    return file;
}

std::string MadeUpCapture::pcapng(int link_type, std::string_view comment) const {
    const std::string options = wire(u16(1), u16(comment.size()), aligned(std::string(comment)), 0);
    std::string file = pcapng_block(0x0A0D0D0A, wire(0x1A2B3C4D, u16(1), u16(0), std::int64_t{-1}, options)) +
                       pcapng_block(1, wire(link_type, 65535));
    for (const auto& [time, packet] : frames_) {
        const std::uint64_t clock = clock_microseconds(time);
        const std::string frame = link_header(link_type) + packet;
        file += pcapng_block(6, wire(0, u32(clock >> 32U), u32(clock), u32(frame.size()), u32(frame.size()), frame));
    }
    return file;
}

void MadeUpCapture::send(bool is_from_client, std::string_view message) {
    constexpr std::size_t most = 448;
    std::uint32_t& sequence = sequences_[{client, is_from_client}];
    const std::uint32_t id = sequence;
    const auto count = static_cast<int>((message.size() + most - 1) / most);
    for (int index = 0; index < count; ++index) {
        add_datagram(is_from_client,
                     game_packet(++sequence, 6, game_fragment(id, count, index, message.substr(index * most, most))));
    }
}

} // namespace sweepscope::test
