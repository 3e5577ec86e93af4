#include "core/formats/packets/client_log.h"

#include "core/base/encoding.h"
#include "core/engine/motion/remote.h"

#include <algorithm>

namespace sweepscope::packets {
namespace {

/// Was `report` made before `other`, though it arrived later? A lost packet is sent again within seconds.
bool was_overtaken_by(const PositionReport& report, const PositionReport& other) {
    constexpr std::uint32_t most_actions = 1000;
    constexpr double most_seconds = 60;
    return other.session == report.session && other.stamps.instance == report.stamps.instance &&
           other.counter > report.counter && other.counter - report.counter < most_actions &&
           report.time - other.time < most_seconds;
}

/// Stores `received` if it is newer than `held`.
bool accepts_stamp(std::optional<std::uint16_t>& held, std::optional<std::uint16_t> received) {
    if (!received || (held && !is_newer(*held, *received))) {
        return false;
    }
    held = received;
    return true;
}

/// A door's own animation makes it ethereal, whether or not the server says so as well.
void swing(ObjectMoment& moment, bool open) {
    moment.open = open;
    moment.state.set(PhysicsFlag::Ethereal, open);
}

/// Windows-1252 is Latin-1 but for some punctuation, of which names use only the apostrophe.
std::string name_as_utf8(std::string_view name) {
    std::string text(name);
    std::ranges::replace(text, '\x92', '\'');
    std::ranges::replace_if(text, [](std::uint8_t code) { return code >= 0x80 && code < 0xA0; }, '?');
    return abridged(from_latin1(text));
}

} // namespace

void ClientLog::add(double time, MessageKind kind, const ReportMessage& message) {
    PositionReport report{message, time, kind};
    report.session = session_;
    report.imposed = imposed_ && imposed_->cell == message.place.cell && imposed_->origin == message.place.origin;
    if (!report.imposed) {
        imposed_.reset();
    }
    std::deque<PositionReport>& reports = client_.reports;
    auto place = reports.end();
    for (int moved = 0; moved < 1000 && place != reports.begin() && was_overtaken_by(report, *std::prev(place));
         ++moved) {
        --place;
    }
    if (place != reports.end()) {
        report.time = place->time;
    }
    reports.insert(place, report);
}

void ClientLog::add(double time, MessageKind kind, const ObjectMessage& message) {
    if (kind == MessageKind::PlayerCreate) {
        log_in(time, message.id);
        return;
    }
    note_imposed(message);
    const auto known = tracked_.find(message.id);
    if (known != tracked_.end() && message.instance && is_newer(*message.instance, known->second.instance)) {
        return; // it is about an earlier incarnation
    }
    if (message.traits) {
        create(time, message);
    } else if (known != tracked_.end()) {
        update(time, known->second, message);
    }
}

void ClientLog::finish() {
    const PositionReport* before = nullptr;
    for (PositionReport& report : client_.reports) {
        const auto unchanged = [&](auto stamp) { return before->stamps.*stamp == report.stamps.*stamp; };
        report.continues_path = before && before->session == report.session && unchanged(&ReportStamps::instance) &&
                                unchanged(&ReportStamps::teleport) && unchanged(&ReportStamps::force);
        if (report.kind == MessageKind::MoveToState) {
            report.keys_known = true;
        } else if (report.continues_path && unchanged(&ReportStamps::control)) {
            report.keys = before->keys;
            report.keys.clear(Key::Jump);
            report.keys_known = before->keys_known;
        }
        before = &report;
    }
}

ObjectId ClientLog::public_id(ObjectId id, bool is_player) {
    if (!is_player && !is_player_id(id)) {
        return id;
    }
    const ObjectId next{player_id_base + 1 + static_cast<std::uint32_t>(public_ids_.size())};
    return public_ids_.try_emplace(id, next).first->second;
}

/// A client that enters the world again is sent everything afresh.
void ClientLog::log_in(double time, ObjectId player) {
    if (player_) {
        for (const auto& [id, tracked] : tracked_) {
            record(tracked.index, {.time = time});
        }
        tracked_ = {};
    }
    player_ = player;
    client_.logins.emplace_back(time, public_id(player, true));
    begin_session();
}

/// The server's other positions of the player only echo the client's. Without a login, the instance stamp tells
/// which player is the client's own.
void ClientLog::note_imposed(const ObjectMessage& message) {
    const ReportStamps* last = client_.reports.empty() ? nullptr : &client_.reports.back().stamps;
    const bool is_own =
        player_ ? message.id == player_ : last && is_player_id(message.id) && message.instance == last->instance;
    if (is_own && message.place &&
        (message.traits || !last || message.stamps.teleport != last->teleport || message.stamps.force != last->force)) {
        imposed_ = message.place;
    }
}

void ClientLog::create(double time, const ObjectMessage& message) {
    const auto [entry, is_new] = tracked_.try_emplace(message.id);
    Tracked& tracked = entry->second;
    if (is_new || client_.objects[tracked.index].traits != *message.traits) {
        if (!is_new) {
            record(tracked.index, {.time = time});
        }
        tracked.index = static_cast<std::uint32_t>(client_.objects.size());
        const ObjectId id = public_id(message.id, message.traits->weenie.has(WeenieFlag::Player));
        client_.objects.push_back({id, *message.traits, {}, message.id, name_as_utf8(message.name)});
        if (is_player_id(id)) {
            client_.players.emplace(id, tracked.index);
        }
    }
    tracked.instance = *message.instance;
    tracked.stamps = message.stamps;
    ObjectMoment moment{time, message.place.value_or(Place{}), *message.state, !message.leaves_world};
    if (message.traits->is_door && message.open.value_or(false)) {
        swing(moment, true);
    }
    record(tracked.index, moment);
}

void ClientLog::update(double time, Tracked& tracked, const ObjectMessage& message) {
    const SeenObject& object = client_.objects[tracked.index];
    ObjectMoment moment = object.history.back();
    moment.time = time;
    moment.moved = false;
    bool changed = false;
    if (accepts_stamp(tracked.stamps.position, message.stamps.position) ||
        (message.leaves_world && !message.stamps.position)) {
        moment.place = message.place.value_or(moment.place);
        moment.in_world = moment.moved = !message.leaves_world;
        moment.contact = message.contact;
        changed = true;
    }
    if (accepts_stamp(tracked.stamps.state, message.stamps.state)) {
        moment.state = *message.state;
        changed = true;
    }
    if (accepts_stamp(tracked.stamps.movement, message.stamps.movement) && message.open && object.traits.is_door) {
        swing(moment, *message.open);
        changed = true;
    }
    if (changed) {
        record(tracked.index, moment);
    }
}

void ClientLog::record(std::uint32_t index, const ObjectMoment& moment) {
    std::vector<ObjectMoment>& history = client_.objects[index].history;
    const LandblockId landblock = moment.place.cell.landblock();
    const bool was_there =
        !history.empty() && history.back().in_world && history.back().place.cell.landblock() == landblock;
    if (moment.in_world && !was_there && listed_.emplace(landblock, index).second) {
        client_.objects_by_landblock[landblock].push_back(index);
    }
    history.push_back(moment);
}

} // namespace sweepscope::packets
