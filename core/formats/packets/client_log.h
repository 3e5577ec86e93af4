// A ClientLog fills in one Client from its messages, keeping or ignoring each by its stamps as the game does.
#pragma once

#include "core/formats/packets/packet_capture.h"

#include <set>

namespace sweepscope::packets {

/// Players have the ids above this one, up to 0x5FFFFFFF.
inline constexpr std::uint32_t player_id_base = 0x50000000;

inline bool is_player_id(ObjectId id) {
    return id.value >> 28U == player_id_base >> 28U;
}

class ClientLog {
public:
    explicit ClientLog(Client& client) : client_(client) {}

    void add(double time, MessageKind kind, const ReportMessage& message);
    void add(double time, MessageKind kind, const ObjectMessage& message);
    /// The client's action counter starts again.
    void begin_session() { ++session_; }
    /// Works out what each report owes to those before it.
    void finish();

private:
    struct Tracked {
        std::uint32_t index = 0;
        std::uint16_t instance = 0;
        ObjectStamps stamps;
    };

    ObjectId public_id(ObjectId id, bool is_player);
    void log_in(double time, ObjectId player);
    void note_imposed(const ObjectMessage& message);
    void create(double time, const ObjectMessage& message);
    void update(double time, Tracked& tracked, const ObjectMessage& message);
    void record(std::uint32_t index, const ObjectMoment& moment);

    Client& client_;
    /// By real id: the objects that the client has.
    std::unordered_map<ObjectId, Tracked> tracked_;
    std::unordered_map<ObjectId, ObjectId> public_ids_;
    std::set<std::pair<LandblockId, std::uint32_t>> listed_;
    ObjectId player_;
    std::optional<Place> imposed_;
    std::uint16_t session_ = 0;
};

} // namespace sweepscope::packets
