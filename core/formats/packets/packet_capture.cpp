#include "core/formats/packets/packet_capture.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/engine/world/land_defs.h"
#include "core/formats/packets/client_log.h"

#include <algorithm>

namespace sweepscope::packets {
namespace {

constexpr std::size_t client_limit = 10'000;

class CaptureBuilder final : public TransportListener {
public:
    CaptureBuilder(PacketCapture& capture, const std::filesystem::path& path) : capture_(capture), path_(path) {}

    void on_message(const Datagram& carrier, std::string_view bytes) override {
        const std::optional<Message> message = decode_message(bytes);
        if (!message) {
            return;
        }
        if (!message->body) {
            ++capture_.malformed;
            return;
        }
        ++capture_.message_counts.at(static_cast<std::size_t>(message->kind));
        // A machine's clock can be set back, but a history must stay in order.
        now_ = std::max(now_, carrier.time);
        if (const auto* report = std::get_if<ReportMessage>(&*message->body)) {
            log_of(carrier.source).add(now_, message->kind, *report);
        } else {
            log_of(carrier.destination).add(now_, message->kind, std::get<ObjectMessage>(*message->body));
        }
    }

    void on_connection(const Endpoint& client) override {
        if (const auto known = logs_.find(client); known != logs_.end()) {
            known->second.begin_session();
        }
    }

    void finish() {
        for (auto& [endpoint, log] : logs_) {
            log.finish();
        }
    }

private:
    ClientLog& log_of(const Endpoint& endpoint) {
        if (const auto known = logs_.find(endpoint); known != logs_.end()) {
            return known->second;
        }
        if (logs_.size() == client_limit) {
            fail("{}: has more than the limit of {} clients", to_utf8(path_), client_limit);
        }
        Client& client = capture_.clients.emplace_back();
        client.private_endpoint = endpoint;
        return logs_.try_emplace(endpoint, client).first->second;
    }

    PacketCapture& capture_;
    const std::filesystem::path& path_;
    std::map<Endpoint, ClientLog> logs_;
    double now_ = 0;
};

std::string kind_name(const SeenObject& object) {
    if (is_player_id(object.id)) {
        return fmt::format("player {}", object.id.value - player_id_base);
    }
    if (object.traits.is_door) {
        return "door";
    }
    return object.traits.weenie.has(WeenieFlag::Creature) ? "creature" : "object";
}

} // namespace

const ObjectMoment* SeenObject::at(double time) const {
    const auto later = std::ranges::upper_bound(history, time, {}, &ObjectMoment::time);
    return later != history.begin() && std::prev(later)->in_world ? &*std::prev(later) : nullptr;
}

Spawn SeenObject::spawn(const ObjectMoment& moment) const {
    return {.id = id,
            .name = kind_name(*this),
            .setup = traits.setup,
            .position = moment.place.position(),
            .scale = std::clamp(traits.scale, static_cast<float>(least_scale), static_cast<float>(most_scale)),
            .state = moment.state,
            .weenie = traits.weenie,
            .animated = true,
            .motion_table = traits.motion_table};
}

ObjectId Client::player_id_at(double time) const {
    const auto later = std::ranges::upper_bound(logins, time, {}, &std::pair<double, ObjectId>::first);
    return later == logins.begin() ? ObjectId{} : std::prev(later)->second;
}

const SeenObject* Client::player_at(double time) const {
    const auto [first, last] = players.equal_range(player_id_at(time));
    const auto found = std::find_if(first, last, [&](const auto& entry) { return objects[entry.second].at(time); });
    return found == last ? nullptr : &objects[found->second];
}

std::vector<const SeenObject*> Client::objects_near(const Position& place, float radius, double time) const {
    const ObjectId own = player_id_at(time);
    std::vector<const SeenObject*> found;
    for (const LandblockId landblock : landblocks_around(place.cell.landblock())) {
        const auto listed = objects_by_landblock.find(landblock);
        if (listed == objects_by_landblock.end()) {
            continue;
        }
        const Vec3 center = place.origin_in(landblock);
        for (const std::uint32_t index : listed->second) {
            const SeenObject& object = objects[index];
            const ObjectMoment* moment = object.at(time);
            if (moment && object.id != own && moment->place.cell.landblock() == landblock &&
                length(moment->place.origin - center) <= radius) {
                found.push_back(&object);
            }
        }
    }
    return found;
}

PacketCapture read_packet_capture(const PacketFile& file, Progress& progress) {
    PacketCapture capture;
    CaptureBuilder builder(capture, file.path);
    Transport transport(builder);
    FrameTotals read = read_datagrams(file, progress, [&](const Datagram& datagram) { transport.take(datagram); });
    builder.finish();
    capture.frames = read.frames;
    capture.transport = transport.totals();
    capture.unread = std::move(read.unread);
    capture.private_clock_start = read.clock_start;
    if (capture.transport.packets == 0 && capture.transport.cut_packets == 0) {
        fail("{}: {}", to_utf8(file.path),
             capture.unread.empty() ? fmt::format("no packet of Asheron's Call is among its {}. Capture on the "
                                                  "interface that the game uses, which is loopback for a local server",
                                                  counted(capture.frames, "frame"))
                                    : capture.unread);
    }
    return capture;
}

} // namespace sweepscope::packets
