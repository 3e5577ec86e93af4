// Packet captures made up for tests: the game's messages, its packets, and pcap and pcapng files round them.
#pragma once

#include "core/engine/world/physics_state.h"
#include "core/engine/world/position.h"

#include <array>
#include <bit>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace sweepscope::test {

/// The values one after another, as they lie in memory.
template <class... Values>
std::string wire(const Values&... values) {
    std::string bytes;
    const auto add = [&bytes]<class Value>(const Value& value) {
        if constexpr (std::convertible_to<Value, std::string_view>) {
            bytes += value;
        } else {
            bytes.append(std::bit_cast<std::array<char, sizeof value>>(value).data(), sizeof value);
        }
    };
    (add(values), ...);
    return bytes;
}

struct WireStamps {
    std::uint16_t instance = 1;
    std::uint16_t control = 0;
    std::uint16_t teleport = 0;
    std::uint16_t force = 0;
};

struct WireObject {
    std::uint32_t id = 0;
    std::string name;
    std::uint32_t setup = 0x02000001;
    Position position;
    PhysicsState state = default_physics_state;
    /// 0x8 is a player and 0x1000 a door.
    std::uint32_t bits = 0;
    bool is_creature = false;
    float scale = 1;
    std::uint32_t motion_table = 0;
    std::uint16_t instance = 1;
};

std::string position_report(std::uint32_t counter, const Position& at, bool contact = true, WireStamps stamps = {});
/// With the run key down, and the forward key down or up.
std::string keys_report(std::uint32_t counter, const Position& at, bool forward, WireStamps stamps = {});
std::string create_object(const WireObject& object);
std::string update_position(std::uint32_t id, const Position& at, std::uint16_t stamp, WireStamps stamps = {});
std::string swing_door(std::uint32_t id, bool open, std::uint16_t stamp);

std::string game_fragment(std::uint64_t message, int count, int index, std::string_view data);
std::string game_packet(std::uint32_t sequence, std::uint32_t flags, std::string_view contents);

class MadeUpCapture {
public:
    /// The clock at the first frame, in seconds since 1970.
    static constexpr std::uint32_t clock_start = 1'483'228'811;
    static constexpr std::uint16_t first_client_port = 50'123;

    double now = 0;
    /// Which client the next messages are from, or to.
    int client = 0;

    /// Each sends one message, in as many packets as it takes.
    void from_client(std::string_view message) { send(true, message); }
    void from_server(std::string_view message) { send(false, message); }
    /// PlayerCreate, and the player's own CreateObject.
    void log_in(WireObject player);
    /// A UDP datagram with exactly this payload.
    void add_datagram(bool is_from_client, std::string_view payload);
    /// Forgets the frames so far, so that a large file can be written in parts.
    void clear() { frames_.clear(); }

    /// `link_type` is a number of the file formats: 1 is Ethernet.
    std::string pcap(int link_type = 1) const;
    std::string pcapng(int link_type = 1, std::string_view comment = {}) const;

private:
    void send(bool is_from_client, std::string_view message);

    /// The time and the IPv4 packet of each.
    std::vector<std::pair<double, std::string>> frames_;
    std::map<std::pair<int, bool>, std::uint32_t> sequences_;
};

} // namespace sweepscope::test
