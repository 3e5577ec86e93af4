// A packet capture is what each game client in a pcap or pcapng file reported, and what its server showed it.
// Times count from the first frame, and players are numbered afresh. What identifies a person is kept only in members
// named `private_*`, which nothing but the window may show, and nothing may write.
#pragma once

#include "core/engine/world/spawn.h"
#include "core/formats/packets/messages.h"
#include "core/formats/packets/transport.h"

#include <array>
#include <deque>

namespace sweepscope::packets {

struct PositionReport : ReportMessage {
    double time = 0;
    MessageKind kind = MessageKind::AutonomousPosition;
    /// Its keys are those of the latest MoveToState, and there is one that still holds.
    bool keys_known = false;
    /// The player came here from the report before by its own means: no login, teleport or force lies between.
    bool continues_path = false;
    /// It repeats a position that the server imposed, so it is not the client's own choice.
    bool imposed = false;
    /// Counts the client's connections and logins.
    std::uint16_t session = 0;
};

/// How an object is from one moment on.
struct ObjectMoment {
    double time = 0;
    Place place;
    PhysicsState state;
    bool in_world = false;
    /// Only a door is ever open.
    bool open = false;
    /// The server sent this position, with or without contact, just now.
    bool moved = false;
    bool contact = true;
};

struct SeenObject {
    /// A player's is not the real one.
    ObjectId id;
    ObjectTraits traits;
    /// In time order, and never empty.
    std::vector<ObjectMoment> history;
    ObjectId private_id;
    /// UTF-8. Corpses, pets and houses bear their owners' names, so every name is private.
    std::string private_name;

    /// Null before it is created, and while it is out of the world.
    const ObjectMoment* at(double time) const;
    /// Named only for its kind: "door", "player 2".
    Spawn spawn(const ObjectMoment& moment) const;
};

struct Client {
    /// In the order in which the client made them.
    std::deque<PositionReport> reports;
    /// In the order of their creation. An id that is reused for another thing has an entry for each.
    std::deque<SeenObject> objects;
    /// The places in `objects` of those that were ever in a landblock.
    std::map<LandblockId, std::vector<std::uint32_t>> objects_by_landblock;
    /// When each login was, and the player's id in it. From then on the capture has every object that the client had.
    std::vector<std::pair<double, ObjectId>> logins;
    Endpoint private_endpoint;

    /// 0 before the first login.
    ObjectId player_id_at(double time) const;
    /// The client's own player. Null if the capture lacks its creation.
    const SeenObject* player_at(double time) const;
    /// Those in the world at `time` whose origins are within `radius` of `place`, but for the client's own player.
    std::vector<const SeenObject*> objects_near(const Position& place, float radius, double time) const;

    /// The places in `objects` of players, by id.
    std::multimap<ObjectId, std::uint32_t> players;
};

struct PacketCapture {
    /// In the order in which they are first heard of.
    std::deque<Client> clients;
    std::uint64_t frames = 0;
    TransportTotals transport;
    /// By MessageKind.
    std::array<std::uint64_t, message_kind_count> message_counts{};
    /// Messages of those kinds that could not be decoded.
    std::uint64_t malformed = 0;
    /// Why the end of the file was not read, if it was not.
    std::string unread;
    /// In seconds since 1970.
    std::int64_t private_clock_start = 0;
};

/// Throws Error if the file cannot be read, or holds none of the game's packets.
PacketCapture read_packet_capture(const PacketFile& file, Progress& progress);

} // namespace sweepscope::packets
